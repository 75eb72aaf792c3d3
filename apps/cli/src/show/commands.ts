import type { KillReply, StatusReply } from '@longshell/tools';
import prettyMs from 'pretty-ms';
import { EXIT } from '../exit-codes.ts';
import { write } from './output.ts';
import { notify, print, printJson, styled } from './print.ts';
import { type Cell, state } from './table.ts';
import { visibleLines } from './visible.ts';

type Tails = Pick<StatusReply, 'output' | 'stderr' | 'omitted'>;

/** A status, or for a command that has exited, its code. */
export function statusCell({ status, exit_code }: { status: string; exit_code?: number | null }): Cell {
  return state(typeof exit_code === 'number' ? `exit ${exit_code}` : status);
}

/** How long something took, or has taken so far. */
export function duration(start: string | null | undefined, end?: string | null): Cell {
  if (!start) return undefined;
  return prettyMs(Math.max(0, (end ? Date.parse(end) : Date.now()) - Date.parse(start)), { unitCount: 2 });
}

/** How long ago something was. */
export function ago(time: string | null | undefined): Cell {
  return time && `${prettyMs(Math.max(1_000, Date.now() - Date.parse(time)), { compact: true })} ago`;
}

/** Text from a command, ended by a newline, on one of our streams. */
export function printText(text: string | undefined, stream: 'stdout' | 'stderr' = 'stdout'): void {
  if (text) void write(stream, visibleLines(text.endsWith('\n') ? text : `${text}\n`));
}

/** The last output of both streams, each under a title. */
export function printTails({ output, stderr, omitted }: Tails, id: number | undefined): void {
  for (const [name, text] of Object.entries({ stdout: output, stderr })) {
    if (text) print('', styled('bold', `${name}:`));
    printText(text);
  }
  if (omitted) print('', styled('dim', `Earlier output is left out: see \`longshell logs ${id}\`.`));
}

/** Says what came of a kill, and fails unless the command is gone. */
export function printKill(reply: KillReply, subject: string, json: boolean | undefined): void {
  const { result, survivors, force_kill_used: forced, error } = reply;
  const good = {
    killed: `was killed${forced ? ', by force' : ''}`,
    not_running: 'had already ended',
    already_exited: 'had already ended',
  };
  const bad = {
    failed_to_kill: `is still alive: ${survivors.join(', ')}`,
    invalid_pid: 'is nothing that longshell started there',
    error: `could not be killed. ${error}`,
  };
  const gone = result in good;
  if (!gone) process.exitCode = EXIT.failed;
  if (json) return printJson(reply);
  (gone ? print : notify)(`${subject} ${{ ...good, ...bad }[result]}${error ? '' : '.'}`);
}
