import {
  type HostProcess,
  ShellError,
  type StartRequest,
  sleep,
  unlessAborted,
  withinTime,
} from '@longshell/core';
import { refusalError } from '../wire/refusal.ts';
import { StdinPump } from '../wire/stdin-pump.ts';
import { SETTLE_MS } from './launcher.ts';
import type { Launchers } from './launchers.ts';
import type { PosixHost } from './posix-host.ts';
import { PosixProcess, watchdogSeconds } from './posix-process.ts';
import { commandLine, type Whereabouts } from './record.ts';
import { requestLine } from './request.ts';

const TRIES = 5;
const SETTLE_PAUSE_MS = 500;

/** Starts a command at most once: a request is sent again only when the host has said that it did not run. */
export async function start(
  host: PosixHost,
  launchers: Launchers,
  asked: StartRequest,
  signal: AbortSignal,
): Promise<HostProcess> {
  const { name, clock, shell } = host.options;
  const request = withoutUnwantedLogs(asked, host);
  const { stdin, pty, task, deadlineMs, sudo = false } = request;
  const mode = task ? 'task' : pty ? 'terminal' : stdin ? 'stdin' : 'plain';
  const pool = launchers.pool(sudo);
  const startedAt = clock.wallTime();
  let spool = !pty && (launchers.spool || task !== undefined);

  for (let tries = 1; tries <= TRIES; tries++) {
    const demand = request.oneOff ? 'unlikely' : 'likely';
    const { launcher, spare } = await pool.take(
      { purpose: 'work', spool, pty, unused: Boolean(task), demand },
      signal,
    );
    if (signal.aborted || (task && !launcher.folder)) {
      pool.give(launcher);
      signal.throwIfAborted();
      throw new ShellError(
        'host_failure',
        `A task needs a record on ${name}, but the temp folder there can't be written. Free some space, or set TMPDIR for the account.`,
      );
    }
    const round = launcher.run({
      mode,
      checkStartup: spare && launcher.startup !== '',
      record: (where) => commandLine(where, request.label, startedAt),
      line: requestLine(request, {
        shell,
        watchdogSeconds: deadlineMs === undefined ? 0 : watchdogSeconds(deadlineMs - clock.now()),
      }),
    });

    // A list can be sent again, so it need not wait a round trip to hear that the command has started.
    const pump = stdin && new StdinPump(launcher.input());
    const feed = () => void pump?.run(stdin ?? []);
    if (Array.isArray(stdin)) feed();
    const admission = await round.admission;
    if (admission.kind === 'started' && !Array.isArray(stdin)) feed();

    const abandon = () => {
      pump?.stop();
      launcher.drop();
      launchers.release(launcher);
    };
    if (admission.kind === 'refused' || admission.kind === 'declined') {
      // Stdin that is on its way would stand in front of a `quit`.
      if (pump) abandon();
      else pool.retire(launcher);
      if (admission.kind === 'refused') throw refusalError(admission.reason, request, name);
      if (admission.reason === 'stale') pool.retireIdle();
      if (admission.reason === 'unwritable') spool = false;
    } else if (admission.kind === 'lost' && (await neverArrived(host, launchers, round.where, signal))) {
      abandon();
    } else {
      if (task) launcher.drop();
      return new PosixProcess(host, launchers, round.where, {
        launcher,
        round,
        stdin: pump,
        terminal: Boolean(pty),
      });
    }
  }
  throw new ShellError(
    'host_failure',
    `${name} did not take the command in ${TRIES} tries, so it never ran. Run \`longshell doctor ${name}\`.`,
  );
}

/** True only when the host has proved it. Without an answer the command counts as running, until following it tells. */
async function neverArrived(
  host: PosixHost,
  launchers: Launchers,
  where: Whereabouts,
  signal: AbortSignal,
): Promise<boolean> {
  const { clock } = host.options;
  if (!where.folder) return false;
  const ask = async (limit: AbortSignal) => {
    const either = AbortSignal.any([limit, signal]);
    for (;;) {
      try {
        return await launchers.errand(
          ['admitted', where.folder, where.round],
          { sudo: where.sudo, purpose: 'control' },
          either,
        );
      } catch (error) {
        if (either.aborted || !ShellError.from(error).isLinkFault) throw error;
        await sleep(clock, SETTLE_PAUSE_MS, either);
      }
    }
  };
  const answer = await unlessAborted(withinTime(clock, SETTLE_MS, ask), signal).catch(() => '');
  return answer === 'never\n';
}

/** With `spool = false` no output may reach the host's disk, except in logs that the caller named. */
function withoutUnwantedLogs(request: StartRequest, { options }: PosixHost): StartRequest {
  if (!request.task || options.spool !== false) return request;
  const { stdoutLog = '/dev/null', stderrLog = '/dev/null' } = request.task;
  return { ...request, task: { stdoutLog, stderrLog } };
}
