import { type Excerpt, LogText, type Omitted } from './log-text.ts';
import type { ByteRange, OutputLog } from './output-log.ts';

/** What every text view takes. */
export interface ViewOptions {
  readonly maxChars: number;
  readonly secrets: readonly string[];
}

/** The end of a stream. */
export interface TailView {
  readonly text: string;
  /** The absolute number of the line in which `text` starts. */
  readonly firstLine: number;
  /** What lies between `fromOffset` and `text`. */
  readonly omitted: Omitted;
  /** The `fromOffset` that gives only newer output. */
  readonly nextOffset: number;
}

/** Both ends of a stream. When nothing is omitted, all of it is in `head`. */
export interface HeadAndTailView {
  readonly head: string;
  readonly omitted: Omitted;
  readonly tail: string;
  readonly nextOffset: number;
}

/** Lines of a stream, by number. */
export interface PageView {
  /** Consecutive lines with their endings. A page stops at a gap. */
  readonly lines: readonly string[];
  readonly firstLine: number;
  readonly totalLines: number;
  /** Where the next page starts; absent at the end. */
  readonly nextLine: number | undefined;
  /** Bytes left out of a line that was too long for the page. */
  readonly cutBytes: number;
  /** What the whole stream has lost for good. */
  readonly dropped: Omitted;
}

const MAX_PROMPT_CHARS = 500;

/** The last `lines` lines since an offset, within `maxChars`. */
export function lastLines(
  log: OutputLog,
  options: ViewOptions & { readonly fromOffset: number; readonly lines: number },
): TailView {
  const text = new LogText(log, options.secrets);
  const shown = takeLast(text, options.fromOffset, options.lines, options.maxChars);
  const start = shown[0]?.start ?? text.end;
  return {
    text: join(shown),
    firstLine: log.newlinesBefore(start) + 1,
    omitted: text.between(options.fromOffset, start),
    nextOffset: Math.max(options.fromOffset, text.end),
  };
}

/** Everything since an offset, or its two ends if that is more than `maxChars`. */
export function headAndTail(
  log: OutputLog,
  options: ViewOptions & { readonly fromOffset: number },
): HeadAndTailView {
  const { fromOffset, maxChars } = options;
  const text = new LogText(log, options.secrets);
  const nextOffset = Math.max(fromOffset, text.end);
  const range = text.rangesFrom(fromOffset).find(({ start }) => start === fromOffset);
  const omitted = { lines: 0, bytes: 0 };
  if (range?.end === text.end && range.end - range.start <= maxChars) {
    const head = text.render(range.start, range.end);
    if (head.length <= maxChars) return { head, omitted, tail: '', nextOffset };
  }
  const first = range ? takeFirst(text, range, Infinity, Math.floor(maxChars / 2)) : [];
  const head = join(first);
  const headEnd = first.at(-1)?.end ?? fromOffset;
  const last = takeLast(text, headEnd, Infinity, maxChars - head.length);
  const middle = text.between(headEnd, last[0]?.start ?? text.end);
  if (middle.bytes === 0) return { head: head + join(last), omitted, tail: '', nextOffset };
  return { head, omitted: middle, tail: join(last), nextOffset };
}

/** Up to `lines` lines from an absolute line (the first is 1), or the last ones without `fromLine`. */
export function pageLines(
  log: OutputLog,
  options: ViewOptions & { readonly fromLine?: number | undefined; readonly lines: number },
): PageView {
  const { fromLine, lines, maxChars } = options;
  const text = new LogText(log, options.secrets);
  const { totalLines } = text;
  const range = fromLine === undefined ? undefined : text.rangesFrom(log.offsetOfLine(fromLine))[0];
  const shown =
    fromLine === undefined
      ? takeLast(text, 0, lines, maxChars)
      : range
        ? takeFirst(text, range, lines, maxChars)
        : [];
  const firstLine = shown[0] ? log.newlinesBefore(shown[0].start) + 1 : (fromLine ?? totalLines + 1);
  const nextLine = firstLine + shown.length;
  return {
    lines: shown.map((line) => line.text),
    firstLine,
    totalLines,
    nextLine: shown.length > 0 && nextLine <= totalLines ? nextLine : undefined,
    cutBytes: shown.reduce((sum, line) => sum + line.cutBytes, 0),
    dropped: text.droppedFrom(0),
  };
}

/** The last line if it has no newline yet, as a prompt hasn't; else the empty string. */
export function unfinishedLine(log: OutputLog, secrets: readonly string[]): string {
  const line = join(takeLast(new LogText(log, secrets), 0, 1, MAX_PROMPT_CHARS));
  return line.endsWith('\n') ? '' : line;
}

interface ShownLine extends Excerpt {
  readonly cutBytes: number;
}

function takeFirst(text: LogText, range: ByteRange, maxLines: number, maxChars: number): ShownLine[] {
  return take(text, linesForward(text.log, range), maxLines, maxChars, 'start');
}

function takeLast(text: LogText, fromOffset: number, maxLines: number, maxChars: number): ShownLine[] {
  const range = text.rangesFrom(fromOffset).find(({ end }) => end === text.end);
  return range ? take(text, linesBackward(text.log, range), maxLines, maxChars, 'end').reverse() : [];
}

/** Takes whole lines while they fit. Only a line that could never fit is cut, and it is the last taken. */
function take(
  text: LogText,
  lines: Iterable<ByteRange>,
  maxLines: number,
  maxChars: number,
  keep: 'start' | 'end',
): ShownLine[] {
  const shown: ShownLine[] = [];
  let room = maxChars;
  for (const line of lines) {
    if (shown.length >= maxLines || room <= 0) break;
    const cutBytes = ({ start, end }: ByteRange) => line.end - line.start - (end - start);
    let excerpt = text.line(line, maxChars, keep);
    if (excerpt.text.length > room) {
      if (cutBytes(excerpt) === 0 || room < maxChars / 2) break;
      excerpt = text.line(line, room, keep);
    }
    shown.push({ ...excerpt, cutBytes: cutBytes(excerpt) });
    if (cutBytes(excerpt) > 0) break;
    room -= excerpt.text.length;
  }
  return shown;
}

function* linesForward(log: OutputLog, range: ByteRange): Iterable<ByteRange> {
  for (let start = range.start; start < range.end; ) {
    const end = log.afterFirstNewline(start, range.end) ?? range.end;
    yield { start, end };
    start = end;
  }
}

function* linesBackward(log: OutputLog, range: ByteRange): Iterable<ByteRange> {
  for (let end = range.end; end > range.start; ) {
    const start = log.afterLastNewline(range.start, end - 1) ?? range.start;
    yield { start, end };
    end = start;
  }
}

function join(lines: readonly Excerpt[]): string {
  return lines.map((line) => line.text).join('');
}
