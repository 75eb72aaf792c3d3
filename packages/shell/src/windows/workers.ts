import {
  type ChannelRequest,
  type CommandSpec,
  ShellError,
  unlessAborted,
  withinTime,
} from '@longshell/core';
import { DEFAULT_HOST_LIMITS, type DialectOptions, type HostLimits } from '../dialect-options.ts';
import { type Listener, type Request, Worker } from './worker.ts';

/** Each is a whole PowerShell. */
const MAX_IDLE = 3;
const KEEP_MS = 5 * 60_000;
/** After this long, starting another worker is the quicker way. */
const TURN_MS = 2_000;
const SWEEP_EVERY_MS = 60 * 60_000;

type Purpose = ChannelRequest['purpose'];

export interface ErrandOptions extends Listener {
  readonly purpose?: Purpose;
  /** It keeps its worker for long, so have another ready. */
  readonly lengthy?: boolean;
  readonly input?: CommandSpec['stdin'];
}

/** A Windows host's workers. PowerShell starts slowly, so they are used again, and one is kept in reserve. */
export class Workers {
  readonly options: DialectOptions;
  readonly limits: HostLimits;
  #idle: Worker[] = [];
  /** A spare that is starting, and that nobody has claimed. */
  #spare: Promise<unknown> | undefined;
  #epoch = new AbortController();
  #cancelExpiry: (() => void) | undefined;
  #lastQuery: Promise<unknown> = Promise.resolve();
  #sweptAtMs = -Infinity;

  constructor(options: DialectOptions) {
    this.options = options;
    this.limits = { ...DEFAULT_HOST_LIMITS, ...options.limits };
  }

  async take(purpose: Purpose, signal: AbortSignal): Promise<Worker> {
    signal.throwIfAborted();
    const spare = this.#spare;
    if (this.#usable().length === 0 && spare) {
      this.#spare = undefined;
      await unlessAborted(spare, signal);
    }
    return this.#usable().pop() ?? this.#open(purpose, signal);
  }

  give(worker: Worker): void {
    if (worker.broken || this.#usable().length >= MAX_IDLE) return worker.close();
    this.#idle.push(worker);
    this.#cancelExpiry?.();
    const { clock } = this.options;
    this.#cancelExpiry = clock.at(clock.now() + KEEP_MS, () => this.drain());
  }

  /** Makes sure of a worker for the next command, or for a kill. */
  keepSpare(): void {
    if (this.#usable().length > 0 || this.#spare) return;
    const { signal } = this.#epoch;
    const spare = this.#open('spare', signal)
      .then((worker) => (signal.aborted ? worker.close() : this.give(worker)))
      // Whatever keeps a spare from opening, the next command meets it too and reports it.
      .catch(() => {})
      .finally(() => this.#spare === spare && (this.#spare = undefined));
    this.#spare = spare;
  }

  /** Runs one request on a worker of its own. */
  async errand<T>(request: Request, signal: AbortSignal, options: ErrandOptions = {}): Promise<T> {
    const worker = await this.take(options.purpose ?? 'work', signal);
    const { signal: drained } = this.#epoch;
    const answer = worker
      .ask<T>(request, options)
      .finally(() => (drained.aborted ? worker.close() : this.give(worker)));
    if (options.lengthy) this.keepSpare();
    if (options.input) worker.feed(options.input);
    return unlessAborted(answer, signal).catch((error: unknown) => {
      if (signal.aborted && error === signal.reason) worker.interrupt();
      throw error;
    });
  }

  /** As `errand`, for a short request that is safe to repeat. Those that come together take turns on one worker. */
  query<T>(request: Request, signal: AbortSignal, purpose?: Purpose): Promise<T> {
    const { clock } = this.options;
    const attempt = () => this.errand<T>(request, signal, { purpose });
    const previous = this.#lastQuery;
    const answer = withinTime(clock, TURN_MS, () => previous)
      .then(attempt, attempt)
      .catch((error: unknown) => {
        // A link that died while idle shows it only when used.
        if (ShellError.from(error).code !== 'link_lost') throw error;
        return attempt();
      });
    this.#lastQuery = answer;
    return answer;
  }

  /** Lets every idle worker go. */
  drain(): void {
    this.#epoch.abort();
    this.#epoch = new AbortController();
    this.#cancelExpiry?.();
    this.#spare = undefined;
    for (const worker of this.#idle.splice(0)) worker.close();
  }

  #usable(): Worker[] {
    const { context } = this.options.transport;
    for (const worker of this.#idle) if (worker.context !== context) worker.close();
    return (this.#idle = this.#idle.filter((worker) => !worker.broken));
  }

  async #open(purpose: Purpose, signal: AbortSignal): Promise<Worker> {
    const worker = await Worker.open(this.options, purpose, signal);
    const nowMs = this.options.clock.now();
    if (nowMs - this.#sweptAtMs > SWEEP_EVERY_MS) {
      this.#sweptAtMs = nowMs;
      worker.tell({ call: 'Remove-ExpiredRecords', keepMs: this.limits.taskKeepMs });
    }
    return worker;
  }
}
