import type { KillReply, TaskLaunchReply, TaskStatusReply } from '@longshell/tools';
import type { Command } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import { EXIT } from '../exit-codes.ts';
import { ago, printKill, printTails, statusCell } from '../show/commands.ts';
import { notify, print, printJson } from '../show/print.ts';
import { printTable } from '../show/table.ts';
import {
  type CommandFlags,
  type CommonFlags,
  examples,
  type KillFlags,
  killArgumentsOf,
  withCommandFlags,
  withCommonFlags,
  withKillFlags,
} from './flags.ts';
import { scriptOf, wholeNumber } from './values.ts';

interface TaskFlags extends CommonFlags {
  readonly host: string;
}

/** Adds `task launch`, `task status` and `task kill`. */
export function addTasks(program: Command): void {
  const task = program
    .command('task')
    .description('jobs that are logged on their host, have no time limit, and outlive the daemon')
    .addHelpText(
      'after',
      examples`
  pid=$(longshell task launch -H prod -- ./reindex --all)
  longshell task status -H prod $pid
  longshell task kill -H prod $pid`,
    );
  const onHost = (name: string, description: string) =>
    task
      .command(name)
      .description(description)
      .option('-H, --host <host>', 'a name or user@address[:port]', 'local');

  const launching = withCommandFlags(onHost('launch', 'start a task and print its pid'))
    .usage('[options] -- <command...>')
    .argument('<command...>')
    .passThroughOptions()
    .option('--stdout-log <file>', 'a file on the host to append to (default: a capped log)')
    .option('--stderr-log <file>', 'the same for stderr');
  withCommonFlags(launching).action(launch);

  const asking = onHost('status', "show a task, or list the host's tasks and what earlier engines left there")
    .argument('[pid]', "the task's pid", wholeNumber(1))
    .option('-n, --lines <count>', 'how many of its last lines to show (default: 100)', wholeNumber(0));
  withCommonFlags(asking).action(status);

  const killing = withKillFlags(onHost('kill', 'end a task with all its children'))
    .argument('<pid>', "the task's pid", wholeNumber(1))
    .option('--sudo', 'signal it as root');
  withCommonFlags(killing).action(kill);
}

async function launch(
  words: string[],
  flags: TaskFlags & CommandFlags & { stdoutLog?: string; stderrLog?: string },
) {
  const reply = await callTool<TaskLaunchReply>('ssh_task_launch', flags, {
    command: scriptOf(words),
    use_sudo: flags.sudo,
    cwd: flags.cwd,
    env: flags.env && Object.entries(flags.env).map(([name, value]) => `${name}=${value}`),
    stdout_log: flags.stdoutLog,
    stderr_log: flags.stderrLog,
  });
  if (flags.json) printJson(reply);
  else print(String(reply.pid));
}

async function status(pid: number | undefined, flags: TaskFlags & { lines?: number }): Promise<void> {
  const reply = await callTool<TaskStatusReply>('ssh_task_status', flags, { pid, lines: flags.lines });
  const invalid = 'status' in reply && reply.status === 'invalid';
  if (invalid) process.exitCode = EXIT.failed;
  if (flags.json) return printJson(reply);
  if (invalid) return notify(`No task on ${reply.host} has the pid ${pid}. Leave the pid out to list them.`);
  const tasks = 'result' in reply ? reply.result : [reply];
  const rows = tasks.map((task) => [task.pid, statusCell(task), ago(task.start_time), task.command]);
  await printTable(rows, ['PID', 'STATUS', 'STARTED', 'COMMAND']);
  if (!('result' in reply)) printTails(reply, reply.id);
}

async function kill(pid: number, flags: TaskFlags & KillFlags & { sudo?: boolean }): Promise<void> {
  const reply = await callTool<KillReply>('ssh_task_kill', flags, {
    pid,
    ...killArgumentsOf(flags),
    use_sudo: flags.sudo,
  });
  printKill(reply, `Task ${pid}`, flags.json);
}

function callTool<Reply>(name: string, { config, host }: TaskFlags, input: object): Promise<Reply> {
  return new DaemonClient(config).call('hostTool', { name, host, input }) as Promise<Reply>;
}
