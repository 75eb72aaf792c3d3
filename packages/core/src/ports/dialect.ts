import type { ShellError } from '../errors.ts';
import type { HostFiles } from './files.ts';
import type { TerminalSize } from './transport.ts';

/** One of a command's two output streams. */
export type StreamName = 'stdout' | 'stderr';

/** Speaks one kind of shell to one host, over a transport. Failures are `ShellError`s. */
export interface Dialect {
  /**
   * Starts a command at most once. It rejects only when nothing ran: once the request may have
   * left, it ignores `signal` and resolves, even if the link was lost meanwhile.
   */
  start(request: StartRequest, signal: AbortSignal): Promise<HostProcess>;
  /** The tasks on the host, and the commands that an engine left behind there. */
  tasks(signal: AbortSignal): Promise<HostTask[]>;
  describe(signal: AbortSignal): Promise<HostFacts>;
  checkSudo(signal: AbortSignal): Promise<SudoAccess>;
  readonly files: HostFiles;
  /** Cleans up on the host and closes the link. Commands go on, and later calls dial again. */
  disconnect(): Promise<void>;
}

/** What to run, as the caller gave it. */
export interface CommandSpec {
  readonly command: string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly sudo?: boolean;
  /** Pulled under backpressure. Absent: the command's stdin is empty. */
  readonly stdin?: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  readonly pty?: TerminalSize;
  /** Makes it a task, which outlives the engine and which nobody need follow. */
  readonly task?: TaskLogs;
}

/** Files on the host that take a task's output. */
export interface TaskLogs {
  readonly stdoutLog?: string;
  readonly stderrLog?: string;
}

/** A command and what the engine adds to it. */
export interface StartRequest extends CommandSpec {
  /** The command's text with secrets masked, for the record on the host. */
  readonly label: string;
  /** On the clock's scale. Shortly after it the host ends the command, with or without the engine. */
  readonly deadlineMs?: number;
  /** No further command is expected soon, as in a fleet run, so keep nothing warm for one. */
  readonly oneOff?: boolean;
}

/** A command on a host. */
export interface HostProcess {
  /** Tells this command from every other, whichever engine asks. */
  readonly key: string;
  readonly pid: number;
  /** For a task, where its output is. */
  readonly logs?: Required<TaskLogs>;
  /**
   * Delivers output from where the last call stopped, until the command ends. Rejects with
   * `link_lost` or a dialling error when it has to be called again, and when `signal` aborts.
   */
  follow(sink: OutputSink, signal: AbortSignal): Promise<HostEnding>;
  /** Signals the whole tree, then waits up to `waitMs` for it to be gone. Never signals a reused pid. */
  signal(request: SignalRequest, signal: AbortSignal): Promise<SignalReport>;
  /** Has the host end the command after `afterMs`, with or without the engine. */
  limit(afterMs: number, signal: AbortSignal): Promise<void>;
  /** Its tree is gone and it will not be followed to its end, so what the host keeps of it can go. */
  discard?(): void;
  /** Only for a command with a terminal. */
  readonly terminal?: Terminal;
}

/** The keyboard side of a command's terminal. */
export interface Terminal {
  type(bytes: Uint8Array): Promise<void>;
  resize(size: TerminalSize): void;
}

/** Receives what `follow` learns. */
export interface OutputSink {
  /** A returned promise is backpressure: deliver no more on this stream until it settles. */
  write(stream: StreamName, bytes: Uint8Array): Promise<void> | undefined;
  /** The host dropped `bytes`. When it knows, `newlinesBefore` counts the stream's newlines up to the gap's end. */
  gap(stream: StreamName, bytes: number, newlinesBefore?: number): void;
  /** Everything that the host had when this `follow` began has been delivered. */
  caughtUp(): void;
  /** The process is alive, but its further output and exit code can't be recovered. */
  blind(): void;
}

/** How a command ended, as the host saw it. */
export type HostEnding =
  | {
      readonly kind: 'exited';
      readonly code: number;
      /** Such as `SIGKILL`, when a signal ended it. */
      readonly signal: string | null;
      /** The host's watchdog ended it. */
      readonly expired?: boolean;
      /** The link was lost before all of its stdin had arrived. */
      readonly inputCut?: boolean;
      /** The end of its output is missing, because the host's disk was full while the link was down. */
      readonly outputCut?: boolean;
      /** When it ended, in milliseconds since the epoch, if that was a while ago. */
      readonly endedAt?: number;
    }
  | { readonly kind: 'unknown'; readonly reason: string }
  | { readonly kind: 'not_started'; readonly error: ShellError };

/** One step of a kill. */
export interface SignalRequest {
  /** Numbered as on Linux. */
  readonly signal: number;
  readonly waitMs: number;
  /** Signal as root even though the command was not started with sudo. */
  readonly sudo?: boolean;
}

/** What the host saw after a signal. */
export interface SignalReport {
  /** False when nothing of the command was left to signal. */
  readonly found: boolean;
  readonly survivors: readonly number[];
}

/** A record on the host. */
export interface HostTask {
  readonly process: HostProcess;
  readonly label: string;
  readonly sudo: boolean;
  /** Milliseconds since the epoch. */
  readonly startedAt: number;
  readonly running: boolean;
  readonly exitCode: number | null;
}

/** Who and where we are on a host. */
export interface HostFacts {
  readonly user: string;
  /** `linux`, `macos`, `windows`, or the lower-cased name that the system gives itself. */
  readonly osType: string;
  readonly currentDirectory: string;
  /** Changes when the host reboots. */
  readonly bootId: string;
}

/** Whether `sudo` commands can run, and if not, why. */
export interface SudoAccess {
  readonly available: boolean;
  readonly passwordless: boolean;
  readonly requiresPassword: boolean;
  readonly reason?: string;
}
