/** Time, injected so that a test of a 24-hour limit never sleeps. */
export interface Clock {
  /** Monotonic milliseconds, for deadlines. */
  now(): number;
  /** Milliseconds since the epoch, for reports. */
  wallTime(): number;
  /** Calls back once at `deadlineMs` on the `now()` scale, however far off. Returns what cancels it. */
  at(deadlineMs: number, callback: () => void): () => void;
}
