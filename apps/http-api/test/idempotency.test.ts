import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOSTS, untilFile, useApi } from './harness.ts';

const api = useApi();

const post = (key, body, { path = '/v1/commands', ...more } = {}) =>
  api.send(path, { method: 'POST', headers: { 'Idempotency-Key': key }, body, ...more });

/** A fresh key, and a command that counts its runs. */
function counted(host = 'local') {
  const key = crypto.randomUUID();
  const file = `${api.folder}/${key}`;
  const runs = () => (existsSync(file) ? readFileSync(file, 'utf8').length : 0);
  return { key, file, runs, body: { host, command: `printf x >>${file}; echo done` } };
}

test.each(HOSTS)('twenty racing retries on %s run it once, and get one reply', async (host) => {
  const { key, body, runs } = counted(host);
  const replies = await Promise.all(Array.from({ length: 20 }, () => post(key, body)));
  replies.push(await post(key, { command: body.command, host, cwd: null }));
  expect(new Set(replies.map(({ body }) => body)).size).toBe(1);
  expect(replies[0].json).toMatchObject({ status: 'success', output: 'done\n' });
  expect(replies.filter(({ headers }) => headers['idempotent-replayed'])).toHaveLength(20);
  expect(runs()).toBe(1);
});

test('a retry after a dropped request gets the outcome', async () => {
  const { key, file, runs, body } = counted();
  body.command += `; ${untilFile(`${file}.gate`)}; exit 7`;
  const dropping = new AbortController();
  const dropped = post(key, body, { signal: dropping.signal }).catch(() => {});
  await expect.poll(runs).toBe(1);
  dropping.abort();
  await dropped;
  const retry = post(key, body);
  writeFileSync(`${file}.gate`, '');
  expect((await retry).json).toMatchObject({ exit_code: 7, output: 'done\n' });
  expect(runs()).toBe(1);
});

test('a used key is refused with another body or route', async () => {
  const { key, body, runs } = counted();
  await post(key, body);
  const refusal = { status: 422, json: { code: 'idempotency_key_reused' } };
  expect(await post(key, { ...body, env: ['A=1'] })).toMatchObject(refusal);
  expect(await post(key, body, { path: '/v1/tasks' })).toMatchObject(refusal);
  expect(runs()).toBe(1);
});

test('a request that did nothing leaves its key free', async () => {
  const { key, body, runs } = counted();
  expect(await post(key, { ...body, host: 'nowhere' })).toMatchObject({ status: 404 });
  expect(await post(key, body)).toMatchObject({ status: 200 });
  expect(runs()).toBe(1);
});

test('clearing the history wipes the reply, and the key stays used', async () => {
  const { key, body, runs } = counted();
  const { id } = (await post(key, body)).json;
  await api.client.clearHistory();
  expect(await post(key, body)).toMatchObject({ status: 409, json: { reply: { id } } });
  expect(runs()).toBe(1);
});

test('a task is launched once', async () => {
  const { key: idempotencyKey, body } = counted();
  const launch = () => api.client.launchTask(body, { idempotencyKey });
  expect((await launch()).pid).toBe((await launch()).pid);
});

test.each(['', 'k'.repeat(256)])('a key of a bad length runs nothing', async (key) => {
  const { body, runs } = counted();
  expect(await post(key, body)).toMatchObject({ status: 400 });
  expect(runs()).toBe(0);
});
