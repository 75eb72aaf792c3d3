import { LogText, type Omitted } from './log-text.ts';
import { aroundMatch, matchingLines, type Search } from './matching-lines.ts';
import { OutputLog } from './output-log.ts';
import { type HeadAndTailView, headAndTail, type ViewOptions } from './text-view.ts';
import { encode } from './utf8.ts';

/** Matching lines and their neighbours. */
export interface SearchView {
  /** With their endings. A very long line is cut to the part around its match. */
  readonly lines: readonly string[];
  /** The absolute number of each of `lines`. */
  readonly lineNumbers: readonly number[];
  readonly totalLines: number;
  /** Where to search on from; absent when every match is here. */
  readonly nextLine: number | undefined;
  /** What could not be searched because it is no longer kept. */
  readonly dropped: Omitted;
}

/** What `searchLines` takes. */
export interface SearchOptions extends ViewOptions, Search {
  readonly fromLine?: number | undefined;
  readonly maxMatches: number;
  /** Lines to show on each side of a match. */
  readonly context: number;
}

const MAX_LINE_CHARS = 2000;
/** What a line's number takes of the budget. It also bounds the work when lines are tiny. */
const NUMBER_CHARS = 8;

/** The first matches from an absolute line on, with context, within `maxChars`. */
export async function searchLines(log: OutputLog, options: SearchOptions): Promise<SearchView> {
  const { fromLine = 1, context, maxChars } = options;
  const maxMatches = Math.min(options.maxMatches, Math.ceil(maxChars / NUMBER_CHARS));
  options.matcher.check(options.pattern);
  const range = { start: fromLine > 1 ? log.offsetOfLine(fromLine) : 0, end: log.length };
  const found = (await Array.fromAsync(matchingLines(log, range, options, maxMatches + 1))).flat();
  const matches = new Map(found.map((match) => [match.number, match]));
  const text = new LogText(log, options.secrets);
  const lineChars = Math.min(MAX_LINE_CHARS, maxChars);
  const lineAt = (number: number) => {
    const match = matches.get(number);
    return match ? aroundMatch(match, lineChars) : contextLine(text, number, lineChars);
  };

  const shown = new Map<number, string>();
  let room = maxChars;
  const show = (number: number): boolean => {
    if (shown.has(number)) return true;
    const line = lineAt(number);
    if (line === undefined || line.length > room) return false;
    shown.set(number, line);
    room -= line.length + NUMBER_CHARS;
    return true;
  };
  // Context grows outwards from each match, so running out of room never costs the match itself.
  for (const { number } of found.slice(0, maxMatches)) {
    if (!show(number)) break;
    for (let step = 1; step <= context && show(number - step); ) step++;
    for (let step = 1; step <= context && show(number + step); ) step++;
  }
  const ordered = [...shown].sort(([a], [b]) => a - b);
  const last = ordered.at(-1)?.[0] ?? 0;
  const maybeMore = found.length > maxMatches && last < text.totalLines ? last + 1 : undefined;
  return {
    lines: ordered.map(([, line]) => line),
    lineNumbers: ordered.map(([number]) => number),
    totalLines: text.totalLines,
    nextLine: found.find(({ number }) => !shown.has(number))?.number ?? maybeMore,
    dropped: text.droppedFrom(range.start),
  };
}

/**
 * The matching lines since an offset, cut in the middle past `maxChars`. A line that was unfinished at the
 * last read is judged whole once more of it has come.
 */
export async function filterLines(
  log: OutputLog,
  options: ViewOptions & Search & { readonly fromOffset: number },
): Promise<HeadAndTailView & { readonly dropped: Omitted }> {
  const { fromOffset, maxChars } = options;
  options.matcher.check(options.pattern);
  const text = new LogText(log, options.secrets);
  const end = Math.max(fromOffset, text.end);
  const dropped = text.droppedFrom(fromOffset);
  const kept = text.ranges.find((range) => range.start <= fromOffset && fromOffset < range.end);
  const start = kept ? (log.afterLastNewline(kept.start, fromOffset) ?? kept.start) : fromOffset;
  const matches = new OutputLog({ headBytes: maxChars * 4, tailBytes: maxChars * 4 });
  for await (const piece of matchingLines(log, { start, end }, options, Infinity)) {
    matches.append(encode(piece.map((line) => line.text).join('')));
  }
  matches.finish();
  return { ...headAndTail(matches, { fromOffset: 0, maxChars, secrets: [] }), nextOffset: end, dropped };
}

function contextLine(text: LogText, number: number, maxChars: number): string | undefined {
  const range = text.rangesFrom(text.log.offsetOfLine(number))[0];
  if (!range || text.log.newlinesBefore(range.start) + 1 !== number) return undefined;
  const end = text.log.afterFirstNewline(range.start, range.end) ?? range.end;
  const excerpt = text.line({ start: range.start, end }, maxChars - 2, 'start');
  return excerpt.end < end ? `${excerpt.text}…\n` : excerpt.text;
}
