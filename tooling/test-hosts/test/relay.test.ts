import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startRelay } from '../src/index.ts';
import { listen } from '../src/loopback.ts';

const echo = createServer((socket) => socket.on('error', () => {}).pipe(socket));
let target;
beforeAll(async () => {
  target = { port: await listen(echo) };
});
afterAll(() => void echo.close());

function dial({ host, port }) {
  const peer = { heard: '', socket: connect(port, host) };
  peer.socket.on('data', (bytes) => (peer.heard += bytes.toString())).on('error', () => {});
  return peer;
}

async function echoed(peer, text) {
  peer.socket.write(text);
  await once(peer.socket, 'data');
  return peer;
}

test('nothing arrives before the delay, in either direction', async () => {
  await using relay = await startRelay({ target, delayMs: 30 });
  const startMs = performance.now();
  await echoed(dial(relay), 'x');
  expect(performance.now() - startMs).toBeGreaterThanOrEqual(60);
});

test('a frozen connection stays open and silent while a new one passes, and loses nothing', async () => {
  await using relay = await startRelay({ target });
  const old = await echoed(dial(relay), 'a');
  relay.freeze();
  old.socket.write('b');
  await echoed(await echoed(dial(relay), 'new'), 'again');
  expect([old.heard, old.socket.destroyed]).toEqual(['a', false]);
  relay.resume();
  await expect.poll(() => old.heard).toBe('ab');
});

test('cut closes what is open, and refuse turns newcomers away until resume', async () => {
  await using relay = await startRelay({ target });
  const old = await echoed(dial(relay), 'a');
  relay.refuse();
  relay.cut();
  const refused = dial(relay);
  await expect.poll(() => old.socket.destroyed && refused.socket.destroyed).toBe(true);
  relay.resume();
  expect((await echoed(dial(relay), 'c')).heard).toBe('c');
  expect(relay.connections()).toEqual({ total: 3, open: 1 });
});
