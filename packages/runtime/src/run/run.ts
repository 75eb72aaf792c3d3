import {
  type Command,
  headAndTail,
  type OutputLog,
  type RunStatus,
  runStatusOf,
  ShellError,
} from '@longshell/core';
import { checkDurations } from '../check-options.ts';
import { cancellationOf, type HostAccess } from '../hosts/host-access.ts';
import type { RunOptions } from './options.ts';
import type { Holder } from './roster.ts';
import { killOnAbort, startCommand } from './start.ts';

/** How a run came out. Every outcome of the command is a result: only a bad request throws. */
export type RunResult = RunReport &
  (
    | {
        readonly status: Exclude<RunStatus, 'busy'>;
        /** The handle. */
        readonly id: number;
        /** To wait again, read on or kill it. */
        readonly command: Command;
      }
    | { readonly status: 'busy'; readonly id?: undefined; readonly command?: undefined }
  );

/** What is known of a command when the wait for it ends. */
export interface RunReport {
  /** `null` unless the code was seen. */
  readonly exitCode: number | null;
  /** The text that is kept: without terminal escapes, with LF for CRLF, and with secrets masked. */
  readonly stdout: string;
  readonly stderr: string;
  /** Bytes dropped from the middle of both streams, where a line in the text marks the place. */
  readonly omittedBytes: number;
  readonly stillRunning: boolean;
  /** The line that `waitFor` matched. */
  readonly matched?: string;
  /** With `input_needed`, the line that the terminal is waiting on. */
  readonly prompt?: string;
  /** Why it never ran, or why its outcome can't be trusted. */
  readonly error?: ShellError;
}

/** Starts a command, waits as `options` say, and leaves it to the engine if it is still running then. */
export async function runCommand(
  access: HostAccess,
  holder: Holder,
  text: string,
  options: RunOptions,
): Promise<RunResult> {
  const { ioTimeoutMs, waitTimeoutMs, waitFor, signal } = options;
  const { matcher, secrets } = access.services;
  if (signal?.aborted) throw cancellationOf(signal);
  checkDurations({ ioTimeoutMs, waitTimeoutMs });
  if (waitFor !== undefined) matcher.check(waitFor);
  let command: Command;
  try {
    command = startCommand(access, holder, text, { ...options, signal: undefined });
  } catch (error) {
    if (!(error instanceof ShellError && error.code === 'busy')) throw error;
    return {
      status: 'busy',
      exitCode: null,
      stdout: '',
      stderr: '',
      omittedBytes: 0,
      stillRunning: false,
      error,
    };
  }

  const waited = await command.attend({ ioTimeoutMs, waitTimeoutMs, waitFor, signal });
  const killed = waited.reason === 'cancelled' ? await command.kill() : undefined;
  if (!command.outcome) killOnAbort(command, killed ? undefined : signal);
  const stdout = textOf(command.stdout, secrets.maskable());
  const stderr = textOf(command.stderr, secrets.maskable());
  const status = runStatusOf(waited, command.outcome);
  return {
    status: status === 'busy' ? 'error' : status,
    id: command.id,
    command,
    exitCode: command.exitCode,
    stdout: stdout.text,
    stderr: stderr.text,
    omittedBytes: stdout.omittedBytes + stderr.omittedBytes,
    stillRunning: !command.outcome,
    matched: waited.matched,
    prompt: waited.prompt,
    error: waited.error ?? command.error ?? killed?.error ?? command.linkError,
  };
}

function textOf(log: OutputLog, secrets: readonly string[]): { text: string; omittedBytes: number } {
  if (log.length === 0) return { text: '', omittedBytes: 0 };
  const { head, tail, omitted } = headAndTail(log, {
    fromOffset: 0,
    maxChars: Number.MAX_SAFE_INTEGER,
    secrets,
  });
  if (omitted.bytes === 0) return { text: head, omittedBytes: 0 };
  const lineBreak = head === '' || head.endsWith('\n') ? '' : '\n';
  return {
    text: `${head}${lineBreak}[${omitted.bytes} bytes omitted]\n${tail}`,
    omittedBytes: omitted.bytes,
  };
}
