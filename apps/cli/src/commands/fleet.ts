import { DaemonClient } from '../client/daemon-client.ts';
import { SignalRelay } from '../client/signal-relay.ts';
import type { FleetEntry } from '../daemon/fleet.ts';
import type { RunSettings } from '../daemon/run.ts';
import { type Ending, EXIT, exitCodeOf } from '../exit-codes.ts';
import { printText } from '../show/commands.ts';
import { notify, print, printJson, styled } from '../show/print.ts';
import { ProgressBar } from '../show/progress-bar.ts';
import { state } from '../show/table.ts';
import { visible } from '../show/visible.ts';
import type { RunFlags } from './run.ts';

/** `run` on several hosts. */
export async function runOnFleet(selectors: string[], settings: RunSettings, flags: RunFlags): Promise<void> {
  const { concurrency, maxFailures, detach, json } = flags;
  const prefix = flags.prefix && !json && !detach;
  const relay = new SignalRelay();
  const bar = new ProgressBar();
  // What is typed can't be meant for many hosts at once.
  const stdin = settings.stdin && !process.stdin.isTTY;
  const result = await new DaemonClient(flags.config).call(
    'fleet',
    { ...settings, stdin, selectors, concurrency, maxFailures, detach, prefix },
    {
      onAccepted: (send) => relay.start(send),
      onOutputLost: () => relay.stopCommand(),
      beforeMessage: () => bar.clear(),
      onProgress({ done, total = 1, failed }) {
        if (!prefix) bar.show(done / total, `${done} of ${total} hosts${failed ? `, ${failed} failed` : ''}`);
      },
    },
  );

  const codeOf = (entry: FleetEntry) => exitCodeOf(endingOf(entry, settings));
  if (json) printJson({ result });
  else if (detach) printHandles(result);
  // The odd ones last, where they stay on the screen.
  else if (!prefix) for (const entry of result.toReversed()) printGroup(entry);

  const unsaid = (entry: FleetEntry) => codeOf(entry) !== EXIT.ok || (prefix && entry.still_running);
  for (const entry of !json && (detach || prefix) ? result.filter(unsaid) : []) {
    notify([`${entry.hosts.join(', ')}: ${outcomeOf(entry)}.`, ...notesOn(entry, false)].join(' '));
  }
  process.exitCode = result.reduce((highest, entry) => Math.max(highest, codeOf(entry)), 0);
  await relay.finish();
}

function endingOf(
  { status, exit_code, matched, still_running, error_code }: FleetEntry,
  { wait }: RunSettings,
): Ending {
  return {
    status,
    exitCode: exit_code,
    stillRunning: still_running,
    neverRan: exit_code === null && error_code !== 'link_lost',
    matched: wait.waitFor === undefined ? undefined : matched !== undefined,
  };
}

function printGroup(entry: FleetEntry): void {
  const { hosts, output, stderr } = entry;
  const { text, style } = state(outcomeOf(entry));
  const count = hosts.length > 1 ? ` (${hosts.length})` : '';
  print(`${styled('bold', `── ${visible(hosts.join(', '))}${count}:`)} ${styled(style, text)}`);
  printText(output);
  printText(stderr, 'stderr');
  for (const note of notesOn(entry, true)) notify(note);
}

function printHandles(result: readonly FleetEntry[]): void {
  const running = result.filter(({ still_running, matched }) => still_running || matched !== undefined);
  print(
    ...running.flatMap(({ ids, hosts }) => ids.map((id, index) => `${id}\t${visible(hosts[index] ?? '')}`)),
  );
}

const outcomeOf = ({ status, exit_code }: FleetEntry) =>
  status === 'success' || status === 'command_failed' ? `exit ${exit_code}` : status;

function notesOn({ error, still_running, omitted_bytes, ids }: FleetEntry, merged: boolean): string[] {
  return [
    error,
    still_running && `Still running as ${ids.join(', ')}.`,
    merged &&
      omitted_bytes &&
      `The first ${omitted_bytes} bytes are left out: see \`longshell logs ${ids[0]}\`, or use --prefix.`,
  ].filter((note) => typeof note === 'string');
}
