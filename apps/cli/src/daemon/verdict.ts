import { type Command, type RunStatus, runStatusOf, type WaitResult } from '@longshell/runtime';
import { EXIT } from '../exit-codes.ts';

/** What a script learns from a wait. */
export interface Verdict {
  readonly status: RunStatus;
  readonly exitCode: number;
  /** For stderr, when the exit code is ours and not the command's. */
  readonly notice?: string;
}

/** The verdict on a wait that has ended. With `waitFor`, the match is what counts as success. */
export function verdictOf(command: Command, waited: WaitResult, waitFor?: string): Verdict {
  const { id, outcome, error, exitCode } = command;
  const status = runStatusOf(waited, outcome);
  const verdict = (code: number, notice?: string) => ({ status, exitCode: code, notice });
  const handle = `still running as ${id}. Follow it with \`longshell logs -f ${id}\`, or end it with \`longshell kill ${id}\`.`;

  if (waited.matched !== undefined) return verdict(EXIT.ok, outcome ? undefined : `Matched, and ${handle}`);
  if (status === 'runtime_timeout') {
    const ending = outcome
      ? 'was killed'
      : `is being killed, which is not confirmed: see \`longshell status ${id}\``;
    return verdict(EXIT.runtimeTimeout, `The command reached its runtime timeout and ${ending}.`);
  }
  if (!outcome) {
    const cause = status === 'io_timeout' ? 'No output for a while' : 'The wait is over';
    return verdict(EXIT.stillRunning, `${cause}, and the command is ${handle}`);
  }
  if (outcome.kind === 'not_started') return verdict(EXIT.neverRan, error?.message);
  if (outcome.kind === 'killed') {
    return verdict(
      EXIT.killed,
      `The command was killed${outcome.reason === 'shutdown' ? ' as the daemon stopped' : ''}.`,
    );
  }
  if (error || exitCode === null) return verdict(exitCode || EXIT.unknown, error?.message);
  if (waitFor === undefined) return verdict(exitCode);
  return verdict(exitCode || EXIT.failed, 'The command ended, and no line matched --wait-for.');
}
