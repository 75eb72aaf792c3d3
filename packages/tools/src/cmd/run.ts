import { runStatusOf } from '@longshell/runtime';
import * as z from 'zod';
import { commandFields, hostField, msOf, seconds, startOptionsOf, waitForField } from '../fields.ts';
import { DEFAULT_LINES, reportProgress } from '../streams.ts';
import { DESTROYS, defineTool } from '../tool.ts';
import { stateFields, stateOf } from './command-state.ts';

/** Wide, so that programs neither wrap nor cut the lines that a model reads. */
const TERMINAL = { columns: 200, rows: 50 };

const reply = z.lazy(() =>
  z.object({
    status: z.enum([
      'success',
      'command_failed',
      'cwd_not_found',
      'io_timeout',
      'wait_timeout',
      'runtime_timeout',
      'sudo_required',
      'busy',
      'error',
      'killed',
      'pattern_matched',
      'input_needed',
      'denied',
    ]),
    ...stateFields(),
  }),
);

/** The reply of `ssh_cmd_run`. */
export type RunReply = z.output<typeof reply>;

export const run = defineTool({
  name: 'ssh_cmd_run',
  group: 'cmd',
  annotations: DESTROYS,
  description:
    'Run a shell command on a host; returns status, exit_code and the last lines of output and stderr. Each call is a fresh shell: use cwd and env. Only runtime_timeout kills. Status io_timeout, wait_timeout, pattern_matched or input_needed means it is STILL RUNNING: do not rerun it, pass its id to ssh_cmd_check_status. So the defaults suit long commands too. Start a server with wait_for. No need for tail or grep: ssh_cmd_output searches the whole output.',
  input: {
    ...commandFields,
    host: hostField,
    io_timeout: seconds.default(60).describe('Return after this many silent seconds; 0: off'),
    wait_timeout: seconds.optional().describe('Return after this many seconds, silent or not'),
    runtime_timeout: seconds
      .optional()
      .describe('KILL after this many seconds; be generous. 0 lifts the 24 h ceiling'),
    wait_for: waitForField,
    stdin: z.string().optional(),
    pty: z
      .boolean()
      .optional()
      .describe('Give it a terminal, for prompts, REPLs or a lasting bash; see ssh_cmd_input'),
    lines: z.int().min(0).default(DEFAULT_LINES).describe('Last lines to show per stream'),
  },
  reply,
  onFailure: () => ({ started: 'no', exit_code: null, still_running: false }),
  async run(args, call) {
    const host = call.host(args.host);
    if (args.wait_for !== undefined) call.scope.matcher.check(args.wait_for);
    const command = call.scope.start(args.command, {
      ...startOptionsOf(args),
      host,
      pty: args.pty ? TERMINAL : undefined,
    });
    reportProgress(command, call);
    const waited = await command.attend({
      ioTimeoutMs: msOf(args.io_timeout || undefined),
      waitTimeoutMs: msOf(args.wait_timeout),
      maxWaitMs: call.remainingMs,
      waitFor: args.wait_for,
      signal: call.signal,
    });
    return { status: runStatusOf(waited, command.outcome), ...stateOf(command, waited, args.lines, call) };
  },
});
