import { randomBytes, randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hostTable, uniqueSeconds } from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasSshd, sleepers, useUser } from './harness.ts';
import { INTERFACES } from './interfaces.ts';

const host = 'box';
const user = useUser((sshd) => hostTable('twin', sshd) + hostTable('guarded', sshd, { approve: 'always' }));

describe.runIf(hasSshd).each(Object.keys(INTERFACES))('through %s', (name) => {
  let api;
  beforeAll(async () => void (api = await INTERFACES[name](user)));
  afterAll(() => api?.close());
  const scratch = () => join(user.home, randomUUID());

  test.each(['local', host])('a run on %s reports its streams and its exit code', async (host) => {
    const request = {
      host,
      command: 'echo "$PWD $A"; cat; echo é >&2',
      cwd: '/usr',
      env: ['A=b c'],
      stdin: 'in',
    };
    expect(await api.run(request)).toMatchObject({
      status: 'success',
      exit_code: 0,
      output: '/usr b c\nin',
      stderr: 'é\n',
      still_running: false,
    });
    expect(await api.run({ host, command: 'exit 255' })).toMatchObject({
      status: 'command_failed',
      exit_code: 255,
    });
  });

  test('what never ran says why', async () => {
    expect(await api.run({ host, command: 'true', cwd: '/no/such' })).toMatchObject({
      error_code: 'cwd_not_found',
    });
    expect(await api.run({ host: 'guarded', command: 'true' })).toMatchObject({ error_code: 'denied' });
    expect(await api.run({ host: 'nowhere', command: 'true' })).toMatchObject({ error_code: 'unknown_host' });
    expect(await api.run({ host, command: 'true', wait_for: '(' })).toMatchObject({
      error_code: 'invalid_argument',
    });
  });

  test('a soft timeout leaves it running, and its end is picked up later', async () => {
    const gate = scratch();
    const command = `until [ -e ${gate} ]; do sleep 0.05; done; exit 7`;
    const { id, ...run } = await api.run({ host, command, io_timeout: 0.2 });
    expect(run).toMatchObject({ status: 'io_timeout', exit_code: null, still_running: true });
    mkdirSync(gate);
    expect(await api.status({ handle_id: id, wait_seconds: 30 })).toMatchObject({
      status: 'completed',
      exit_code: 7,
    });
    expect((await api.history({ pattern: gate })).result).toMatchObject([
      { host, command, status: 'completed', exit_code: 7 },
    ]);
  });

  test('the runtime timeout and kill end the whole tree', async () => {
    const seconds = uniqueSeconds();
    const command = `sleep ${seconds} & echo up; sleep ${seconds}`;
    expect(await api.run({ host, command, runtime_timeout: 0.5 })).toMatchObject({
      status: 'runtime_timeout',
      exit_code: null,
    });
    const { id, ...run } = await api.run({ host, command, wait_for: 'u.' });
    expect(run).toMatchObject({ status: 'pattern_matched', matched: 'up' });
    expect(await api.kill({ handle_id: id })).toMatchObject({ result: 'killed', survivors: [] });
    expect(sleepers(seconds)).toEqual([]);
    expect(await api.status({ handle_id: id, wait_seconds: 0 })).toMatchObject({
      status: 'killed',
      exit_code: null,
    });
    expect(await api.kill({ handle_id: id })).toMatchObject({ result: 'not_running' });
  });

  test('a search finds the middle of a long output', async () => {
    const { id } = await api.run({ host, command: 'seq 50000; echo ERROR; seq 50000' });
    expect(await api.output({ handle_id: id, pattern: 'ERR' })).toMatchObject({
      result: ['ERROR\n'],
      line_numbers: [50_001],
      total_lines: 100_001,
    });
  });

  test('a terminal takes input', async () => {
    const { id } = await api.run({
      host,
      command: 'echo ask; read -r x; echo "<$x>"',
      pty: true,
      wait_for: 'ask',
    });
    expect(await api.input({ handle_id: id, text: 'yes\n', wait_for: '<.*>' })).toMatchObject({
      matched: '<yes>',
    });
  });

  test('a task is launched, found and killed', async () => {
    const seconds = uniqueSeconds();
    const { pid } = await api.launchTask({ host, command: `sleep ${seconds}` });
    expect(await api.taskStatus({ host, pid })).toMatchObject({ pid, running: true });
    expect(await api.killTask({ host, pid })).toMatchObject({ result: 'killed' });
    expect(sleepers(seconds)).toEqual([]);
    expect(await api.taskStatus({ host, pid })).toMatchObject({ running: false });
  });

  test('a fleet merges equal outcomes', async () => {
    const { result } = await api.fleet({
      hosts: [host, 'local', 'twin'],
      command: 'echo hi; test "$SSH_CONNECTION"',
    });
    expect(result).toMatchObject([
      { hosts: ['local'], status: 'command_failed', exit_code: 1, output: 'hi\n' },
      { hosts: [host, 'twin'], status: 'success', exit_code: 0, output: 'hi\n' },
    ]);
  });

  test('a file goes there and back, and replaces nothing', async () => {
    const [here, there, back, bytes] = [scratch(), scratch(), scratch(), randomBytes(100_000)];
    writeFileSync(here, bytes);
    const upload = { host, direction: 'upload', local_path: here, remote_path: there };
    expect(await api.transfer(upload)).toMatchObject({ status: 'success', bytes: 100_000 });
    expect(await api.transfer(upload)).toMatchObject({ error_code: 'conflict' });
    await api.transfer({ host, direction: 'download', local_path: back, remote_path: there });
    expect(readFileSync(back).equals(bytes)).toBe(true);
  });
});
