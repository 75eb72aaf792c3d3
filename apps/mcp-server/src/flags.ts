import type { ParseArgsOptionsConfig, parseArgs } from 'node:util';
import { ShellError } from '@longshell/runtime';
import { parseToolGroups, TOOL_GROUPS } from '@longshell/tools';
import type { StdioOptions } from './serve-stdio.ts';
import { DEFAULT_MAX_WAIT_MS } from './server.ts';

/** The flags of every program that serves the tools, for `parseArgs`. */
export const SERVER_FLAGS = {
  config: { type: 'string' },
  host: { type: 'string', multiple: true },
  tools: { type: 'string', multiple: true },
  'max-wait': { type: 'string' },
} as const satisfies ParseArgsOptionsConfig;

/** The lines of a help text that explain `SERVER_FLAGS`. */
export const SERVER_FLAGS_HELP = `\
  --config FILE       Default: LONGSHELL_CONFIG, else longshell/config.toml in your config folder
  --host NAME         Reach only this name, @group or user@address[:port]; repeatable.
                      This machine is then out of reach unless you name local
  --tools GROUPS      List only these, with commas between: ${TOOL_GROUPS.join(',')}
  --max-wait SECONDS  Hand back a handle rather than block longer (default ${DEFAULT_MAX_WAIT_MS / 1000}; 0: no limit)`;

type Values = ReturnType<typeof parseArgs<{ options: typeof SERVER_FLAGS }>>['values'];

/** Turns the values of `SERVER_FLAGS` into options. Throws `invalid_argument` for a bad one. */
export function serverOptionsOf({ config, host, tools, 'max-wait': maxWait }: Values): StdioOptions {
  if (maxWait !== undefined && !/^\d+(\.\d+)?s?$/.test(maxWait)) {
    throw new ShellError('invalid_argument', '--max-wait takes a number of seconds, or 0 for no limit.');
  }
  return {
    config,
    hosts: host,
    groups: tools?.flatMap(parseToolGroups),
    maxWaitMs: maxWait === undefined ? undefined : Number.parseFloat(maxWait) * 1000,
  };
}
