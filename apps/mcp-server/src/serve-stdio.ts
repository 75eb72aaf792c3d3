import { setImmediate as nextTurn } from 'node:timers/promises';
import { createLongshell } from '@longshell/runtime';
import { LineTransport } from './line-transport.ts';
import { createMcpServer, type McpServerOptions } from './server.ts';

const ENDING_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT'] as const;

/** What `serveStdio` takes. */
export interface StdioOptions extends McpServerOptions {
  /** Default: the user's own config file, if they have one. */
  readonly config?: string;
  /** The only hosts to reach: names, `@groups` or `user@address[:port]`. Default, or empty: all. */
  readonly hosts?: readonly string[];
}

/**
 * Serves MCP on this process's stdin and stdout, with an engine of its own. Resolves after an orderly
 * shutdown, which follows the end of stdin, or TERM, HUP or INT.
 */
export async function serveStdio({ config, hosts, ...options }: StdioOptions = {}): Promise<void> {
  const longshell = createLongshell({ config: config || true });
  const server = createMcpServer(hosts?.length ? longshell.scope({ hosts }) : longshell, options);
  const { promise: ending, resolve: end } = Promise.withResolvers<unknown>();
  for (const signal of ENDING_SIGNALS) process.on(signal, end);
  process.stdin.on('end', end).on('error', end);
  process.stdout.on('error', end);
  await server.connect(new LineTransport(process.stdin, process.stdout));

  await ending;
  // The engine first, so that the calls still open can say what became of their commands.
  await nextTurn();
  await longshell.close();
  await nextTurn();
  await server.close();
  for (const signal of ENDING_SIGNALS) process.off(signal, end);
}
