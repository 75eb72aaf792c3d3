import type { Task } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from '../call.ts';
import { killCommand, killReply, NOTHING_SIGNALLED } from '../cmd/kill.ts';
import { commandFields, hostField, killFields, startOptionsOf } from '../fields.ts';
import { adviceOf, isoTime, nextStep } from '../replies.ts';
import { DEFAULT_LINES, outputFields, staleness, tailOf } from '../streams.ts';
import { DESTROYS, defineTool, READS } from '../tool.ts';

const MAX_LISTED = 100;
const MAX_LISTED_COMMAND_CHARS = 200;

const logFields = () => ({ stdout_log: z.string().optional(), stderr_log: z.string().optional() });

const launchReply = z.lazy(() =>
  z.object({
    status: z.enum(['running', 'io_timeout']).describe('io_timeout: it has not started yet'),
    id: z.int().describe('A handle for the ssh_cmd tools'),
    host: z.string(),
    pid: z.int().nullable(),
    start_time: z.string().nullable(),
    ...logFields(),
    next_step: nextStep(),
  }),
);

const statusReply = z.lazy(() => {
  const task = z.object({
    status: z.enum(['running', 'exited', 'invalid']),
    pid: z.int(),
    running: z.boolean(),
    exit_code: z.int().nullable(),
    command: z.string().optional(),
    start_time: z.string().nullable().optional(),
  });
  const common = { host: z.string(), next_step: nextStep().optional() };
  return z.union([
    task.extend({ id: z.int().optional(), ...outputFields(), ...logFields(), ...common }),
    z.object({ result: z.array(task).describe('Without pid: the tasks, oldest first'), ...common }),
  ]);
});

/** The reply of `ssh_task_launch`. */
export type TaskLaunchReply = z.output<typeof launchReply>;

/** The reply of `ssh_task_status`. */
export type TaskStatusReply = z.output<typeof statusReply>;

export const launchTask = defineTool({
  name: 'ssh_task_launch',
  group: 'task',
  annotations: DESTROYS,
  description:
    'Start a detached job that outlives this server and has no time limit, logging on the host. Returns pid and id at once. For daemons and jobs of hours; otherwise use ssh_cmd_run.',
  input: {
    ...commandFields,
    host: hostField,
    stdout_log: z.string().optional().describe('File to append to; default: a capped log'),
    stderr_log: z.string().optional(),
  },
  reply: launchReply,
  async run(args, call): Promise<TaskLaunchReply> {
    const host = call.host(args.host);
    const task = { stdoutLog: args.stdout_log, stderrLog: args.stderr_log };
    const command = call.scope.start(args.command, { ...startOptionsOf(args), host, task });
    await call.race(command.started());
    const { id, pid, logs, error } = command;
    if (error && pid === undefined) throw error;
    const follow = `ssh_cmd_check_status(handle_id=${id})`;
    return {
      status: pid === undefined ? 'io_timeout' : 'running',
      id,
      host,
      pid: pid ?? null,
      start_time: isoTime(command.startedAt),
      stdout_log: logs?.stdoutLog,
      stderr_log: logs?.stderrLog,
      next_step:
        pid === undefined
          ? `Not started yet: still connecting, or waiting for approval. Don't launch it again; wait with ${follow}.`
          : `Check it with ssh_task_status(pid=${pid}), or wait for its end or a pattern with ${follow}.`,
    };
  },
});

export const taskStatus = defineTool({
  name: 'ssh_task_status',
  group: 'task',
  annotations: READS,
  description:
    "A task's status, exit code, last output and id. Without pid, lists the host's tasks and the commands that an earlier server left running.",
  input: { pid: z.int().optional(), host: hostField, lines: z.int().min(0).default(DEFAULT_LINES) },
  reply: statusReply,
  async run({ pid, host: named, lines }, call): Promise<TaskStatusReply> {
    const host = call.host(named);
    if (pid === undefined) return listTasks(host, call);
    const task = await call.bounded((signal) => call.scope.task(pid, { host, signal }));
    if (!task)
      return { status: 'invalid', host, pid, running: false, exit_code: null, next_step: noSuchTask(pid) };
    const command = task.adopt();
    await command.refresh(call.remainingMs);
    const summary = summaryOf(
      command.outcome ? { ...task, running: false, exitCode: command.exitCode } : task,
    );
    const { fields, advice } = tailOf(command, lines, call.view);
    const follow = `Still running. Wait with ssh_cmd_check_status(handle_id=${command.id}), or end it with ssh_task_kill.`;
    return {
      ...summary,
      id: command.id,
      host,
      ...fields,
      stdout_log: command.logs?.stdoutLog,
      stderr_log: command.logs?.stderrLog,
      next_step: adviceOf(staleness(command), summary.running && follow, advice),
    };
  },
});

export const killTask = defineTool({
  name: 'ssh_task_kill',
  group: 'task',
  annotations: DESTROYS,
  description: 'End a task and all its children. Takes only pids that ssh_task_status lists.',
  input: { pid: z.int(), host: hostField, ...killFields, use_sudo: z.boolean().optional() },
  reply: killReply,
  onFailure: () => ({ result: 'error', ...NOTHING_SIGNALLED }),
  async run({ pid, host: named, ...how }, call) {
    const host = call.host(named);
    const task = await call.bounded((signal) => call.scope.task(pid, { host, signal }));
    if (!task)
      return { result: 'invalid_pid' as const, host, pid, ...NOTHING_SIGNALLED, next_step: noSuchTask(pid) };
    const killed = await killCommand(task.adopt(), how, call);
    // Whether the engine already knew of the end depends only on who looked before.
    return killed.result === 'not_running' ? { ...killed, result: 'already_exited' as const } : killed;
  },
});

async function listTasks(host: string, call: Call): Promise<TaskStatusReply> {
  const tasks = await call.bounded((signal) => call.scope.tasks(host, { signal }));
  const ended = tasks.filter(({ running }) => !running);
  const leftOut = new Set(ended.slice(0, -MAX_LISTED));
  return {
    host,
    result: tasks
      .filter((task) => !leftOut.has(task))
      .map((task) =>
        summaryOf({ ...task, label: task.label.slice(0, MAX_LISTED_COMMAND_CHARS).toWellFormed() }),
      ),
    next_step: adviceOf(
      leftOut.size > 0 && `${leftOut.size} older tasks that have ended are left out: ask by pid.`,
    ),
  };
}

function summaryOf({ pid, running, exitCode, label, startedAt }: Task) {
  const status = running ? ('running' as const) : ('exited' as const);
  return { status, pid, running, exit_code: exitCode, command: label, start_time: isoTime(startedAt) };
}

function noSuchTask(pid: number): string {
  return `No task on this host has the pid ${pid}. ssh_task_status without pid lists them.`;
}
