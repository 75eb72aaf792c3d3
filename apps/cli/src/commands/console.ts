import type { Command } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import { print, printJson } from '../show/print.ts';
import { type CommonFlags, examples, withCommonFlags } from './flags.ts';
import { wholeNumber } from './values.ts';

interface ConsoleFlags extends CommonFlags {
  readonly port?: number;
  readonly open: boolean;
}

/** Adds `console`. */
export function addConsole(program: Command): void {
  const command = program
    .command('console')
    .description('open a live view of the commands in a browser, where questions can be answered too')
    .option('--port <port>', 'listen on this port of 127.0.0.1 (default: a free one)', wholeNumber(0, 65_535))
    .option('--no-open', 'only print the link, which signs in once');
  withCommonFlags(command)
    .addHelpText(
      'after',
      examples`
  longshell console
  longshell console --port 7428 --no-open     to reach it through ssh -L`,
    )
    .action(async ({ config, json, port, open }: ConsoleFlags) => {
      const url = await new DaemonClient(config).call('console', { port });
      if (json) return printJson({ url });
      print(url);
      // Where there is no browser, the link above is all that is needed.
      if (open) await (await import('open')).default(url).catch(() => {});
    });
}
