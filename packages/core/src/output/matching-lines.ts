import type { Matcher } from '../ports/matcher.ts';
import { LogText } from './log-text.ts';
import type { ByteRange, OutputLog } from './output-log.ts';

/** A caller's regular expression, and what runs it. */
export interface Search {
  readonly pattern: string;
  readonly matcher: Matcher;
  readonly secrets: readonly string[];
}

/** A line in which the pattern was found. */
export interface MatchingLine {
  /** Absolute; the first line is 1. */
  readonly number: number;
  /** With its ending, if it has one. */
  readonly text: string;
  /** Where in `text` the match starts. */
  readonly column: number;
}

/** Decoding this much holds the event loop for about a millisecond. */
const PIECE_BYTES = 256 * 1024;

/** Yields the matches in what is kept of a range, a piece at a time, within one time limit for all. */
export async function* matchingLines(
  log: OutputLog,
  range: ByteRange,
  { pattern, matcher, secrets }: Search,
  maxMatches: number,
): AsyncIterable<MatchingLine[]> {
  let spentMs = 0;
  for (let offset = range.start, wanted = maxMatches; wanted > 0; ) {
    const view = new LogText(log, secrets);
    const kept = view.rangesFrom(offset)[0];
    if (!kept || kept.start >= range.end) return;
    const end = Math.min(kept.end, range.end);
    offset = log.afterFirstNewline(kept.start + PIECE_BYTES, end) ?? end;
    const text = view.render(kept.start, offset);
    const firstLine = log.newlinesBefore(kept.start) + 1;
    const found = await matcher.match({ pattern, text, maxMatches: wanted, spentMs });
    spentMs = found.spentMs;
    wanted -= found.lines.length;
    yield found.positions.map((position, index) => {
      const start = position === 0 ? 0 : text.lastIndexOf('\n', position - 1) + 1;
      return {
        number: firstLine + (found.lines[index] ?? 0),
        text: text.slice(start, text.indexOf('\n', position) + 1 || text.length),
        column: position - start,
      };
    });
  }
}

/** The line, or the part of it around the match, with `…` where it is cut. */
export function aroundMatch({ text, column }: Omit<MatchingLine, 'number'>, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const width = Math.max(0, maxChars - 3);
  const start = Math.max(0, Math.min(column - Math.floor(width / 4), text.length - width));
  const part = text.slice(start, start + width).replace(/^\p{Surrogate}|\p{Surrogate}$/gu, '');
  const ending = text.endsWith('\n') ? '…\n' : '…';
  return (start > 0 ? '…' : '') + part + (start + width < text.length ? ending : '');
}
