import type { ShellError } from '../errors.ts';
import type { Clock } from '../ports/clock.ts';
import type { HostProcess, SignalReport } from '../ports/dialect.ts';
import { withinTime } from '../time.ts';

const SIGTERM = 15;
const SIGKILL = 9;
const SIGKILL_WAIT_MS = 2_000;

/** What a host may take beyond the wait itself, for dialling and sudo. */
export const HOST_ANSWER_MS = 10_000;

/** How to end a command. */
export interface KillOptions {
  /** Numbered as on Linux. Default: 15. */
  readonly signal?: number;
  /** Follow up with SIGKILL if anything is left after `waitMs`. Default: true. */
  readonly force?: boolean;
  /** Default: 1,000. */
  readonly waitMs?: number;
  /** Signal as root even though the command was not started with sudo. */
  readonly sudo?: boolean;
}

/** What came of a kill. `killed` means that the host saw the whole tree gone. */
export interface KillResult {
  readonly result: 'killed' | 'not_running' | 'already_exited' | 'failed_to_kill' | 'invalid_pid' | 'error';
  readonly forceKillUsed: boolean;
  readonly survivors: readonly number[];
  readonly error?: ShellError;
}

export interface Escalation extends SignalReport {
  readonly forced: boolean;
}

/** Signals the tree, waits, and forces what is left. Throws when the host can't be asked. */
export async function escalate(
  process: HostProcess,
  options: KillOptions,
  clock: Clock,
): Promise<Escalation> {
  const { signal = SIGTERM, force = true, waitMs = 1_000, sudo } = options;
  const send = (signal: number, waitMs: number) =>
    withinTime(clock, waitMs + HOST_ANSWER_MS, (abort) => process.signal({ signal, waitMs, sudo }, abort));

  // Even SIGKILL takes a moment, and a kill that worked must not be reported as failed.
  const first = await send(signal, signal === SIGKILL ? Math.max(waitMs, SIGKILL_WAIT_MS) : waitMs);
  if (first.survivors.length === 0 || !force || signal === SIGKILL) return { ...first, forced: false };
  const { survivors } = await send(SIGKILL, SIGKILL_WAIT_MS);
  return { found: true, survivors, forced: true };
}

export function killResultOf({ found, survivors, forced }: Escalation): KillResult {
  const result = survivors.length > 0 ? 'failed_to_kill' : found ? 'killed' : 'already_exited';
  return { result, forceKillUsed: forced, survivors };
}
