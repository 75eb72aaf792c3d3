import { type Command, ShellError, type WaitResult } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from '../call.ts';
import { adviceOf, errorFields, errorOf, failureOf, isoTime, nextStep } from '../replies.ts';
import { outputFields, takeUnread } from '../streams.ts';

const NOT_FOUND_EXIT_CODE = 127;

/** What runs and status checks both say of a command. */
export const stateFields = () => ({
  id: z.int().describe('The handle'),
  host: z.string(),
  pid: z.int().nullable(),
  exit_code: z.int().nullable().describe('null unless it was seen'),
  signal: z.string().nullable(),
  ...outputFields(),
  matched: z.string().optional().describe('The line that wait_for matched'),
  prompt: z.string().optional().describe('The unfinished line on which a pty command is quiet'),
  start_time: z.string().nullable(),
  end_time: z.string().nullable(),
  still_running: z.boolean(),
  ...errorFields(),
  started: z.enum(['no', 'yes', 'unknown']).optional().describe('With error: whether the command ran'),
  next_step: nextStep().optional(),
});

/** A command after a wait, as `stateFields`, with the output that the caller has not seen. */
export function stateOf(command: Command, waited: WaitResult, lines: number, call: Call) {
  const { outcome } = command;
  const error = waited.error ?? command.error;
  const unread = outcome?.kind === 'not_started' ? undefined : takeUnread(command, lines, call);
  const prompt = outcome ? undefined : (waited.prompt ?? command.prompt);
  return {
    id: command.id,
    host: command.host,
    pid: command.pid ?? null,
    exit_code: command.exitCode,
    signal: command.exitSignal,
    ...unread?.fields,
    matched: waited.matched,
    prompt,
    start_time: isoTime(command.startedAt),
    end_time: isoTime(command.endedAt),
    still_running: !outcome,
    ...errorOf(error),
    started: error && startedOf(command),
    next_step: adviceOf(outcome ? afterEnd(command) : whileRunning(command, waited, prompt), unread?.advice),
  };
}

/** Where a command stands. One that never started has the status that says why. */
export function statusOf({ status, error }: Command) {
  return status === 'not_started' ? failureOf(ShellError.from(error)).status : status;
}

function startedOf({ outcome, stdout, stderr }: Command): 'no' | 'yes' | 'unknown' {
  if (outcome?.kind === 'not_started') return 'no';
  return outcome?.kind === 'unknown' && stdout.length + stderr.length === 0 ? 'unknown' : 'yes';
}

function afterEnd({ exitCode }: Command): string | undefined {
  if (exitCode !== NOT_FOUND_EXIT_CODE) return undefined;
  return "127 means a program was not found. This is no login shell, so a PATH set in .profile doesn't apply: use the full path, or bash -lc '...'.";
}

function whileRunning(command: Command, { reason }: WaitResult, prompt: string | undefined): string {
  const handle = `handle_id=${command.id}`;
  const follow = `Wait with ssh_cmd_check_status(${handle}), or end it with ssh_cmd_kill.`;
  if (command.linkError) {
    return `The link to ${command.host} is down and being restored; don't run the command again. ${follow}`;
  }
  if (reason === 'runtime_timeout') return `It is being killed, which is not confirmed yet. ${follow}`;
  if (command.pid === undefined)
    return `Not started yet: still connecting, or waiting for approval. ${follow}`;
  if (prompt !== undefined)
    return `It seems to wait for input: answer with ssh_cmd_input(${handle}, text="...\\n").`;
  return `Still running. ${follow}`;
}
