import { parseArgs } from 'node:util';
import {
  SERVER_FLAGS,
  SERVER_FLAGS_HELP,
  type StdioOptions,
  serverOptionsOf,
  serveStdio,
} from '@longshell/mcp-server';
import { ShellError } from '@longshell/runtime';
import { EXIT } from '../exit-codes.ts';

const FLAGS = {
  ...SERVER_FLAGS,
  attach: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const HELP = `Usage: longshell mcp [options]

Serves longshell's tools to an MCP client on stdin and stdout.

${SERVER_FLAGS_HELP}
  --attach            Serve from the daemon, so that handles outlive the client's restarts,
                      and show in \`longshell ps\` and the console
  -h, --help

Examples:
  longshell mcp --host prod --host @staging
  longshell mcp --attach`;

/** Runs `longshell mcp` and resolves to its exit code. */
export async function mcp(args: string[]): Promise<number> {
  let exitCodeOnError: number = EXIT.usage;
  try {
    const { values } = parseArgs({ args, options: FLAGS });
    const options = serverOptionsOf(values);
    exitCodeOnError = EXIT.failed;
    if (values.help) console.log(HELP);
    else await (values.attach ? attach(options) : serveStdio(options));
    return EXIT.ok;
  } catch (error) {
    console.error(`longshell: ${ShellError.from(error).message}`);
    return exitCodeOnError;
  }
}

async function attach({ config, hosts, groups, maxWaitMs }: StdioOptions): Promise<void> {
  const { DaemonClient } = await import('../client/daemon-client.ts');
  await new DaemonClient(config).call('attach', { hosts, groups, maxWaitMs });
}
