import { ShellError } from '../errors.ts';
import type { Clock } from '../ports/clock.ts';
import type { CommandSpec, Dialect, HostProcess, HostTask } from '../ports/dialect.ts';
import type { Matcher } from '../ports/matcher.ts';
import { Capture } from '../run/capture.ts';
import { Command, type CommandFacts } from '../run/command.ts';
import { Execution } from '../run/execution.ts';
import type { Outcome } from '../run/lifecycle.ts';
import { withinTime } from '../time.ts';
import { checkSpec } from './check-spec.ts';
import { FloodPacer } from './flood-pacer.ts';
import { labelOf } from './label.ts';
import { DEFAULT_LIMITS, type EngineLimits } from './limits.ts';
import { OutputBudget } from './output-budget.ts';

/** Handles count on from the milliseconds since this date, so a restarted engine starts above its forerunner. */
const HANDLE_EPOCH = Date.UTC(2027, 0, 1);
const SHUTDOWN_MS = 4_000;

/** What an engine is built from. */
export interface EngineOptions {
  readonly clock: Clock;
  readonly matcher: Matcher;
  readonly limits?: Partial<EngineLimits>;
  /** What to mask in labels, prompts and matched lines. */
  readonly secrets?: () => readonly string[];
}

/** A host as the engine sees it. Approval and auditing go inside `start`, where the timeouts cover them. */
export interface EngineHost extends Pick<Dialect, 'start'> {
  readonly name: string;
  /** How many calls may wait on it at once. */
  readonly maxConcurrent: number;
  /** Its commands end with the engine, as they do on this machine. */
  readonly local: boolean;
}

/** A command and how to look after it. */
export interface RunRequest extends CommandSpec {
  /** The one limit that kills. It counts from this call. `Infinity` also lifts the ceiling. */
  readonly runtimeTimeoutMs?: number;
  /** Nobody will attend it, so it takes no slot on the host and gets no ceiling. */
  readonly background?: boolean;
  /** The caller will read `Command.stream()`. */
  readonly stream?: boolean;
  /** No further command is expected on this host soon. */
  readonly oneOff?: boolean;
}

interface Entry {
  readonly command: Command;
  readonly capture: Capture;
  readonly execution: Execution;
  readonly owner: unknown;
  readonly endsWithEngine: boolean;
  /** A call is still waiting for it. */
  attended: boolean;
  endedAt?: number;
  sharingDeadline?: Promise<void>;
}

/** Every command from start to history: handles, limits and shutdown. An `owner` is any value that tells callers apart. */
export class Engine {
  #limits = DEFAULT_LIMITS;
  readonly #options: Required<Omit<EngineOptions, 'limits'>>;
  readonly #budget = new OutputBudget(() => this.#limits.totalOutputBytes);
  /** In the order in which they started. */
  readonly #entries = new Map<number, Entry>();
  /** Tasks cost the engine nothing until they are read, so they are not in here. */
  readonly #running = new Set<Entry>();
  /** In the order in which they finished. */
  readonly #finished = new Set<Entry>();
  readonly #pacer: FloodPacer;
  #lastHandle: number;
  #closed = false;

  constructor({ limits, clock, matcher, secrets = () => [] }: EngineOptions) {
    this.setLimits(limits);
    this.#options = { clock, matcher, secrets };
    this.#pacer = new FloodPacer(clock);
    this.#lastHandle = Math.max(1_000, Math.floor(clock.wallTime() - HANDLE_EPOCH));
  }

  /** Replaces the limits; those left out return to their defaults. Running commands keep their log sizes. */
  setLimits(limits?: Partial<EngineLimits>): void {
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
  }

  /** A handle that no command has, for other work that callers refer to by one. */
  nextHandle(): number {
    return ++this.#lastHandle;
  }

  /** Returns at once. Throws only for a bad request, `busy` and `closed`; later failures are the command's outcome. */
  start(host: EngineHost, request: RunRequest, owner?: unknown): Command {
    const { clock, secrets } = this.#options;
    const { runtimeTimeoutMs, background, stream = false, ...spec } = request;
    const kind = spec.task ? 'task' : background ? 'background' : 'foreground';
    checkSpec(spec, this.#limits.commandBytes);
    this.#admit(host, kind);
    if (kind === 'foreground') this.#pacer.noteCall();

    const label = labelOf(spec.command, secrets());
    const pty = spec.pty !== undefined;
    const facts = {
      host: host.name,
      label,
      kind,
      sudo: spec.sudo ?? false,
      pty,
      startedAt: clock.wallTime(),
    } as const;
    const { command, execution } = this.#register(
      facts,
      owner,
      stream,
      kind !== 'task' && (host.local || pty),
    );
    if (runtimeTimeoutMs !== undefined) execution.expireAt(clock.now() + runtimeTimeoutMs);
    const deadlineMs = Number.isFinite(runtimeTimeoutMs) ? execution.runtimeDeadlineMs : undefined;
    void execution.run((signal) => host.start({ ...spec, label, deadlineMs }, signal));
    return command;
  }

  /** Gives a handle to a task found on a host; the same one if `owner` already has it. */
  adopt(host: string, { process, label, sudo, startedAt }: HostTask, owner?: unknown): Command {
    const known = this.#find(process, owner);
    if (known) return known.command;
    const { command, execution } = this.#register(
      { host, label, kind: 'task', sudo, pty: false, startedAt },
      owner,
    );
    execution.process = process;
    void execution.run(() => Promise.resolve(process));
    return command;
  }

  get(id: number, owner?: unknown): Command | undefined {
    const entry = this.#entries.get(id);
    return entry && entry.owner === owner ? entry.command : undefined;
  }

  /** Running and finished commands, oldest first. */
  history(owner?: unknown): Command[] {
    return [...this.#entries.values()].filter((entry) => entry.owner === owner).map((entry) => entry.command);
  }

  /** Forgets one finished command and wipes its output. */
  forget(id: number): void {
    const entry = this.#entries.get(id);
    if (entry?.command.outcome) this.#remove(entry);
  }

  /** Ends local and terminal commands. Remote ones go on under their deadline, and tasks as they were. */
  async shutdown(): Promise<void> {
    this.#closed = true;
    const unfinished = [...this.#entries.values()].filter((entry) => !entry.command.outcome);
    const leave = async (entry: Entry) => {
      if (entry.endsWithEngine) return entry.execution.stop('shutdown', {});
      entry.execution.cancelStart();
      await entry.execution.started();
      this.#handOff(entry);
      return entry.sharingDeadline;
    };
    // A host that doesn't answer must not keep the engine from exiting.
    await withinTime(this.#options.clock, SHUTDOWN_MS, () => Promise.all(unfinished.map(leave))).catch(
      () => {},
    );
    for (const { execution } of unfinished)
      execution.abandon('The engine shut down, and the command may still be running.');
  }

  #admit({ name, maxConcurrent }: EngineHost, kind: Command['kind']): void {
    if (this.#closed)
      throw new ShellError('closed', 'longshell has shut down, so nothing ran. Start a new one.');
    if (kind === 'task') return;
    if (this.#running.size >= this.#limits.runningCommands) {
      const limit = `${this.#limits.runningCommands} commands are running, which is the limit`;
      throw new ShellError('busy', `${limit}, so nothing ran. Wait for some to end, or kill them.`);
    }
    if (kind === 'background' || this.#running.size < maxConcurrent) return;
    const waiting = [...this.#running].filter(({ attended, command }) => attended && command.host === name);
    if (waiting.length < maxConcurrent) return;
    const handles = waiting.map(({ command }) => command.id).join(', ');
    throw new ShellError(
      'busy',
      `${name} is at its max_concurrent of ${maxConcurrent} (handles ${handles}), so nothing ran. Try again when one has returned.`,
    );
  }

  #register(facts: Omit<CommandFacts, 'id'>, owner: unknown, owned = false, endsWithEngine = false): Entry {
    const { clock } = this.#options;
    const { promise: done, resolve } = Promise.withResolvers<Outcome>();
    const capture: Capture = new Capture({
      ...this.#limits,
      clock,
      spares: this.#budget.spares,
      owned,
      onGrowth: (bytes) => {
        this.#budget.grew(capture);
        return entry.attended || owned || facts.kind === 'task' ? undefined : this.#pacer.charge(bytes);
      },
    });
    const onEnd = (outcome: Outcome) => {
      this.#ended(entry, outcome);
      resolve(outcome);
    };
    const execution = new Execution({ clock, capture, lazy: facts.kind === 'task', onEnd });
    const command = new Command(
      { ...facts, id: this.nextHandle() },
      {
        ...this.#options,
        capture,
        execution,
        done,
        endedAt: () => entry.endedAt,
        handOff: () => this.#handOff(entry),
      },
    );
    const entry: Entry = {
      command,
      capture,
      execution,
      owner,
      endsWithEngine,
      attended: facts.kind === 'foreground',
    };
    this.#entries.set(command.id, entry);
    if (facts.kind !== 'task') this.#running.add(entry);
    return entry;
  }

  #handOff(entry: Entry): void {
    if (!entry.attended) return;
    entry.attended = false;
    const { execution } = entry;
    if (execution.outcome || execution.runtimeDeadlineMs !== undefined || this.#limits.ceilingMs === 0)
      return;
    const deadlineMs = this.#options.clock.now() + this.#limits.ceilingMs;
    execution.expireAt(deadlineMs);
    entry.sharingDeadline = execution.shareDeadline(deadlineMs);
  }

  #ended(entry: Entry, outcome: Outcome): void {
    entry.endedAt = (outcome.kind === 'exited' && outcome.endedAt) || this.#options.clock.wallTime();
    this.#running.delete(entry);
    this.#finished.add(entry);
    entry.capture.finish();
    this.#budget.finished(entry.capture);
    for (const oldest of this.#finished) {
      if (this.#finished.size <= this.#limits.finishedCommands) break;
      this.#remove(oldest);
    }
  }

  #remove(entry: Entry): void {
    this.#entries.delete(entry.command.id);
    this.#finished.delete(entry);
    this.#budget.drop(entry.capture);
  }

  #find({ key }: HostProcess, owner: unknown): Entry | undefined {
    return this.#entries
      .values()
      .find((entry) => entry.owner === owner && entry.execution.process?.key === key);
  }
}
