import type { Matcher } from '../ports/matcher.ts';
import { LogText } from './log-text.ts';
import { aroundMatch, matchingLines, type Search } from './matching-lines.ts';
import type { OutputLog } from './output-log.ts';

/** How much of an unfinished line is searched again when more of it comes. */
const OVERLAP_BYTES = 4096;
const MAX_LINE_CHARS = 1000;

/** Looks for a pattern in a stream as it grows. */
export class PatternWatch {
  readonly #log: OutputLog;
  readonly #search: Search;
  #resumeAt: number;
  #scannedTo: number;

  constructor(
    log: OutputLog,
    fromOffset: number,
    pattern: string,
    matcher: Matcher,
    secrets: readonly string[],
  ) {
    this.#log = log;
    this.#search = { pattern, matcher, secrets };
    this.#resumeAt = fromOffset;
    this.#scannedTo = fromOffset;
  }

  /** Whether the stream should be held up until the next scan ends, lest output be dropped unsearched. */
  get lagging(): boolean {
    return this.#log.length - this.#scannedTo > Math.max(this.#log.limits.tailBytes / 4, OVERLAP_BYTES * 2);
  }

  /** The first matching line, finished or not, in what has come since the last scan. One scan at a time. */
  async scan(): Promise<string | undefined> {
    const text = new LogText(this.#log, this.#search.secrets);
    if (text.end <= this.#scannedTo) return undefined;
    const range = { start: this.#resumeAt, end: text.end };
    const overlapStart = Math.max(range.start, range.end - OVERLAP_BYTES);
    this.#resumeAt = this.#log.afterLastNewline(overlapStart, range.end) ?? text.characterAfter(overlapStart);
    for await (const [match] of matchingLines(this.#log, range, this.#search, 1)) {
      if (match) return aroundMatch(match, MAX_LINE_CHARS).replace(/\n$/, '');
    }
    this.#scannedTo = range.end;
    return undefined;
  }
}
