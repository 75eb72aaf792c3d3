import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { LineTransport } from './line-transport.ts';

const ping = (id, text = '') => ({ method: 'ping', params: { text }, jsonrpc: '2.0', id });

async function feed(text, chunkBytes) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const transport = new LineTransport(input, output, 1000);
  const received = [];
  transport.onmessage = (message) => received.push(message);
  await transport.start();
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += chunkBytes)
    input.emit('data', bytes.subarray(at, at + chunkBytes));
  const sent = String(output.read() ?? '')
    .split('\n')
    .filter(Boolean);
  return { received, refused: sent.map((line) => JSON.parse(line)).map(({ id, error }) => [id, error.code]) };
}

test.each([1, 7, 5000])(
  'messages survive chunks of %i bytes, and bad ones are answered',
  async (chunkBytes) => {
    const lines = [ping(1, 'é€'), ping(2, 'x'.repeat(3000)), { id: 'three' }, ping(4)].map((line) =>
      JSON.stringify(line),
    );
    expect(await feed(`junk\n\n${lines.join('\r\n')}\n`, chunkBytes)).toEqual({
      received: [ping(1, 'é€'), ping(4)],
      refused: [
        [null, -32700],
        [2, -32600],
        ['three', -32600],
      ],
    });
  },
);
