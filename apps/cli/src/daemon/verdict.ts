import { type Command, type RunStatus, runStatusOf, ShellError, type WaitOptions } from '@longshell/runtime';
import { exitCodeOf } from '../exit-codes.ts';

/** What a script learns from a wait. */
export interface Verdict {
  readonly status: RunStatus;
  readonly exitCode: number;
  readonly matched?: string;
  /** For stderr, when the exit code is ours and not the command's. */
  readonly notice?: string;
}

/** Waits, and judges the command as it is at that moment. */
export async function judge(
  command: Command,
  how: 'attend' | 'wait',
  options: WaitOptions,
): Promise<Verdict> {
  let patternError: ShellError | undefined;
  // A pattern that runs out of time ends only the wait, and the caller must still get the handle.
  const waited = await command[how]({ ...options, ignorePrompts: true }).catch((cause: unknown) => {
    patternError = ShellError.from(cause);
    if (patternError.code === 'invalid_argument') throw patternError;
    return { reason: 'cancelled', matched: undefined } as const;
  });
  const { outcome } = command;
  const { matched } = waited;
  const status = runStatusOf(waited, outcome);
  const unmatched = options.waitFor !== undefined && matched === undefined;
  const exitCode = exitCodeOf({
    status,
    exitCode: command.exitCode,
    stillRunning: !outcome,
    neverRan: outcome?.kind === 'not_started',
    matched: options.waitFor === undefined ? undefined : !unmatched,
  });
  const notice = [patternError?.message, noticeOn(command, status, unmatched)].filter(Boolean).join(' ');
  return { status, exitCode, matched, notice: notice || undefined };
}

function noticeOn(
  { id, outcome, error }: Command,
  status: RunStatus,
  unmatched: boolean,
): string | undefined {
  if (status === 'runtime_timeout') {
    const ending = outcome
      ? 'was killed'
      : `is being killed, which is not confirmed: see \`longshell status ${id}\``;
    return `The command reached its runtime timeout and ${ending}.`;
  }
  if (!outcome) {
    const cause =
      status === 'pattern_matched'
        ? 'A line matched'
        : status === 'io_timeout'
          ? 'No output for a while'
          : 'The wait is over';
    return `${cause}, and the command is still running as ${id}. Follow it with \`longshell logs -f ${id}\`, or end it with \`longshell kill ${id}\`.`;
  }
  if (outcome.kind === 'killed')
    return `The command was killed${outcome.reason === 'shutdown' ? ' as the daemon stopped' : ''}.`;
  return error?.message ?? (unmatched ? 'The command ended, and no line matched --wait-for.' : undefined);
}
