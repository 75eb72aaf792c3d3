/** Runs callers' regular expressions, any of which may never finish, away from the event loop. */
export interface Matcher {
  /** Throws `invalid_argument` unless `pattern` is a regular expression. A leading `(?i)` ignores case. */
  check(pattern: string): void;
  /** Searches each line, unanchored. Rejects with `limit_exceeded` past its time limit. */
  match(request: MatchRequest): Promise<Matches>;
}

/** One piece of a search. */
export interface MatchRequest {
  readonly pattern: string;
  /** Lines that end in LF; the last one need not. */
  readonly text: string;
  readonly maxMatches: number;
  /** What earlier pieces of the same search have used of the time limit. */
  readonly spentMs: number;
}

/** The first match of each matching line, in order. */
export interface Matches {
  /** Zero-based line numbers in the text. */
  readonly lines: readonly number[];
  /** For each of those lines, where in the text its match starts. */
  readonly positions: readonly number[];
  /** The request's `spentMs` plus the time that this piece took. */
  readonly spentMs: number;
}
