import {
  type CommandSpec,
  ShellError,
  type TaskLogs,
  type TerminalSize,
  type WaitOptions,
} from '@longshell/core';

/** Where and how a command runs. */
export interface CommandOptions {
  /** Default: `local`, or in a scope without it, the scope's only host. */
  readonly host?: string;
  /** May start with `~`. */
  readonly cwd?: string;
  /** Added to the command's environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** Runs it as root. */
  readonly sudo?: boolean;
  /** Kills it this long after the call, whether or not anyone is waiting. */
  readonly runtimeTimeoutMs?: number;
  /** Aborting kills it, or keeps it from starting. */
  readonly signal?: AbortSignal;
}

/** What `run` and `start` share. */
export interface InputOptions {
  /** Default: empty. A stream is pulled as the command reads, and has no limit. */
  readonly stdin?: string | Uint8Array | AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;
  /** Gives it a terminal, which merges stderr into stdout. `true` is 120 columns by 40 rows. */
  readonly pty?: boolean | TerminalSize;
  /** No further command is expected on this host soon, so nothing is kept warm for one. */
  readonly oneOff?: boolean;
}

/** What `run` takes. Its soft timeouts and `waitFor` end only the wait: the command goes on. */
export interface RunOptions
  extends CommandOptions,
    InputOptions,
    Pick<WaitOptions, 'ioTimeoutMs' | 'waitTimeoutMs' | 'waitFor'> {}

/** What `start` takes. */
export interface StartOptions extends CommandOptions, InputOptions {
  /** You will read `stream()`, which then gives every byte. The command is held up while you don't. */
  readonly stream?: boolean;
  /** Nobody will wait for it, so it takes none of the host's `max_concurrent` and gets no ceiling. */
  readonly background?: boolean;
  /** Makes it a task, as `launchTask` does. */
  readonly task?: TaskLogs;
}

/** What `launchTask` takes. Its `signal` cancels only the launch. */
export interface TaskOptions extends CommandOptions, TaskLogs {}

const COMMON_NAMES = ['host', 'cwd', 'env', 'sudo', 'runtimeTimeoutMs', 'signal'];
const INPUT_NAMES = [...COMMON_NAMES, 'stdin', 'pty', 'oneOff'];

/** The options of each call that starts a command. */
export const OPTION_NAMES = {
  run: [...INPUT_NAMES, 'ioTimeoutMs', 'waitTimeoutMs', 'waitFor'],
  start: [...INPUT_NAMES, 'stream', 'background', 'task'],
  launchTask: [...COMMON_NAMES, 'stdoutLog', 'stderrLog'],
};

const USUAL_TERMINAL: TerminalSize = { columns: 120, rows: 40 };

/** A command as a host takes it. */
export function specOf(
  command: string,
  { cwd, env, sudo, stdin, pty, task }: StartOptions,
  inputBytes: number,
): CommandSpec {
  if (typeof command !== 'string')
    throw new ShellError('invalid_argument', 'The command must be shell text, as one string.');
  return {
    command,
    cwd,
    env,
    sudo,
    task,
    stdin: chunksOf(stdin, inputBytes),
    pty: pty === true ? USUAL_TERMINAL : pty || undefined,
  };
}

function chunksOf(stdin: InputOptions['stdin'], inputBytes: number): CommandSpec['stdin'] {
  if (stdin === undefined) return undefined;
  if (typeof stdin !== 'string' && !(stdin instanceof Uint8Array)) return encoded(stdin);
  if (Buffer.byteLength(stdin) <= inputBytes) return [bytesOf(stdin)];
  throw new ShellError(
    'limit_exceeded',
    `stdin is longer than the limit of ${inputBytes} bytes. Transfer it as a file, or pass a stream.`,
  );
}

async function* encoded(chunks: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>) {
  for await (const chunk of chunks) yield bytesOf(chunk);
}

/** Text as UTF-8, and bytes as they are. */
export const bytesOf = (data: string | Uint8Array) => (typeof data === 'string' ? Buffer.from(data) : data);
