import { once } from 'node:events';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { keyedPipe } from './keyed-pipe.ts';

/** A daemon whose pipe is a Unix socket, which Node treats alike. */
async function listening() {
  const folder = mkdtempSync('/tmp/keyed-pipe-');
  const endpoint = keyedPipe(`${folder}/`);
  const address = join(folder, 'key');
  const served = [];
  const server = await endpoint.listen(address, (socket) => served.push(socket.end('hello')));
  const pipe = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('longshell-')),
  );
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return { connect: () => endpoint.connect(address), pipe, served };
}

test('whoever can read the key is served', async () => {
  expect(await text(await (await listening()).connect())).toBe('hello');
});

test('whoever knows only the pipe is not', async () => {
  const { pipe, served } = await listening();
  await once(connect(pipe).end('a request without the key').resume(), 'close');
  expect(served).toEqual([]);
});

test('another server under the same name gets no connection', async () => {
  const [ours, theirs] = [await listening(), await listening()];
  renameSync(theirs.pipe, ours.pipe);
  await expect(ours.connect()).rejects.toMatchObject({
    code: expect.stringMatching(/SSL|EPROTO|ECONNRESET/),
  });
  expect(theirs.served).toEqual([]);
});
