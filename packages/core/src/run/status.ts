import { ShellError } from '../errors.ts';
import type { Outcome } from './lifecycle.ts';
import type { WaitResult } from './wait.ts';

/** How a call that runs a command came out. */
export type RunStatus =
  | 'success'
  | 'command_failed'
  | 'cwd_not_found'
  | 'io_timeout'
  | 'wait_timeout'
  | 'runtime_timeout'
  | 'sudo_required'
  | 'busy'
  | 'error'
  | 'killed'
  | 'pattern_matched'
  | 'input_needed'
  | 'denied';

/** Where a command stands. */
export type CommandStatus =
  | 'running'
  | 'completed'
  | 'killed'
  | 'unknown_still_running'
  | 'completed_exit_code_unknown'
  | 'not_started';

/** The status of a run, from how its wait ended and the outcome if there is one. */
export function runStatusOf({ reason }: WaitResult, outcome: Outcome | undefined): RunStatus {
  if (reason === 'pattern_failed') return 'error';
  switch (outcome?.kind) {
    case undefined:
      return reason === 'ended' || reason === 'cancelled' || reason === 'settled' ? 'wait_timeout' : reason;
    case 'exited':
      if (outcome.expired) return 'runtime_timeout';
      if (outcome.code !== 0) return 'command_failed';
      return outcome.inputCut ? 'error' : 'success';
    case 'killed':
      return outcome.reason === 'runtime_timeout' ? 'runtime_timeout' : 'killed';
    case 'unknown':
      return 'error';
    case 'not_started':
      return refusalStatusOf(outcome.error);
  }
}

/** The status of a run that `error` kept from starting. */
export function refusalStatusOf({ code }: ShellError): RunStatus {
  return code === 'busy' || code === 'denied' || code === 'cwd_not_found' || code === 'sudo_required'
    ? code
    : 'error';
}

export function commandStatusOf(outcome: Outcome | undefined, blind: boolean): CommandStatus {
  if (!outcome) return blind ? 'unknown_still_running' : 'running';
  const statuses = {
    exited: 'completed',
    killed: 'killed',
    unknown: 'completed_exit_code_unknown',
    not_started: 'not_started',
  } as const;
  return statuses[outcome.kind];
}

export function errorOf(outcome: Outcome | undefined): ShellError | undefined {
  if (outcome?.kind === 'not_started') return outcome.error;
  if (outcome?.kind === 'unknown') {
    return new ShellError(
      'link_lost',
      `${outcome.reason} Check the command's effects before running it again.`,
    );
  }
  if (outcome?.kind === 'exited' && outcome.inputCut) {
    return new ShellError(
      'link_lost',
      "The command's stdin was cut short, so it may have seen only part of it.",
    );
  }
  if (outcome?.kind === 'exited' && outcome.outputCut) {
    return new ShellError(
      'host_failure',
      "The end of the command's output is missing: the host's temp folder was full. Free some space there.",
    );
  }
  return undefined;
}
