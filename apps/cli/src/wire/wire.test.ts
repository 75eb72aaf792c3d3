import { Duplex, PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { Wire } from './wire.ts';

function receive(...chunks) {
  const socket = new PassThrough().on('error', () => {});
  const heard = { messages: [], stdout: '', stderr: '' };
  new Wire(socket, {
    onMessage: (message) => heard.messages.push(message),
    onBytes: (lane, bytes) => (heard[lane] += bytes.toString('latin1')),
  });
  for (const chunk of chunks) socket.emit('data', chunk);
  return { heard, hungUp: socket.destroyed };
}

test('frames survive being cut at any byte', async () => {
  const written = [];
  const socket = new Duplex({
    read() {},
    write(bytes, _, done) {
      written.push(bytes);
      done();
    },
  });
  const wire = new Wire(socket, {});
  await wire.send({ text: 'é€' });
  await wire.sendBytes('stdout', Buffer.from([0, 255]));
  await wire.sendBytes('stdout', Buffer.alloc(0));
  await wire.sendBytes('stderr', Buffer.from('e'));
  await wire.send(1);

  const all = Buffer.concat(written);
  for (let cut = 0; cut <= all.length; cut++) {
    expect(receive(all.subarray(0, cut), all.subarray(cut))).toEqual({
      heard: { messages: [{ text: 'é€' }, 1], stdout: '\x00\xff', stderr: 'e' },
      hungUp: false,
    });
  }
});

test.each(['GET / HTTP/1.1\r\n', '\0\0\0\0\x01{'])('what is no frame closes only that socket: %j', (text) => {
  expect(receive(Buffer.from(text)).hungUp).toBe(true);
});
