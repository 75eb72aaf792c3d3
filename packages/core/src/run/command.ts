import { ShellError } from '../errors.ts';
import type { OutputLog } from '../output/output-log.ts';
import { unfinishedLine } from '../output/text-view.ts';
import type { TaskLogs } from '../ports/dialect.ts';
import type { TerminalSize } from '../ports/transport.ts';
import { withinTime } from '../time.ts';
import { type Offsets, type OutputEvent, START } from './capture.ts';
import { PROMPT_QUIET_MS } from './deadlines.ts';
import { HOST_ANSWER_MS, type KillOptions, type KillResult } from './kill.ts';
import type { Outcome } from './lifecycle.ts';
import { type CommandStatus, commandStatusOf, errorOf } from './status.ts';
import { type WaitContext, type WaitOptions, type WaitResult, wait } from './wait.ts';

const CTRL_D = 4;
/** Enter, Ctrl-C and Ctrl-D. */
const ENDS_A_LINE = [10, 13, 3, CTRL_D];
/** Even a wait of no time gives a task's host this long to say where it stands. */
const SHORTEST_REFRESH_MS = 3_000;

/** What is fixed about a command from its start. */
export interface CommandFacts {
  /** The handle. */
  readonly id: number;
  readonly host: string;
  /** Its text, with secrets masked, and cut if it is very long. */
  readonly label: string;
  /** A `background` command is one that nobody waited for; a `task` also outlives the engine. */
  readonly kind: 'foreground' | 'background' | 'task';
  readonly sudo: boolean;
  readonly pty: boolean;
  /** Milliseconds since the epoch. */
  readonly startedAt: number;
}

export interface CommandParts extends WaitContext {
  readonly done: Promise<Outcome>;
  readonly endedAt: () => number | undefined;
  readonly handOff: () => void;
}

/** A command, running or finished. Waiting, reading and giving up never affect it; only `kill` does. */
export class Command implements CommandFacts {
  declare readonly id: number;
  declare readonly host: string;
  declare readonly label: string;
  declare readonly kind: CommandFacts['kind'];
  declare readonly sudo: boolean;
  declare readonly pty: boolean;
  declare readonly startedAt: number;
  readonly stdout: OutputLog;
  readonly stderr: OutputLog;
  /** Resolves when the engine learns of the end. It doesn't look for a task's end: `wait` does. */
  readonly done: Promise<Outcome>;

  readonly #parts: CommandParts;
  #lastKey = CTRL_D;

  constructor(facts: CommandFacts, parts: CommandParts) {
    Object.assign(this, facts);
    this.#parts = parts;
    this.stdout = parts.capture.stdout;
    this.stderr = parts.capture.stderr;
    this.done = parts.done;
  }

  /** Absent until it has started. */
  get pid(): number | undefined {
    return this.#parts.execution.process?.pid;
  }

  /** Where a task's output is on its host. */
  get logs(): Required<TaskLogs> | undefined {
    return this.#parts.execution.process?.logs;
  }

  /** Absent while it runs. */
  get outcome(): Outcome | undefined {
    return this.#parts.execution.outcome;
  }

  get status(): CommandStatus {
    return commandStatusOf(this.outcome, this.#parts.execution.follower.blind);
  }

  /** `null` unless the code was seen. */
  get exitCode(): number | null {
    return this.outcome?.kind === 'exited' ? this.outcome.code : null;
  }

  /** The signal that ended it, such as `SIGSEGV`, unless that was a `kill` of ours. */
  get exitSignal(): string | null {
    return this.outcome?.kind === 'exited' ? this.outcome.signal : null;
  }

  /** Milliseconds since the epoch. */
  get endedAt(): number | undefined {
    return this.#parts.endedAt();
  }

  /** Why it never ran, or why its outcome can't be trusted. */
  get error(): ShellError | undefined {
    return errorOf(this.outcome);
  }

  /** Set while its host can't be heard. The engine keeps reconnecting. */
  get linkError(): ShellError | undefined {
    return this.outcome ? undefined : this.#parts.execution.follower.linkError;
  }

  /** The unfinished line that a terminal has been quiet on for a while. */
  get prompt(): string | undefined {
    const { capture, clock, secrets } = this.#parts;
    if (!this.pty || this.outcome || clock.now() - capture.lastOutputAtMs < PROMPT_QUIET_MS) return undefined;
    const line = unfinishedLine(this.stdout, secrets());
    return line.trim() === '' ? undefined : line;
  }

  /** Resolves once it is on its host, or has ended without getting there. */
  started(signal?: AbortSignal): Promise<void> {
    return this.#parts.execution.started(signal);
  }

  /** Waits for the end, or for whatever in `options` comes first. Throws only for a bad `waitFor`. */
  async wait(options: WaitOptions = {}): Promise<WaitResult> {
    const { clock, matcher, execution } = this.#parts;
    if (options.waitFor !== undefined) matcher.check(options.waitFor);
    const startMs = clock.now();
    const release = execution.follower.hold();
    try {
      const { waitTimeoutMs = Infinity, maxWaitMs = Infinity, signal } = options;
      const refreshMs = Math.min(maxWaitMs, Math.max(waitTimeoutMs, SHORTEST_REFRESH_MS));
      if (!execution.follower.current) await this.refresh(refreshMs, signal);
      return await wait(this.#parts, options, startMs);
    } finally {
      release();
    }
  }

  /** The first wait, by the caller that started it: like `wait`, and then `handOff`. */
  attend(options?: WaitOptions): Promise<WaitResult> {
    return this.wait(options).finally(this.#parts.handOff);
  }

  /** Leaves it to the engine: it frees its slot on the host, and gets the ceiling if it has no runtime limit. */
  handOff(): void {
    this.#parts.handOff();
  }

  /** Fetches a task's latest output and state, which the engine follows only on demand. Never throws. */
  async refresh(withinMs = HOST_ANSWER_MS, signal?: AbortSignal): Promise<void> {
    const { clock, capture, execution } = this.#parts;
    const { follower } = execution;
    const answered = () => follower.current || Boolean(follower.linkError ?? this.outcome);
    if (answered()) return;
    const release = follower.hold();
    const limitMs = Math.min(withinMs, HOST_ANSWER_MS);
    await withinTime(clock, limitMs, (timeUp) =>
      capture.changes.until(answered, AbortSignal.any(signal ? [timeUp, signal] : [timeUp])),
    ).then(release, release);
  }

  /** Ends its whole tree, and checks on the host that it is gone. Never throws. */
  kill(options: KillOptions = {}): Promise<KillResult> {
    return this.#parts.execution.stop('request', options);
  }

  /** Delivers a signal, numbered as on Linux, to its whole tree. Unlike with `kill`, it then ends in its own way or not at all. */
  async signal(signal: number): Promise<void> {
    const { clock, execution } = this.#parts;
    await withinTime(clock, HOST_ANSWER_MS, async (abort) => {
      await this.started(abort);
      if (!this.outcome) await execution.process?.signal({ signal, waitMs: 0 }, abort);
    });
  }

  /**
   * Every byte of both streams, for the caller that started it with `stream: true`.
   * Reading slowly holds the command up; leaving the loop lets it run free.
   */
  stream(): AsyncGenerator<OutputEvent, void> {
    return this.#holding(this.#parts.capture.owned());
  }

  /** The bytes from `from` until the end. It never holds the command up, so a slow reader gets gaps. */
  observe({
    from = START,
    signal,
  }: {
    from?: Offsets;
    signal?: AbortSignal;
  } = {}): AsyncGenerator<OutputEvent, void> {
    return this.#holding(this.#parts.capture.observed(from, signal));
  }

  /** Sends keys to its terminal. */
  async type(keys: Uint8Array): Promise<void> {
    if (!this.pty) {
      throw new ShellError(
        'invalid_argument',
        `Command ${this.id} has no terminal to type into. Run it with pty.`,
      );
    }
    await this.started();
    const terminal = this.#parts.execution.process?.terminal;
    if (!terminal || this.outcome) {
      throw new ShellError('invalid_argument', `Command ${this.id} has ended, so nothing was typed.`);
    }
    await terminal.type(keys);
    this.#lastKey = keys.at(-1) ?? this.#lastKey;
  }

  /** `keys`, and then what ends its terminal's input. On an unfinished line the first Ctrl-D only sends that line. */
  withEndOfInput(keys: Uint8Array = new Uint8Array()): Uint8Array {
    const ending = ENDS_A_LINE.includes(keys.at(-1) ?? this.#lastKey) ? [CTRL_D] : [CTRL_D, CTRL_D];
    const all = new Uint8Array(keys.length + ending.length);
    all.set(keys);
    all.set(ending, keys.length);
    return all;
  }

  /** Resizes its terminal, if it has one. */
  resize(size: TerminalSize): void {
    if (!this.outcome) this.#parts.execution.process?.terminal?.resize(size);
  }

  async *#holding(events: AsyncGenerator<OutputEvent, void>): AsyncGenerator<OutputEvent, void> {
    const release = this.#parts.execution.follower.hold();
    try {
      yield* events;
    } finally {
      release();
    }
  }
}
