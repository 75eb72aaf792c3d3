import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { startRelay } from '@longshell/test-hosts';
import { expect, test } from 'vitest';
import { createClient } from '../src/client/index.ts';
import { HOSTS, open, startApi, TOKEN, untilFile, useApi } from './harness.ts';

const MiB = 1024 * 1024;
const api = useApi();

const start = async (host, command, { client } = api) =>
  (await client.run({ host, command, wait_timeout: 0 })).id;

const bytesOf = (events, name) =>
  Buffer.concat(
    events.filter(({ kind, stream }) => kind === 'data' && stream === name).map(({ bytes }) => bytes),
  );

function fileWith(bytes, { folder } = api) {
  const path = `${folder}/${crypto.randomUUID()}`;
  writeFileSync(path, bytes);
  return path;
}

test.each(HOSTS)('both streams from %s arrive byte for byte, and then the end', async (host) => {
  const binary = randomBytes(MiB);
  const text = Buffer.from('\ufeff€ \r\n\n\ndata: x\0\u001b[1m\u2028'.repeat(20_000));
  const id = await start(host, `cat ${fileWith(binary)}; cat ${fileWith(text)} >&2; exit 3`);
  const events = await Array.fromAsync(api.client.events(id));
  expect(bytesOf(events, 'stdout').equals(binary)).toBe(true);
  expect(bytesOf(events, 'stderr').equals(text)).toBe(true);
  expect(events.at(-1)).toMatchObject({ kind: 'end', status: 'completed', exit_code: 3 });
});

test('the wire format is plain to read, and resumes from any id', async () => {
  const { id } = await api.client.run({ host: 'local', command: "echo hello; printf '\\377' >&2" });
  const after = (eventId) => api.send(`/v1/commands/${id}/events`, { headers: { 'Last-Event-ID': eventId } });
  expect((await after('2-0')).body).toBe(
    [
      'event: output\ndata: {"stream":"stdout","offset":2,"text":"llo\\n"}\nid: 6-0\n\n',
      'event: output\ndata: {"stream":"stderr","offset":0,"base64":"/w=="}\nid: 6-1\n\n',
      'event: end\ndata: {"status":"completed","exit_code":0,"signal":null}\nid: 6-1\n\n',
    ].join(''),
  );
  for (const bad of ['6', 'a-b', '7-0']) expect(await after(bad)).toMatchObject({ status: 400 });
});

test('the client resumes after each cut, and gets every byte once', async () => {
  await using relay = await startRelay({
    target: { host: '127.0.0.1', port: Number(new URL(api.url).port) },
  });
  const client = createClient({ url: `http://127.0.0.1:${relay.port}`, token: TOKEN });
  const gate = `${api.folder}/cut`;
  const id = await start(
    'local',
    `for n in 1 2 3; do echo out$n; echo err$n >&2; ${untilFile(`${gate}$n`)}; done`,
  );
  const events = [];
  for await (const event of client.events(id)) {
    events.push(event);
    const round = event.stream === 'stdout' && /\d/.exec(Buffer.from(event.bytes).toString());
    if (!round) continue;
    relay.cut();
    writeFileSync(gate + round[0], '');
  }
  expect(bytesOf(events, 'stdout').toString()).toBe('out1\nout2\nout3\n');
  expect(bytesOf(events, 'stderr').toString()).toBe('err1\nerr2\nerr3\n');
  expect(relay.connections().total).toBeGreaterThan(3);
});

test("a task's output is followed to its end", async () => {
  const { id } = await api.client.launchTask({
    host: HOSTS.at(-1),
    command: 'echo one; sleep 0.2; echo two',
  });
  const events = await Array.fromAsync(api.client.events(id));
  expect(bytesOf(events, 'stdout').toString()).toBe('one\ntwo\n');
  expect(events.at(-1)).toMatchObject({ exit_code: 0 });
});

test('a command that never ran ends its stream with the reason', async () => {
  const { id } = await api.client.run({ host: 'local', command: 'true', cwd: '/no/such/folder' });
  expect(await Array.fromAsync(api.client.events(id))).toMatchObject([
    {
      kind: 'end',
      status: 'not_started',
      exit_code: null,
      error: expect.stringContaining('/no/such/folder'),
    },
  ]);
});

test('200 readers, one of them stalled, hold up no command and can account for every byte', async () => {
  await using small = await startApi({ engine: { limits: { headBytes: 8_192, tailBytes: 65_536 } } });
  const output = randomBytes(64 * MiB);
  const gate = `${small.folder}/gate`;
  const id = await start('local', `${untilFile(gate)}; cat ${fileWith(output, small)}`, small);
  const url = `${small.url}/v1/commands/${id}/events`;
  const [stalled, ...readers] = await Promise.all(Array.from({ length: 200 }, () => open(url)));

  async function account(response) {
    const fetch = async () => new Response(ReadableStream.from(response), { headers: response.headers });
    const tally = { position: 0, wrong: 0, gaps: 0, exitCode: undefined };
    for await (const event of createClient({ url: small.url, token: TOKEN, fetch }).events(id)) {
      if (event.kind === 'end') return { ...tally, exitCode: event.exit_code };
      const due = output.subarray(tally.position, tally.position + (event.bytes?.length ?? event.length));
      if (event.offset !== tally.position || (event.bytes && !due.equals(event.bytes))) tally.wrong++;
      if (event.kind === 'gap') tally.gaps++;
      tally.position += due.length;
    }
  }
  const accounts = Promise.all(readers.map(account));
  writeFileSync(gate, '');

  const whole = { position: output.length, wrong: 0, exitCode: 0 };
  expect(await accounts).toMatchObject(readers.map(() => whole));
  const late = await account(stalled);
  expect(late).toMatchObject(whole);
  expect(late.gaps).toBeGreaterThan(0);
});
