import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';

/** How a client and a daemon meet at an address, which is a path in the user's private folder. */
export interface Endpoint {
  connect(address: string): Promise<Socket>;
  /** Leaves a file at `address`, which can be renamed. */
  listen(address: string, onConnection: (socket: Socket) => void): Promise<Server>;
}

/** The errors that mean that nobody listens. */
const NOBODY_THERE = new Set(['ENOENT', 'ECONNREFUSED', 'ENOTSOCK']);

const unixSocket: Endpoint = {
  async connect(address) {
    const socket = connect(address);
    await once(socket, 'connect');
    return socket;
  },
  async listen(address, onConnection) {
    const server = createServer(onConnection).listen({ path: address, backlog: 4096 });
    await once(server, 'listening');
    return server;
  },
};

/** This platform's endpoint. */
export async function endpoint(): Promise<Endpoint> {
  return process.platform === 'win32' ? (await import('./keyed-pipe.ts')).keyedPipe() : unixSocket;
}

/** A connection to the daemon at `address`, if one is there. */
export async function dial(address: string): Promise<Socket | undefined> {
  try {
    return await (await endpoint()).connect(address);
  } catch (error) {
    if (NOBODY_THERE.has((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
