import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';

/** The only address that test hosts listen on. */
export const LOOPBACK = '127.0.0.1';

/** Listens on loopback, by default on any free port, and gives the port. */
export async function listen(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening');
  return (server.address() as AddressInfo).port;
}

/** A loopback port on which nothing listens just now. */
export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}
