import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { findProcesses, freePort, isAlive, uniqueSeconds } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { ApiError } from '../src/client/index.ts';
import { HOSTS, startApi, untilFile, useApi } from './harness.ts';

const api = useApi({
  hosts: {
    single: { via: ['env'], max_concurrent: 1 },
    guarded: { via: ['env'], approve: 'always' },
    down: { host: '127.0.0.1', port: await freePort(), known_hosts: '/dev/null' },
  },
});

describe.each(HOSTS)('on %s', (host) => {
  test("a command's own failure is an ordinary reply", async () => {
    const body = { host, command: 'cat; echo "$A" >&2; exit 3', stdin: 'é\n', env: ['A=b c'] };
    const { status, json } = await api.send('/v1/commands', { method: 'POST', body });
    expect(status).toBe(200);
    expect(json).toMatchObject({
      status: 'command_failed',
      host,
      exit_code: 3,
      output: 'é\n',
      stderr: 'b c\n',
    });
  });

  test('a handed-off command is waited for, searched and killed', async () => {
    const seconds = uniqueSeconds();
    const gate = `${api.folder}/gate-${host}`;
    const command = `seq 500; ${untilFile(gate)}; echo 'a+b & c'; sleep ${seconds}`;
    const { id: handle_id } = await api.client.run({ host, command, wait_for: '^500$' });
    writeFileSync(gate, '');
    expect(await api.client.status({ handle_id, wait_seconds: 30, wait_for: 'a\\+b &' })).toMatchObject({
      status: 'running',
      output: 'a+b & c\n',
    });
    expect(await api.client.output({ handle_id, pattern: '^42$', context: 1 })).toMatchObject({
      result: ['41\n', '42\n', '43\n'],
    });
    await expect.poll(() => findProcesses(seconds)).not.toEqual([]);
    expect(await api.client.kill({ handle_id })).toMatchObject({ result: 'killed' });
    expect(findProcesses(seconds)).toEqual([]);
  });

  test('a terminal takes input', async () => {
    const command = 'printf "name? "; read name; echo "hi $name"';
    const { id } = await api.client.run({ host, command, pty: true, wait_for: 'name\\?' });
    const reply = await api.client.input({ handle_id: id, text: 'you\n', wait_for: 'hi', wait_seconds: 30 });
    expect(reply.output).toContain('hi you');
  });

  test('a task is launched, listed, checked and killed', async () => {
    const { pid } = await api.client.launchTask({ host, command: 'echo up; sleep 600' });
    expect((await api.client.tasks({ host })).result).toContainEqual(expect.objectContaining({ pid }));
    await expect
      .poll(() => api.client.taskStatus({ host, pid }))
      .toMatchObject({ running: true, output: 'up\n' });
    expect(await api.client.killTask({ host, pid })).toMatchObject({ result: 'killed' });
    expect(isAlive(pid)).toBe(false);
  });

  test('a file is written, read and copied', async () => {
    const file_path = `${api.folder}/a b+c&d#é ${host}`;
    await api.client.writeFile({ host, file_path, content: 'one\r\n' });
    expect(readFileSync(file_path, 'utf8')).toBe('one\r\n');
    const { content, sha256: if_sha256 } = await api.client.readFile({ host, file_path });
    expect(content).toBe('one\r\n');
    writeFileSync(file_path, 'two');
    await expect(api.client.writeFile({ host, file_path, content: '', if_sha256 })).rejects.toMatchObject({
      problem: { status: 409 },
    });
    const local_path = `${api.folder}/copy-${host}`;
    await api.client.transfer({ host, direction: 'download', remote_path: file_path, local_path });
    expect(readFileSync(local_path, 'utf8')).toBe('two');
  });

  test('a dropped request leaves its command running', async () => {
    const file = `${api.folder}/dropped-${host}`;
    const dropping = new AbortController();
    const command = `touch ${file}.started; ${untilFile(`${file}.gate`)}; echo survived`;
    const dropped = api.client.run({ host, command }, { signal: dropping.signal }).catch(({ name }) => name);
    await expect.poll(() => existsSync(`${file}.started`)).toBe(true);
    dropping.abort();
    expect(await dropped).toBe('AbortError');
    const [{ id }] = (await api.client.history({ pattern: file })).result;
    expect(await api.client.status({ handle_id: id, wait_seconds: 0.2 })).toMatchObject({
      status: 'running',
    });
    writeFileSync(`${file}.gate`, '');
    expect(await api.client.status({ handle_id: id, wait_seconds: 30 })).toMatchObject({
      exit_code: 0,
      output: 'survived\n',
    });
  });

  test("connecting sets no default host for the next caller's command", async () => {
    expect(await api.client.connect({ host_name: host })).toMatchObject({ status: 'success', host });
    expect(await api.client.hosts()).toMatchObject({ default_host: null });
    await expect(api.client.run({ command: 'true' })).rejects.toThrow(/No host is chosen/);
    expect(await api.client.disconnect({ host })).toMatchObject({ status: 'success' });
  });
});

test('a fleet run goes on to its last host when its request is dropped', async () => {
  const file = `${api.folder}/fleet`;
  const command = `printf x >>${file}; ${untilFile(`${file}.gate`)}`;
  const dropping = new AbortController();
  const dropped = api.client
    .fleet({ hosts: ['local', 'single'], command, concurrency: 1 }, dropping)
    .catch(() => {});
  await expect.poll(() => existsSync(file)).toBe(true);
  dropping.abort();
  await dropped;
  const { result } = await api.client.fleet({ hosts: HOSTS, command: `touch ${file}.gate; echo same` });
  expect(result).toMatchObject([{ hosts: HOSTS, output: 'same\n' }]);
  await expect.poll(() => readFileSync(file, 'utf8')).toBe('xx');
  await expect
    .poll(() => api.client.history({ host: 'single' }))
    .toMatchObject({ result: [{ exit_code: 0 }] });
});

test('with a preferred wait, a fleet run hands back a handle that stops it', async () => {
  const seconds = uniqueSeconds();
  const run = await api.client.fleet(
    { hosts: HOSTS, command: `exec sleep ${seconds}` },
    { maxWaitSeconds: 0 },
  );
  expect(run).toMatchObject({ status: 'wait_timeout', still_running: true });
  await expect.poll(() => findProcesses(seconds)).toHaveLength(HOSTS.length);
  expect(await api.client.kill({ handle_id: run.id })).toMatchObject({ result: 'killed' });
  expect(findProcesses(seconds)).toEqual([]);
});

test('a busy host is a 429, until the request that holds it is dropped', async () => {
  const dropping = new AbortController();
  const holding = api.client.run({ host: 'single', command: 'sleep 600' }, dropping).catch(() => {});
  await expect
    .poll(async () => (await api.client.history({ host: 'single', pattern: '600' })).result)
    .toHaveLength(1);
  const next = () => api.send('/v1/commands', { method: 'POST', body: { host: 'single', command: 'true' } });
  expect(await next()).toMatchObject({
    status: 429,
    json: { code: 'busy', reply: { status: 'busy', started: 'no' } },
  });
  dropping.abort();
  await holding;
  await expect.poll(next).toMatchObject({ status: 200 });
});

test('the history takes typed query parameters, and is cleared', async () => {
  await api.client.clearHistory();
  for (const word of ['one', 'two', 'three'])
    await api.client.run({ host: 'local', command: `echo ${word} # 123` });
  const { json } = await api.send('/v1/commands?pattern=123&limit=2&reverse=true&include_output=True');
  expect(json.result.map(({ output }) => output)).toEqual([['three'], ['two']]);
  expect(await api.client.clearHistory()).toEqual({ cleared_entries: 3 });
});

test('with no console open, nobody approves', async () => {
  const command = `touch ${api.folder}/unapproved`;
  expect(await api.client.run({ host: 'guarded', command })).toMatchObject({ status: 'denied' });
  await expect(api.client.launchTask({ host: 'guarded', command })).rejects.toMatchObject({
    problem: { status: 403, code: 'denied' },
  });
  await expect(
    api.client.writeFile({ host: 'guarded', file_path: `${api.folder}/unapproved`, content: '' }),
  ).rejects.toMatchObject({ problem: { status: 403 } });
  expect(existsSync(`${api.folder}/unapproved`)).toBe(false);
});

test.each([
  ['POST', '/v1/commands', '{"command": hunter2', 400, /one JSON object/],
  ['POST', '/v1/commands', '["hunter2"]', 400, /one JSON object/],
  ['POST', '/v1/commands', Buffer.from('{"host":"local","command":"echo \xe9"}', 'latin1'), 400, /UTF-8/],
  ['POST', '/v1/commands', { host: 'local', comand: 'hunter2' }, 400, /did you mean "command"/],
  ['POST', '/v1/commands?host=down', { host: 'local', command: 'true' }, 400, /"host" is given twice/],
  ['POST', '/v1/commands', { host: 'nowhere', command: 'true' }, 404, /nowhere/],
  ['POST', '/v1/commands', { host: 'me@127.0.0.1', command: 'true' }, 404, /127.0.0.1/],
  ['POST', '/v1/commands', { host: 'down', command: 'true' }, 502, /down/],
  ['GET', '/v1/commands?limit=', undefined, 400, /limit/],
  ['GET', '/v1/commands?limt=1', undefined, 400, /did you mean "limit"/],
  ['GET', '/v1/commands/abc', undefined, 400, /handle_id/],
  ['GET', '/v1/commands/7', undefined, 404, /No command has the handle 7/],
  ['GET', '/v1/commands/7/output', undefined, 404, /No command/],
  ['GET', '/v1/commands/7/events', undefined, 404, /No command/],
  ['POST', '/v1/commands/7/kill', undefined, 404, /No command/],
  ['POST', '/v1/commands/7/kill', { handle_id: 8 }, 400, /given twice/],
  ['GET', '/v1/nothing', undefined, 404, /openapi.json/],
  ['PATCH', '/v1/commands', undefined, 405, /POST, GET, DELETE/],
])('%s %s with %j is a %i problem', async (method, path, body, status, detail) => {
  const reply = await api.send(path, { method, body });
  expect(reply).toMatchObject({ status, headers: { 'content-type': 'application/problem+json' } });
  expect(reply.json).toMatchObject({ type: 'about:blank', status, detail: expect.stringMatching(detail) });
  expect(reply.body).not.toContain('hunter2');
});

test('the client rejects with the problem', async () => {
  const error = await api.client.run({ host: 'down', command: 'true' }).catch((error) => error);
  expect(error).toBeInstanceOf(ApiError);
  expect(error.problem).toMatchObject({ code: 'unreachable', reply: { status: 'error', started: 'no' } });
});

test('HEAD uses up no output', async () => {
  const { id } = await api.client.run({ host: 'local', command: 'sleep 0.1; echo unread', wait_timeout: 0 });
  expect(await api.send(`/v1/commands/${id}`, { method: 'HEAD' })).toMatchObject({ status: 405 });
  expect(await api.client.status({ handle_id: id, wait_seconds: 30 })).toMatchObject({ output: 'unread\n' });
});

test('a server narrowed to one host and one group offers only those', async () => {
  await using narrow = await startApi({
    engine: { hosts: { app: { via: ['env'] } } },
    hosts: ['app'],
    groups: ['cmd'],
  });
  expect(await narrow.client.run({ command: 'true' })).toMatchObject({ status: 'success', host: 'app' });
  await expect(narrow.client.run({ host: 'local', command: 'true' })).rejects.toMatchObject({
    problem: { code: 'unknown_host' },
  });
  expect(await narrow.send('/v1/tasks')).toMatchObject({ status: 404 });
  expect((await narrow.send('/openapi.json')).json.paths).not.toHaveProperty(['/v1/tasks']);
});

test('the built client loads nothing but its event parser', () => {
  const importsOf = (file) =>
    [
      ...readFileSync(new URL(`../dist/${file}`, import.meta.url), 'utf8').matchAll(/^import .*"(.+)";$/gm),
    ].flatMap(([, name]) => (name.startsWith('.') ? importsOf(name) : name));
  expect(importsOf('client.mjs')).toEqual(['eventsource-parser/stream']);
});
