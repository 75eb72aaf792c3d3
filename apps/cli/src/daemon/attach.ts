import { Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createMcpServer, LineTransport, type StdioOptions } from '@longshell/mcp-server';
import type { Session } from './session.ts';

/** What `mcp --attach` passes on of its flags. */
export type AttachInput = Pick<StdioOptions, 'hosts' | 'groups' | 'maxWaitMs'>;

/** Serves MCP on the client's stdin and stdout until its stdin ends. Its commands stay with the daemon. */
export async function attach({ hosts, groups, maxWaitMs }: AttachInput, session: Session): Promise<void> {
  const { console, unseen } = session.daemon;
  const scope = session.scope().scope({ hosts, label: 'MCP', shareHandles: true });
  // Not the client's terminal, which belongs to the agent's own screen.
  const server = createMcpServer(scope, { groups, maxWaitMs, person: console.person });
  const input = Readable.from(session.input, { objectMode: false });
  const output = new Writable({
    write: (bytes: Buffer, _, done) => void session.write('stdout', bytes).then(() => done()),
  });
  await server.connect(new LineTransport(input, output));

  await finished(input).catch(() => {});
  await nextTurn();
  await server.close();
  await finished(output.end()).catch(() => {});
  for (const command of scope.history()) if (!command.outcome) unseen.add(command);
}
