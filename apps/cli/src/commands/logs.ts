import type { StreamName } from '@longshell/runtime';
import { type Command, Option } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import { EXIT } from '../exit-codes.ts';
import { printText } from '../show/commands.ts';
import { notify, printJson } from '../show/print.ts';
import { type CommonFlags, examples, withCommonFlags } from './flags.ts';
import { parseHandle, wholeNumber } from './values.ts';

interface LogsFlags extends CommonFlags {
  readonly follow?: boolean;
  readonly lines?: number;
  readonly stream?: StreamName;
  readonly fromLine?: number;
  readonly pattern?: string;
  readonly context?: number;
}

/** Adds `logs`. */
export function addLogs(program: Command): void {
  const command = program
    .command('logs')
    .description("print a command's output: its stdout on stdout, and its stderr on stderr")
    .argument('<id>', 'its handle', parseHandle)
    .addOption(
      new Option('-f, --follow', 'go on until it ends; Ctrl-C leaves it running').conflicts([
        'json',
        'pattern',
        'fromLine',
      ]),
    )
    .option(
      '-n, --lines <count>',
      'only the last lines; with --pattern or --from-line, the most to show',
      wholeNumber(0),
    )
    .addOption(new Option('--stream <name>', 'only this stream').choices(['stdout', 'stderr']))
    .option('--from-line <number>', 'a page of stdout, or of --stream, from this line on', wholeNumber(1))
    .option('--pattern <regex>', 'only the lines of stdout, or of --stream, that match; fails without any')
    .option('-C, --context <count>', 'lines around each match', wholeNumber(0));
  withCommonFlags(command)
    .addHelpText(
      'after',
      examples`
  longshell logs -f -n 20 $id
  longshell logs $id --pattern '(?i)error' -C 2`,
    )
    .action((id: number, flags: LogsFlags) => {
      const asText = flags.json || flags.pattern !== undefined || flags.fromLine !== undefined;
      return asText ? printPage(id, flags) : printBytes(id, flags);
    });
}

async function printBytes(id: number, { config, follow, lines, stream }: LogsFlags): Promise<void> {
  const { error } = await new DaemonClient(config).callHolder('logs', { id, follow, lines, stream });
  if (!error) return;
  notify(error);
  process.exitCode = EXIT.failed;
}

async function printPage(id: number, flags: LogsFlags): Promise<void> {
  const { stream, lines, fromLine, pattern, context } = flags;
  const page = await new DaemonClient(flags.config).callHolder('output', {
    id,
    stream,
    lines,
    from_line: fromLine,
    pattern,
    context,
  });
  if (pattern !== undefined && page.result.length === 0) process.exitCode = EXIT.failed;
  if (flags.json) return printJson(page);
  const { result, line_numbers: numbers, next_line: next, dropped, cut_bytes: cut } = page;
  for (const [index, line] of result.entries()) printText(numbers ? `${numbers[index]}:${line}` : line);
  if (cut) notify(`${cut} bytes of a long line are left out.`);
  if (dropped) notify(`${dropped.lines} lines (${dropped.bytes} bytes) are no longer kept.`);
  if (next !== null) notify(`There is more: go on with --from-line ${next}.`);
}
