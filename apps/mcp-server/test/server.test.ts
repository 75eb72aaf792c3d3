import { spawnSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { BIN, startServer } from './harness.ts';

const server = await startServer();
afterAll(() => server[Symbol.asyncDispose]());
const echo = { host: 'local', command: 'echo hi' };

test('tools/list is small, flat and annotated', async () => {
  const list = await server.client.listTools();
  const json = JSON.stringify(list);
  expect(Buffer.byteLength(json)).toBeLessThan(16_000);
  expect(json).not.toMatch(/"(anyOf|oneOf|allOf|\$ref|exclusiveMinimum|additionalProperties)"/);
  const hints = Object.fromEntries(list.tools.map(({ name, annotations }) => [name, annotations]));
  expect(hints.ssh_cmd_output).toMatchObject({ readOnlyHint: true });
  expect(hints.ssh_cmd_run).toMatchObject({ readOnlyHint: false, destructiveHint: true });
});

test('--tools narrows what is listed and what can be called', async () => {
  await using narrow = await startServer({ args: ['--tools', 'shell'] });
  expect((await narrow.client.listTools()).tools.map(({ name }) => name)).toEqual([
    'Bash',
    'BashOutput',
    'KillShell',
  ]);
  expect(await narrow.raw('ssh_cmd_run', echo)).toMatchObject({ isError: true });
});

test.each([
  [{ host: 'local' }, 'command is required'],
  [{ ...echo, io_timout: 5 }, 'did you mean "io_timeout"?'],
  [{ ...echo, sudo: true }, 'did you mean "use_sudo"?'],
  [{ ...echo, timeout: 5 }, '"io_timeout" or "wait_timeout" or "runtime_timeout"'],
  [{ ...echo, password: 'x' }, 'it takes command,'],
  [{ ...echo, io_timeout: -1 }, 'io_timeout: '],
  [{ ...echo, use_sudo: 'false' }, 'use_sudo: '],
  [{ ...echo, env: ['A'] }, 'env[0]: expected NAME=value'],
  [{ ...echo, wait_for: '(' }, 'Invalid regular expression'],
  [{ ...echo, command: ' ' }, 'empty'],
])('bad arguments %j run nothing and say why', async (input, message) => {
  const reply = await server.call('ssh_cmd_run', input);
  expect(reply).toMatchObject({ status: 'error', started: 'no', error: expect.stringContaining(message) });
  expect((await server.call('ssh_cmd_history')).result).toEqual([]);
});

test('a bad config is named by each call, and mending it needs no restart', async () => {
  await using own = await startServer({ config: '[hosts.a]\nprot = 22\n' });
  expect((await own.client.listTools()).tools).not.toEqual([]);
  expect(await own.call('ssh_cmd_run', echo)).toMatchObject({
    status: 'error',
    error: expect.stringMatching(/prot.*port/),
  });
  own.configure('');
  expect(await own.call('ssh_cmd_run', echo)).toMatchObject({ status: 'success' });
});

test('a configured secret is masked in output, also across two replies', async () => {
  const config = '[hosts.a]\nsudo_password = "correct-horse-battery"\n';
  await using own = await startServer({ config });
  const command = 'echo up; printf correct-ho; sleep 1; echo rse-battery';
  const first = await own.call('ssh_cmd_run', { host: 'local', command, wait_for: 'up' });
  const second = await own.call('ssh_cmd_check_status', { handle_id: first.id, wait_seconds: 20 });
  expect(first.output + second.output).toBe('up\n[secret]\n');
});

test.each([
  [['--tools', 'cmds'], /no tool group "cmds".*cmd, task/],
  [['--max-wait', 'soon'], /--max-wait.*seconds/],
  [['--hots', 'a'], /--hots.*--help/s],
])('the flags %j are a usage error', (flags, message) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...flags], { encoding: 'utf8' });
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
