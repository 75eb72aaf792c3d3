import { parseArgs } from 'node:util';
import { ShellError } from '@longshell/runtime';
import manifest from '../package.json' with { type: 'json' };
import { SERVER_FLAGS, SERVER_FLAGS_HELP, serverOptionsOf } from './flags.ts';
import { type StdioOptions, serveStdio } from './serve-stdio.ts';

const USAGE_EXIT_CODE = 2;

const HELP = `Usage: longshell-mcp [options]

Serves longshell's tools to an MCP client on stdin and stdout.

${SERVER_FLAGS_HELP}
  --version
  -h, --help`;

/** Runs `longshell-mcp` and resolves to its exit code. */
export async function main(args: string[]): Promise<number> {
  let wanted: StdioOptions | string;
  try {
    wanted = readFlags(args);
  } catch (error) {
    console.error(`longshell-mcp: ${ShellError.from(error).message}\nSee longshell-mcp --help.`);
    return USAGE_EXIT_CODE;
  }
  if (typeof wanted === 'string') console.log(wanted);
  else await serveStdio(wanted);
  return 0;
}

/** What to serve, or a text to print instead. */
function readFlags(args: string[]): StdioOptions | string {
  const { values } = parseArgs({
    args,
    options: {
      ...SERVER_FLAGS,
      version: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return HELP;
  if (values.version) return manifest.version;
  return serverOptionsOf(values);
}
