import { Changes } from '../changes.ts';
import { ShellError } from '../errors.ts';
import type { Clock } from '../ports/clock.ts';
import type { HostEnding, HostProcess, OutputSink } from '../ports/dialect.ts';
import { sleep } from '../time.ts';

/** A task stays followed this long after its last reader, since another read tends to follow. */
const LINGER_MS = 3_000;

const FIRST_RETRY_MS = 200;

/** The pause before the next try. A refusal may pass, as during a reboot, but hammering can get us banned. */
export function retryDelayMs(failures: number, error: ShellError): number {
  if (!error.isLinkFault) return Math.min(2_000 * 2 ** failures, 300_000);
  return failures === 0 ? 0 : Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), 10_000);
}

/**
 * Keeps a command's output flowing: it resumes after every lost link, for as long as that takes.
 * A lazy one, for a task, follows only while someone is reading.
 */
export class Follower {
  /** Why the host can't be heard right now. */
  linkError: ShellError | undefined;
  /** The process is alive, but its output and exit code are out of reach. */
  blind = false;
  /** What has been delivered is what the host has. */
  current: boolean;

  readonly #clock: Clock;
  readonly #lazy: boolean;
  readonly #onChange: () => void;
  readonly #demand = new Changes();
  #readers = 0;
  #stopped = false;
  #attempt: AbortController | undefined;
  #backoff: AbortController | undefined;
  #cancelLinger: (() => void) | undefined;

  constructor(clock: Clock, lazy: boolean, onChange: () => void) {
    this.#clock = clock;
    this.#lazy = lazy;
    this.#onChange = onChange;
    this.current = !lazy;
  }

  /** Resolves to the ending, or to nothing after `stop`. */
  async run(
    process: HostProcess,
    output: Pick<OutputSink, 'write' | 'gap'>,
  ): Promise<HostEnding | undefined> {
    let failures = 0;
    const heard = (blind: boolean) => {
      failures = 0;
      this.linkError = undefined;
      this.current = true;
      this.blind = blind;
      this.#onChange();
    };
    const sink = { ...output, caughtUp: () => heard(false), blind: () => heard(true) };

    while (!this.#stopped) {
      if (this.#lazy) await this.#demand.until(() => this.#readers > 0 || this.#stopped);
      if (this.#stopped) break;
      const { signal } = (this.#attempt = new AbortController());
      try {
        const ending = await process.follow(sink, signal);
        this.linkError = undefined;
        return ending;
      } catch (cause) {
        if (signal.aborted) continue;
        this.linkError = ShellError.from(cause);
        this.#onChange();
        await this.#backOff(failures++, this.linkError);
      } finally {
        this.#attempt = undefined;
      }
    }
    return undefined;
  }

  /** Declares a reader, until the returned function is called. */
  hold(): () => void {
    this.#readers++;
    this.#cancelLinger?.();
    this.#demand.announce();
    if (this.linkError?.isLinkFault) this.#backoff?.abort();
    return () => {
      if (--this.#readers > 0 || !this.#lazy || this.#stopped) return;
      this.#cancelLinger = this.#clock.at(this.#clock.now() + LINGER_MS, () => {
        this.current = false;
        this.linkError = undefined;
        this.#attempt?.abort();
      });
    };
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelLinger?.();
    this.#attempt?.abort();
    this.#backoff?.abort();
    this.#demand.announce();
  }

  async #backOff(failures: number, error: ShellError): Promise<void> {
    const delayMs = retryDelayMs(failures, error);
    if (delayMs === 0 || this.#stopped) return;
    const { signal } = (this.#backoff = new AbortController());
    await sleep(this.#clock, delayMs, signal);
  }
}
