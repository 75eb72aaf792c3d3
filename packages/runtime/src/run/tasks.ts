import { type Command, type HostTask, ShellError } from '@longshell/core';
import { cancellationOf, type HostAccess, type HostOptions } from '../hosts/host-access.ts';
import type { TaskOptions } from './options.ts';
import { overseen } from './overseen-process.ts';
import type { Holder } from './roster.ts';
import { startCommand } from './start.ts';

/** A task on a host, or a command that an engine left running there, as it was when it was listed. */
export interface Task extends Omit<HostTask, 'process'> {
  readonly pid: number;
  /** Gives it a handle in this scope, the same one each time, by which to read, await or kill it. */
  adopt(): Command;
}

/** A task that has started. */
export type LaunchedTask = Command & { readonly pid: number };

/** Starts a task, and resolves once it is on its host. Throws when it never got there. */
export async function launchTask(
  access: HostAccess,
  holder: Holder,
  text: string,
  options: TaskOptions,
): Promise<LaunchedTask> {
  const { stdoutLog, stderrLog, signal, ...rest } = options;
  if (signal?.aborted) throw cancellationOf(signal);
  const command = startCommand(access, holder, text, { ...rest, task: { stdoutLog, stderrLog } });
  await command.started(signal);
  if (command.pid !== undefined) return command as LaunchedTask;
  if (command.error) throw command.error;
  await command.kill();
  throw new ShellError('cancelled', 'The task was stopped before it had started.', { cause: signal?.reason });
}

/** The host's records, oldest first. */
export function listTasks(access: HostAccess, holder: Holder, options: HostOptions): Promise<Task[]> {
  const { engine, secrets } = access.services;
  return access.use(options, async (dialect, signal, connection) => {
    const { host } = connection.route;
    const found = await dialect.tasks(signal);
    return found
      .toSorted((a, b) => a.startedAt - b.startedAt)
      .map(({ process, ...record }) => {
        const facts = { ...record, label: secrets.mask(record.label) };
        const adopt = () => {
          const command = engine.adopt(
            host.name,
            { ...facts, process: overseen(process, { access, host, connection }) },
            holder.owner,
          );
          holder.took(command);
          return command;
        };
        return { ...facts, pid: process.pid, adopt };
      });
  });
}
