import { type ErrorCode, type HostFacts, ShellError, sleep, withinTime } from '@longshell/core';
import { checkDurations } from '../check-options.ts';
import { systemClock } from '../system-clock.ts';
import type { HostAccess } from './host-access.ts';

const RETRY_MS = 1_000;

/** A link that was up before a reboot may be dead without knowing it. */
const OLD_LINK_MS = 5_000;

/** What a host that is going down or coming up answers. A refused login is not among them: retries lock accounts. */
const PASSING: ReadonlySet<ErrorCode> = new Set(['unreachable', 'link_lost', 'no_shell', 'host_failure']);

/** How long to wait for a host. */
export interface ConnectOptions {
  /** Keep trying for this long. Default: one try. */
  readonly waitMs?: number;
  /** Don't settle for the host until its `bootId` differs from this one. */
  readonly afterBootId?: string;
  readonly signal?: AbortSignal;
}

/** Asks a host who and where we are, until it answers from the right boot or the time is up. */
export async function awaitHost(
  access: HostAccess,
  host: string,
  options: ConnectOptions,
): Promise<HostFacts> {
  const { waitMs = 0, afterBootId } = options;
  checkDurations({ waitMs });
  const timeUp = new AbortController();
  const stopTimer = waitMs > 0 ? systemClock.at(systemClock.now() + waitMs, () => timeUp.abort()) : undefined;
  let obstacle = new ShellError('unreachable', `${host} has not answered.`);

  return access
    .cancellable(options.signal, async (cancelled) => {
      const signal = AbortSignal.any([cancelled, timeUp.signal]);
      while (!signal.aborted) {
        try {
          const facts = await describe(access, host, signal, waitMs > 0);
          if (facts.bootId !== afterBootId) return facts;
          obstacle = new ShellError(
            'unreachable',
            `${host} is up, but has not rebooted: its boot id is still ${afterBootId}.`,
          );
        } catch (cause) {
          if (signal.aborted) break;
          obstacle = ShellError.from(cause);
        }
        if (waitMs === 0 || !PASSING.has(obstacle.code)) throw obstacle;
        await sleep(systemClock, RETRY_MS, signal);
      }
      cancelled.throwIfAborted();
      throw new ShellError(
        obstacle.code,
        `Gave up after ${waitMs / 1000} s; call again to wait longer. ${obstacle.message}`,
        { cause: obstacle },
      );
    })
    .finally(stopTimer);
}

function describe(
  access: HostAccess,
  host: string,
  signal: AbortSignal,
  doubtLink: boolean,
): Promise<HostFacts> {
  return access.use({ host, signal }, async (dialect, signal, { transport, route }) => {
    if (!doubtLink || !transport.connected || route.host.source === 'local') return dialect.describe(signal);
    return withinTime(systemClock, OLD_LINK_MS, (late) =>
      dialect.describe(AbortSignal.any([signal, late])),
    ).catch(async (error: unknown) => {
      if (!signal.aborted && ShellError.from(error).code === 'link_lost') await transport.disconnect();
      throw error;
    });
  });
}
