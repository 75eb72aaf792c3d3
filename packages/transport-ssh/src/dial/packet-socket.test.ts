import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PacketSocket } from './packet-socket.ts';

async function connectToEcho() {
  const server = createServer((peer) => peer.on('error', () => {}).pipe(peer)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const socket = new PacketSocket({ host: '127.0.0.1', port: server.address().port });
  onTestFinished(() => {
    socket.destroy();
    server.close();
  });
  const [greeting] = await once(socket.resume(), 'data');
  expect(String(greeting)).toBe('SSH-2.0-longshell\r\n');
  socket.write(Buffer.from("ssh2's own greeting"));
  return socket;
}

test('the pieces of a packet leave together', async () => {
  const socket = await connectToEcho();
  const batches = vi.spyOn(socket, '_writev');
  for (const piece of ['length', 'body', 'tag']) socket.write(Buffer.from(piece));
  const [echo] = await once(socket, 'data');
  expect([batches.mock.calls.length, String(echo)]).toEqual([1, 'lengthbodytag']);
});

test('a chunk outlasts the next read, until chunks are only lent', async () => {
  const socket = await connectToEcho();
  const chunks = [];
  for (const word of ['one', 'two']) {
    socket.write(Buffer.from(word));
    chunks.push(...(await once(socket, 'data')));
  }
  expect(chunks.map(String)).toEqual(['one', 'two']);
});
