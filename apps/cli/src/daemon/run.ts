import { Changes } from '@longshell/core';
import {
  type Command,
  type CommandOptions,
  type OutputEvent,
  type Scope,
  type TerminalSize,
  type WaitOptions,
} from '@longshell/runtime';
import { EXIT } from '../exit-codes.ts';
import type { Control } from '../wire/messages.ts';
import { reportOn } from './replies.ts';
import type { Session } from './session.ts';
import { judge, type Verdict } from './verdict.ts';

const SIGINT = 2;

/** What `run` takes for one host and for several alike. */
export interface RunSettings {
  readonly command: string;
  readonly options: Omit<CommandOptions, 'host' | 'signal' | 'runtimeTimeoutMs'>;
  /** 0 lifts the ceiling. */
  readonly runtimeTimeoutMs?: number;
  readonly wait: Pick<WaitOptions, 'ioTimeoutMs' | 'waitTimeoutMs' | 'waitFor'>;
  /** Whether the caller has a stdin to send. */
  readonly stdin: boolean;
}

/** A run on one host. */
export interface RunInput extends RunSettings {
  readonly host: string;
  readonly terminal?: TerminalSize;
  /** Reply once it has started, or once `waitFor` has matched. */
  readonly detach?: boolean;
  /** Reply with a report in place of streaming the output. */
  readonly report?: boolean;
}

/** How a run came out. */
export interface RunReply extends Verdict {
  readonly id: number;
  /** It has reached its host, or still may. */
  readonly started?: boolean;
  readonly report?: object;
}

/** Runs a command as if it were the client's child. */
export async function run(input: RunInput, session: Session): Promise<RunReply> {
  const { host, terminal, wait, detach } = input;
  const scope = session.scope([host]);
  if (wait.waitFor !== undefined) scope.matcher.check(wait.waitFor);
  const stream = !detach && !input.report;
  const stdin = input.stdin && !terminal ? session.input : undefined;
  const command = scope.start(input.command, {
    ...commandOptionsOf(input),
    host,
    stream,
    stdin,
    pty: terminal,
  });
  const left = new AbortController();
  session.onControl = (control) =>
    control.kind === 'detach' ? left.abort() : void obey(control, command, scope, session);
  // A failure to type means that the command or the client has gone, which the wait reports.
  if (input.stdin && terminal) passKeys(command, session).catch(() => {});
  const output = stream ? forward(command, session) : undefined;

  const { signal } = session;
  const awaitsOnlyStart = detach && wait.waitFor === undefined;
  if (awaitsOnlyStart) await command.started(signal);
  const limits = awaitsOnlyStart ? { waitTimeoutMs: 0 } : wait;
  const verdict = await judge(command, 'attend', {
    ...limits,
    signal: AbortSignal.any([signal, left.signal]),
  });
  const report = input.report ? await reportOn(command, scope, verdict) : undefined;
  if (stdin?.unfinished && !command.outcome) session.notice('Its stdin ends here, before the end of ours.');
  await output?.finish();

  if (signal.aborted) await orphan(command, session);
  else if (detach || !command.outcome) session.daemon.unseen.add(command);
  const detached = detach && command.pid !== undefined && (awaitsOnlyStart || verdict.matched !== undefined);
  return {
    ...verdict,
    ...(detached && { exitCode: EXIT.ok, notice: undefined }),
    id: command.id,
    started: command.pid !== undefined || !command.outcome,
    report,
  };
}

/** For a command whose client has died. As when an engine stops, what is local or on a terminal ends, and the rest goes on. */
export async function orphan(command: Command, session: Session): Promise<void> {
  command.handOff();
  if (command.host === 'local' || command.pty || command.pid === undefined)
    await session.scope().kill(command);
  else session.daemon.unseen.add(command);
}

/** The settings as the engine takes them. JSON has no `Infinity`, so it could not travel. */
export function commandOptionsOf({ options, runtimeTimeoutMs }: RunSettings): CommandOptions {
  return { ...options, runtimeTimeoutMs: runtimeTimeoutMs === 0 ? Infinity : runtimeTimeoutMs };
}

/** Passes one piece of output on, or says that it is missing. */
export async function deliver(event: OutputEvent, session: Session): Promise<void> {
  if (event.kind === 'data') return session.write(event.stream, event.bytes);
  session.notice(`${event.length} bytes of ${event.stream} are missing here: they are no longer kept.`);
}

async function obey(control: Control, command: Command, scope: Scope, session: Session): Promise<void> {
  if (control.kind === 'resize') return command.started().then(() => command.resize(control.size));
  if (control.kind === 'interrupt' && command.pid !== undefined) {
    return command.signal(SIGINT).catch((error: Error) => session.notice(error.message));
  }
  const { error, survivors } = await scope.kill(command);
  if (error) session.notice(error.message);
  if (survivors.length > 0) session.notice(`Some of its processes would not die: ${survivors.join(', ')}.`);
}

async function passKeys(command: Command, session: Session): Promise<void> {
  // Until then the client's terminal stays as it is, for questions and Ctrl-C.
  await command.started();
  if (command.outcome) return;
  for await (const keys of session.input) await command.type(keys);
  if (!session.signal.aborted) await command.type(command.withEndOfInput());
}

/** Streams the output to the client. `finish` delivers what has come so far, and lets the command run free. */
function forward(command: Command, session: Session): { finish(): Promise<void> } {
  const changes = new Changes();
  let deliveredBytes = 0;
  let lastByte = Infinity;
  const pump = async () => {
    for await (const event of command.stream()) {
      if (deliveredBytes >= lastByte || session.signal.aborted) break;
      await deliver(event, session);
      deliveredBytes += event.kind === 'data' ? event.bytes.length : event.length;
      changes.announce();
    }
  };
  const ended = pump();
  return {
    finish() {
      lastByte = command.stdout.length + command.stderr.length;
      return Promise.race([ended, changes.until(() => deliveredBytes >= lastByte, session.signal)]);
    },
  };
}
