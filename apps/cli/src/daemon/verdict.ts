import { type Command, type RunStatus, runStatusOf, type WaitOptions } from '@longshell/runtime';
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
  const waited = await command[how]({ ...options, ignorePrompts: true });
  const { outcome } = command;
  const { matched, error: patternError } = waited;
  // A pattern that ran out of time counts as one that did not match.
  const status = runStatusOf(patternError ? { reason: 'cancelled' } : waited, outcome);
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
