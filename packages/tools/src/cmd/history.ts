import { pageLines } from '@longshell/core';
import type { Command } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from '../call.ts';
import { isoTime, nextStep } from '../replies.ts';
import { DESTROYS, defineTool, READS } from '../tool.ts';
import { statusOf } from './command-state.ts';

const MAX_REFRESHED_TASKS = 32;
const REFRESH_MS = 2_000;

const reply = z.lazy(() =>
  z.object({
    result: z.array(
      z.object({
        id: z.int(),
        host: z.string(),
        command: z.string(),
        status: z.string().describe('As ssh_cmd_check_status gives it'),
        exit_code: z.int().nullable(),
        start_time: z.string().nullable(),
        end_time: z.string().nullable(),
        pid: z.int().nullable(),
        output: z.array(z.string()).optional().describe('The last lines of stdout, without their endings'),
      }),
    ),
    omitted_entries: z.int().optional().describe('Older entries that did not fit'),
    next_step: nextStep().optional(),
  }),
);

/** The reply of `ssh_cmd_history`. */
export type HistoryReply = z.output<typeof reply>;

export const history = defineTool({
  name: 'ssh_cmd_history',
  group: 'cmd',
  annotations: READS,
  description: 'List your running and finished commands with their ids, oldest first.',
  input: {
    limit: z.int().min(1).optional().describe('Only the newest N'),
    reverse: z.boolean().optional(),
    pattern: z.string().optional().describe('Substring of the command'),
    host: z.string().optional().describe('Default: all'),
    include_output: z.boolean().optional(),
    output_lines: z.int().min(0).default(3),
  },
  reply,
  async run({ limit = Infinity, reverse, pattern = '', host, include_output, output_lines }, call) {
    const wanted = call.scope
      .history()
      .filter((command) => command.label.includes(pattern) && (host ?? command.host) === command.host)
      .slice(-limit);
    await refreshTasks(wanted, call);
    const { view } = call;
    const entries = [];
    let room = view.maxChars;
    for (const command of wanted.toReversed()) {
      const output = include_output ? lastOutput(command, output_lines, view) : undefined;
      const entry = { ...historyEntryOf(command), ...(output && { output }) };
      room -= JSON.stringify(entry).length;
      if (room < 0 && entries.length > 0) break;
      entries.push(entry);
    }
    const result = reverse ? entries : entries.reverse();
    if (entries.length === wanted.length) return { result };
    const next_step =
      'Older entries did not fit. Narrow the list with pattern or host, or ask for less output.';
    return { result, omitted_entries: wanted.length - entries.length, next_step };
  },
});

export const clearHistory = defineTool({
  name: 'ssh_cmd_clear_history',
  group: 'cmd',
  annotations: DESTROYS,
  description: 'Forget finished commands and wipe their output. Running ones stay.',
  input: {},
  reply: z.lazy(() => z.object({ cleared_entries: z.int() })),
  run(_, { scope, caller }) {
    for (const [id, job] of caller.jobs) if (job.status !== 'running') caller.jobs.delete(id);
    return { cleared_entries: scope.clearHistory() };
  },
});

/** The engine hears of a task only when it asks. A silent host delays the list for a moment at most. */
async function refreshTasks(commands: readonly Command[], call: Call): Promise<void> {
  const tasks = commands
    .filter(({ kind, outcome }) => kind === 'task' && !outcome)
    .slice(-MAX_REFRESHED_TASKS);
  await Promise.all(tasks.map((task) => task.refresh(Math.min(REFRESH_MS, call.remainingMs))));
}

/** A command as `ssh_cmd_history` lists it. */
export function historyEntryOf(command: Command) {
  return {
    id: command.id,
    host: command.host,
    command: command.label,
    status: statusOf(command),
    exit_code: command.exitCode,
    start_time: isoTime(command.startedAt),
    end_time: isoTime(command.endedAt),
    pid: command.pid ?? null,
  };
}

/** A tenth of the budget, so that one huge line doesn't push out the other entries. */
function lastOutput({ stdout }: Command, lines: number, { maxChars, secrets }: Call['view']): string[] {
  const page = pageLines(stdout, { lines, maxChars: Math.floor(maxChars / 10), secrets });
  return page.lines.map((line) => line.replace(/\n$/, ''));
}
