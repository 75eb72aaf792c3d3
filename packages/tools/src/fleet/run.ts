import { addAbortListener } from 'node:events';
import type { FleetReport } from '@longshell/runtime';
import * as z from 'zod';
import { commandFields, msOf, seconds, startOptionsOf, waitForField } from '../fields.ts';
import { handedOffReply, runAsJob } from '../job.ts';
import { adviceOf, nextStep } from '../replies.ts';
import { DEFAULT_LINES } from '../streams.ts';
import { DESTROYS, defineTool } from '../tool.ts';
import { entriesOf, entrySchema } from './entries.ts';

/** What a reply holds beside its entries. */
const FRAME_CHARS = 700;

const reply = z.lazy(() =>
  z.union([
    z.object({
      status: z.enum(['success', 'command_failed']).describe('`success` only if every host succeeded'),
      counts: z.record(z.string(), z.int()).describe('How many hosts have each status'),
      result: z
        .array(entrySchema())
        .describe('One entry for each distinct outcome, the smallest group first'),
      next_step: nextStep().optional(),
    }),
    handedOffReply,
  ]),
);

/** The reply of `ssh_fleet_run`. */
export type FleetReply = z.output<typeof reply>;

export const runFleet = defineTool({
  name: 'ssh_fleet_run',
  group: 'fleet',
  annotations: DESTROYS,
  description:
    'Run one command on many hosts. Hosts with the same outcome are merged, and the odd ones come first. Options are as in ssh_cmd_run, and each timeout starts with its host. Set runtime_timeout to end hosts that hang.',
  input: {
    hosts: z.array(z.string()).describe('Names, @groups or globs'),
    ...commandFields,
    concurrency: z.int().min(1).default(64),
    max_failures: z.int().min(0).optional().describe('Skip unstarted hosts once this many have failed'),
    io_timeout: seconds.default(60),
    wait_timeout: seconds.optional(),
    runtime_timeout: seconds.optional(),
    wait_for: waitForField,
    stdin: z.string().optional(),
    lines: z.int().min(0).default(DEFAULT_LINES),
  },
  reply,
  async run(args, call): Promise<FleetReply> {
    const killing = new AbortController();
    const fleet = call.scope.startFleet(args.hosts, args.command, {
      ...startOptionsOf(args),
      concurrency: args.concurrency,
      maxFailures: args.max_failures,
      ioTimeoutMs: msOf(args.io_timeout || undefined),
      waitTimeoutMs: msOf(args.wait_timeout),
      waitFor: args.wait_for,
      signal: killing.signal,
    });
    const fieldsOf = ({ counts, groups }: FleetReport) => ({
      counts,
      result: entriesOf(groups, args.lines, call.scope.limits.replyCharacters - FRAME_CHARS),
    });

    let handedOff = false;
    const replying = runAsJob(call, {
      progress: () => fieldsOf(fleet.report()),
      survives: () => fleet.report().groups.some((group) => group.stillRunning),
      async run(stop) {
        // As with one command, cancelling the call leaves what runs. Only ssh_cmd_kill kills.
        using _stopping = addAbortListener(stop, () => (handedOff ? killing.abort() : fleet.skipRest()));
        const report = await fleet.done;
        const fields = fieldsOf(report);
        const status = report.ok ? ('success' as const) : ('command_failed' as const);
        return { status, ...fields, next_step: adviceOn(report, fields.result) };
      },
    });
    call.describeProgress = () =>
      Object.entries(fleet.counts())
        .map(([status, count]) => `${count} ${status}`)
        .join(', ');
    return replying.finally(() => (handedOff = true));
  },
});

function adviceOn({ groups }: FleetReport, entries: ReturnType<typeof entriesOf>): string | undefined {
  return adviceOf(
    groups.some((group) => group.stillRunning) &&
      'Some hosts are STILL RUNNING it: pass their ids to ssh_cmd_check_status or ssh_cmd_kill.',
    entries.some((entry) => entry.omitted_bytes) &&
      "Earlier output is left out: ssh_cmd_output reads it by an entry's id.",
    entries.some((entry) => entry.distinct_outputs ?? entry.more_hosts) &&
      'Not all hosts and outputs fit: ssh_cmd_history with host and include_output shows any one.',
  );
}
