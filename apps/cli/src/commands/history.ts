import type { Command } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import type { HistoryEntry, HistoryFilter } from '../daemon/history.ts';
import { ago, duration, statusCell } from '../show/commands.ts';
import { print, printJson } from '../show/print.ts';
import { printTable } from '../show/table.ts';
import { type CommonFlags, examples, withCommonFlags } from './flags.ts';
import { wholeNumber } from './values.ts';

interface ListFlags extends CommonFlags, HistoryFilter {
  readonly limit?: number;
  readonly reverse?: boolean;
  readonly quiet?: boolean;
  readonly clear?: boolean;
}

/** Adds `ps` and `history`. */
export function addHistory(program: Command): void {
  const listing = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .option('-H, --host <host>', 'only those on this host')
      .option('--pattern <text>', 'only those whose command holds this text')
      .option('-q, --quiet', 'print only the handles');

  withCommonFlags(listing('ps', 'list the running commands'))
    .addHelpText(
      'after',
      examples`
  longshell ps -H prod
  longshell ps -q --pattern rsync | xargs longshell kill`,
    )
    .action((flags: ListFlags) => list({ ...flags, running: true }));

  const history = listing('history', 'list running and finished commands, oldest first')
    .option('-n, --limit <count>', 'only the newest', wholeNumber(1))
    .option('-r, --reverse', 'newest first')
    .option('--clear', 'forget the finished ones that would be listed, and wipe their output');
  withCommonFlags(history)
    .addHelpText(
      'after',
      examples`
  longshell history -n 10
  longshell history --json | jq '.result[] | select(.exit_code != 0)'`,
    )
    .action((flags: ListFlags) => (flags.clear ? clear(flags) : list(flags)));
}

async function list(flags: ListFlags): Promise<void> {
  const result = await entries(flags);
  if (flags.reverse) result.reverse();
  if (flags.json) return printJson({ result });
  if (flags.quiet) return print(...result.map(({ id }) => String(id)));
  const rows = result.map((entry) => {
    const { id, host, pid, start_time, end_time, command } = entry;
    return [id, host, pid, statusCell(entry), ago(start_time), duration(start_time, end_time), command];
  });
  await printTable(rows, ['ID', 'HOST', 'PID', 'STATUS', 'STARTED', 'TIME', 'COMMAND']);
}

async function clear(flags: ListFlags): Promise<void> {
  const ids = (await entries(flags)).map(({ id }) => id);
  const counts = await Array.fromAsync(new DaemonClient(flags.config).callEach('forget', { ids }));
  const cleared = counts.reduce((sum, count) => sum + count, 0);
  if (flags.json) printJson({ cleared_entries: cleared });
  else print(`Finished commands forgotten: ${cleared}.`);
}

async function entries({
  config,
  running,
  host,
  pattern,
  limit = Infinity,
}: ListFlags): Promise<HistoryEntry[]> {
  const lists = await Array.fromAsync(
    new DaemonClient(config).callEach('history', { running, host, pattern }),
  );
  return lists
    .flat()
    .sort((a, b) => String(a.start_time).localeCompare(String(b.start_time)))
    .slice(-limit);
}
