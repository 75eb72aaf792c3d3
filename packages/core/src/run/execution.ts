import { ShellError } from '../errors.ts';
import type { Clock } from '../ports/clock.ts';
import type { HostEnding, HostProcess } from '../ports/dialect.ts';
import { sleep, unlessAborted, withinTime } from '../time.ts';
import type { Capture } from './capture.ts';
import { Follower, retryDelayMs } from './follower.ts';
import { escalate, HOST_ANSWER_MS, type KillOptions, type KillResult, killResultOf } from './kill.ts';
import { BEGINNING, type LifecycleEvent, type Outcome, type StopReason, step } from './lifecycle.ts';

/** How long the last output of a killed command may take to arrive. */
const DRAIN_MS = 3_000;

const NOTHING_SIGNALLED = { forceKillUsed: false, survivors: [] } as const;

export interface ExecutionOptions {
  readonly clock: Clock;
  readonly capture: Capture;
  readonly lazy: boolean;
  readonly onEnd: (outcome: Outcome) => void;
}

/** Drives one command on its host: it starts, follows and stops it, and feeds what happens to the lifecycle. */
export class Execution {
  readonly follower: Follower;
  process: HostProcess | undefined;
  runtimeDeadlineMs: number | undefined;

  readonly #options: ExecutionOptions;
  readonly #starting = new AbortController();
  #state = BEGINNING;
  #survivors = 0;
  #cancelDeadline: (() => void) | undefined;
  #retries: AbortController | undefined;

  constructor(options: ExecutionOptions) {
    this.#options = options;
    this.follower = new Follower(options.clock, options.lazy, () => options.capture.changes.announce());
  }

  get outcome(): Outcome | undefined {
    return this.#state.outcome;
  }

  /** Resolves once the command is on its host or never will be. */
  started(signal?: AbortSignal): Promise<void> {
    return this.#options.capture.changes.until(() => Boolean(this.process ?? this.#state.ending), signal);
  }

  async run(start: (signal: AbortSignal) => Promise<HostProcess>): Promise<void> {
    const { capture } = this.#options;
    try {
      this.process = await start(this.#starting.signal);
    } catch (cause) {
      return this.#hostEnded({ kind: 'not_started', error: ShellError.from(cause) });
    }
    capture.changes.announce();
    const ending = await this.follower.run(this.process, { write: capture.write, gap: capture.gap });
    if (!ending) return;
    // The watchdog's word is not proof that the whole tree is gone, so look.
    if (ending.kind === 'exited' && ending.expired) void this.stop('runtime_timeout', {});
    this.#hostEnded(ending);
  }

  /** Ends the command at `deadlineMs`, and keeps trying for as long as the host can't be reached. */
  expireAt(deadlineMs: number): void {
    this.runtimeDeadlineMs = deadlineMs;
    if (deadlineMs === Infinity) return;
    this.#cancelDeadline = this.#options.clock.at(deadlineMs, () => {
      void this.#persist(async () => {
        const { error } = await this.stop('runtime_timeout', {});
        if (error) throw error;
      });
    });
  }

  /** Tells the host of a deadline that was set after the start. */
  async shareDeadline(deadlineMs: number): Promise<void> {
    const { clock } = this.#options;
    await this.started();
    await this.#persist(async () => {
      const { process } = this;
      if (!process) return;
      await withinTime(clock, HOST_ANSWER_MS, (signal) => process.limit(deadlineMs - clock.now(), signal));
    });
  }

  async stop(reason: StopReason, options: KillOptions): Promise<KillResult> {
    if (this.outcome && this.#survivors === 0) {
      return { ...NOTHING_SIGNALLED, result: this.process ? 'not_running' : 'invalid_pid' };
    }
    const release = this.follower.hold();
    this.#step({ kind: 'stop_began', reason });
    try {
      const report = await this.#endTree(options);
      this.#survivors = report.survivors.length;
      this.#step({ kind: 'stop_finished', report });
      if (this.#survivors === 0) await this.#drain();
      return killResultOf(report);
    } catch (cause) {
      this.#step({ kind: 'stop_finished' });
      const { code, message } = ShellError.from(cause);
      const error = new ShellError(code, `${message} The command may still be running: try the kill again.`, {
        cause,
      });
      return { ...NOTHING_SIGNALLED, result: 'error', error };
    } finally {
      release();
    }
  }

  /** Keeps a command from starting if its request has not left yet. */
  cancelStart(): void {
    this.#starting.abort(new ShellError('cancelled', 'The command was stopped before it started.'));
  }

  /** Stops watching. The command itself is left as it is. */
  abandon(reason: string): void {
    this.#hostEnded({ kind: 'unknown', reason });
  }

  async #endTree(options: KillOptions) {
    const { clock } = this.#options;
    if (!this.process) {
      this.cancelStart();
      await withinTime(clock, HOST_ANSWER_MS, (signal) => unlessAborted(this.started(signal), signal));
    }
    return this.process
      ? escalate(this.process, options, clock)
      : { found: true, survivors: [], forced: false };
  }

  async #drain(): Promise<void> {
    const { clock, capture } = this.#options;
    capture.liftBackpressure();
    const ended = () => this.#state.ending !== undefined;
    await withinTime(clock, DRAIN_MS, (signal) => capture.changes.until(ended, signal)).catch(() => {
      if (!this.#state.treeKilled) return;
      this.abandon('Its last output did not arrive.');
      this.process?.discard?.();
    });
  }

  async #persist(attempt: () => Promise<void>): Promise<void> {
    const { signal } = (this.#retries ??= new AbortController());
    for (let failures = 1; !this.outcome; failures++) {
      try {
        return await attempt();
      } catch (cause) {
        await sleep(this.#options.clock, retryDelayMs(failures, ShellError.from(cause)), signal);
      }
    }
  }

  #hostEnded(ending: HostEnding): void {
    this.#step({ kind: 'host_ended', ending });
  }

  #step(event: LifecycleEvent): void {
    if (this.outcome) return;
    this.#state = step(this.#state, event);
    const { outcome } = this.#state;
    if (!outcome) return this.#options.capture.changes.announce();
    this.#cancelDeadline?.();
    this.#retries?.abort();
    this.follower.stop();
    this.#options.onEnd(outcome);
  }
}
