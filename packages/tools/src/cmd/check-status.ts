import type { Command, WaitOptions } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from '../call.ts';
import { unknownHandle } from '../caller.ts';
import { handleField, inputBytes, seconds, waitForField } from '../fields.ts';
import { REFUSALS } from '../replies.ts';
import { DEFAULT_LINES, reportProgress } from '../streams.ts';
import { DESTROYS, defineTool, READS } from '../tool.ts';
import { stateFields, stateOf, statusOf } from './command-state.ts';

/** Output has settled once it pauses for this long. */
const SETTLE_MS = 400;

const reply = z.lazy(() =>
  z.looseObject({
    ...z.object(stateFields()).partial().shape,
    status: z.enum([
      'running',
      'completed',
      'killed',
      'unknown_still_running',
      'completed_exit_code_unknown',
      'not_found',
      ...REFUSALS,
    ]),
    outcome: z.string().optional().describe('For a transfer or fleet run that has ended: its own status'),
  }),
);

/** The reply of `ssh_cmd_check_status` and `ssh_cmd_input`. */
export type StatusReply = z.output<typeof reply>;

export const checkStatus = defineTool({
  name: 'ssh_cmd_check_status',
  group: 'cmd',
  annotations: READS,
  description:
    'Wait for a command, task, transfer or fleet run by its id. Returns the moment it ends or wait_for matches, so prefer one long wait_seconds to polling. Gives status, exit_code, and the output that is new since the last reply.',
  input: { handle_id: handleField, wait_seconds: seconds.default(5), wait_for: waitForField },
  reply,
  async run({ handle_id: id, wait_seconds, wait_for }, call): Promise<StatusReply> {
    const job = call.caller.jobs.get(id);
    if (job) {
      await call.race(job.ended, wait_seconds * 1000);
      return job.report(id);
    }
    const command = call.scope.command(id);
    if (!command) return { status: 'not_found', id, next_step: unknownHandle(id) };
    return statusAfter(command, { waitTimeoutMs: wait_seconds * 1000, waitFor: wait_for }, call);
  },
});

export const input = defineTool({
  name: 'ssh_cmd_input',
  group: 'cmd',
  annotations: DESTROYS,
  description:
    'Type into a command started with pty. Returns its new output once that settles, or once wait_for matches.',
  input: {
    handle_id: handleField,
    text: z.string().default('').describe('Sent as is: end with \\n for Enter; \\u0003 is Ctrl-C'),
    eof: z.boolean().optional().describe('Then send end of input (Ctrl-D)'),
    wait_seconds: seconds.default(5),
    wait_for: waitForField,
  },
  reply,
  async run({ handle_id, text, eof, wait_seconds, wait_for }, call) {
    const command = call.caller.command(handle_id);
    call.host(command.host);
    if (wait_for !== undefined) call.scope.matcher.check(wait_for);
    const typed = inputBytes('text', text, call);
    const keys = eof ? command.withEndOfInput(typed) : typed;
    await call.bounded((signal) => call.scope.type(command, keys, { signal }));
    const settleMs = wait_for === undefined ? SETTLE_MS : undefined;
    return statusAfter(command, { waitTimeoutMs: wait_seconds * 1000, waitFor: wait_for, settleMs }, call);
  },
});

async function statusAfter(command: Command, options: WaitOptions, call: Call): Promise<StatusReply> {
  call.host(command.host);
  reportProgress(command, call);
  const from = call.caller.cursor(command);
  const waited = await command.wait({ ...options, from, maxWaitMs: call.remainingMs, signal: call.signal });
  if (waited.error) throw waited.error;
  return { status: statusOf(command), ...stateOf(command, waited, DEFAULT_LINES, call) };
}
