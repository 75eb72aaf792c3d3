import { addAbortListener } from 'node:events';
import { type Command, type HostProcess, runStatusOf, type StartRequest } from '@longshell/core';
import { checkDurations } from '../check-options.ts';
import { cancellationOf, type HostAccess } from '../hosts/host-access.ts';
import type { Action, Details } from '../oversight/action.ts';
import { type StartOptions, specOf } from './options.ts';
import { overseen } from './overseen-process.ts';
import type { Holder } from './roster.ts';

const MAX_CONCURRENT = 32;

/** Hands a command to the engine. Approval, the audit log and dialling follow, under the command's timeouts. */
export function startCommand(
  access: HostAccess,
  holder: Holder,
  text: string,
  options: StartOptions,
): Command {
  const { runtimeTimeoutMs, stream, background, oneOff, signal } = options;
  if (signal?.aborted) throw cancellationOf(signal);
  checkDurations({ runtimeTimeoutMs });
  const { services, caller } = access;
  const target = access.find(options.host);
  const { host, config } = target;

  async function launch(request: StartRequest, signal: AbortSignal): Promise<HostProcess> {
    // The engine calls this before it returns `command`.
    await Promise.resolve();
    const action = actionOf(command.id, request, options.stdin);
    const record = await services.oversight.admit({ host, action, person: caller.person, signal });
    // A task's end may never be looked at, so its record ends with the launch.
    void (request.task ? command.started() : command.done).then(() => record(outcomeOf(command)));
    const connection = await access.connectionTo(target, signal);
    void command.done.then(() => connection.noteFailure(command.error));
    const process = await connection.use((dialect) => dialect.start(request, signal));
    return overseen(process, { access, host, connection, handle: command.id });
  }

  const command: Command = services.engine.start(
    {
      name: host.name,
      local: host.source === 'local',
      maxConcurrent: host.settings.max_concurrent ?? MAX_CONCURRENT,
      start: (request, signal) => caller.act(() => launch(request, signal)),
    },
    {
      ...specOf(text, options, config.limits.inputBytes),
      runtimeTimeoutMs,
      stream,
      background,
      oneOff,
    },
    holder.owner,
  );
  holder.took(command);
  killOnAbort(command, signal);
  return command;
}

/** Kills `command` if `signal` aborts before it ends. */
export function killOnAbort(command: Command, signal: AbortSignal | undefined): void {
  if (!signal) return;
  const listener = addAbortListener(signal, () => void command.kill());
  void command.done.then(() => listener[Symbol.dispose]());
}

function actionOf(handle: number, request: StartRequest, stdin: StartOptions['stdin']): Action {
  const { command, cwd, sudo, env = {}, pty, task } = request;
  const whole = stdin instanceof Uint8Array ? new TextDecoder().decode(stdin) : stdin;
  return {
    kind: task ? 'task' : 'run',
    details: {
      command,
      cwd,
      sudo,
      pty: pty && true,
      stdout_log: task?.stdoutLog,
      stderr_log: task?.stderrLog,
      handle,
    },
    unlogged: {
      env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
      stdin: typeof whole === 'object' ? '(a stream, not shown)' : whole,
    },
  };
}

function outcomeOf({ id, pid, kind, outcome, exitCode, error }: Command): Details {
  if (kind === 'task' && pid !== undefined) return { handle: id, pid, status: 'launched' };
  return {
    handle: id,
    pid,
    status: runStatusOf({ reason: 'ended' }, outcome),
    exit_code: exitCode,
    error: error?.code,
  };
}
