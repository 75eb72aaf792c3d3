// When a caller gets control back. Only the runtime deadline kills; everything here just ends a wait.
//
// - The earliest deadline wins, and a tie goes to the one listed first in `nextRelease`.
// - The runtime deadline wins over every soft one at or after it: the caller then waits for the kill.
// - `maxWaitMs` is the exception, because the client behind it is about to give up.

/** How long a terminal must be quiet on an unfinished line before that counts as a prompt. */
export const PROMPT_QUIET_MS = 2_000;

/** How long a caller waits for a runtime kill to be verified before hearing that it isn't yet. */
export const KILL_GRACE_MS = 5_000;

/** The soft limits on one wait, all counted from its start. */
export interface WaitLimits {
  /** Give up after this long without output. */
  readonly ioTimeoutMs?: number;
  /** Give up after this long, output or not. */
  readonly waitTimeoutMs?: number;
  /** The caller's own hard limit. It counts as `io_timeout` if the command was silent throughout. */
  readonly maxWaitMs?: number;
  /** Return once output has come and then paused for this long. */
  readonly settleMs?: number;
}

/** What the deadlines depend on. */
export interface Activity {
  readonly lastOutputAtMs: number;
  /** A slow owner is holding the output up, so silence is not the command's. */
  readonly paused: boolean;
  /** A terminal's last line is unfinished. */
  readonly midLine: boolean;
  readonly runtimeDeadlineMs: number;
}

export interface Release {
  readonly atMs: number;
  readonly reason: 'runtime_timeout' | 'io_timeout' | 'wait_timeout' | 'input_needed' | 'settled';
}

export function nextRelease(limits: WaitLimits, startMs: number, activity: Activity): Release {
  const {
    ioTimeoutMs = Infinity,
    waitTimeoutMs = Infinity,
    maxWaitMs = Infinity,
    settleMs = Infinity,
  } = limits;
  const spoke = activity.lastOutputAtMs >= startMs;
  const quietSinceMs = activity.paused ? Infinity : Math.max(startMs, activity.lastOutputAtMs);
  const killAtMs = activity.runtimeDeadlineMs >= startMs ? activity.runtimeDeadlineMs : Infinity;

  const soft = earliest([
    { reason: 'input_needed', atMs: activity.midLine ? quietSinceMs + PROMPT_QUIET_MS : Infinity },
    { reason: 'settled', atMs: spoke ? quietSinceMs + settleMs : Infinity },
    { reason: 'io_timeout', atMs: quietSinceMs + ioTimeoutMs },
    { reason: 'wait_timeout', atMs: startMs + waitTimeoutMs },
    { reason: spoke ? 'wait_timeout' : 'io_timeout', atMs: startMs + maxWaitMs },
  ]);
  if (soft.atMs < killAtMs) return soft;
  return { reason: 'runtime_timeout', atMs: Math.min(killAtMs + KILL_GRACE_MS, startMs + maxWaitMs) };
}

const earliest = (releases: Release[]) =>
  releases.reduce((best, next) => (next.atMs < best.atMs ? next : best));
