import { parseArgs } from 'node:util';
import { ShellError } from '@longshell/runtime';
import { parseToolGroups, TOOL_GROUPS } from '@longshell/tools';
import manifest from '../package.json' with { type: 'json' };
import { type StdioOptions, serveStdio } from './serve-stdio.ts';
import { DEFAULT_MAX_WAIT_MS } from './server.ts';

const USAGE_EXIT_CODE = 2;

const HELP = `Usage: longshell-mcp [options]

Serves longshell's tools to an MCP client on stdin and stdout.

  --config FILE       Default: LONGSHELL_CONFIG, else longshell/config.toml in your config folder
  --host NAME         Reach only this name, @group or user@address[:port]; repeatable.
                      This machine is then out of reach unless you name local
  --tools GROUPS      List only these, with commas between: ${TOOL_GROUPS.join(',')}
  --max-wait SECONDS  Hand back a handle rather than block longer (default ${DEFAULT_MAX_WAIT_MS / 1000}; 0: no limit)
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
      config: { type: 'string' },
      host: { type: 'string', multiple: true },
      tools: { type: 'string', multiple: true },
      'max-wait': { type: 'string' },
      version: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return HELP;
  if (values.version) return manifest.version;
  const maxWait = values['max-wait'];
  if (maxWait !== undefined && !/^\d+(\.\d+)?s?$/.test(maxWait)) {
    throw new ShellError('invalid_argument', '--max-wait takes a number of seconds, or 0 for no limit.');
  }
  return {
    config: values.config,
    hosts: values.host,
    groups: values.tools?.flatMap(parseToolGroups),
    maxWaitMs: maxWait === undefined ? undefined : Number.parseFloat(maxWait) * 1000,
  };
}
