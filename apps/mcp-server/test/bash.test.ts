import { findProcesses, uniqueSeconds } from '@longshell/test-hosts';
import { afterAll, expect, test } from 'vitest';
import { startServer } from './harness.ts';

const server = await startServer();
afterAll(() => server[Symbol.asyncDispose]());

const idIn = (text) => /^bash_id: (shell_\d+)\n\n/.exec(text)[1];
const anonymous = (text) => text.replaceAll(/shell_\d+/g, 'ID');
const bash = async (command, more = {}) => anonymous(await server.text('Bash', { command, ...more }));
const background = async (command) => idIn(await server.text('Bash', { command, runInBackground: true }));
const read = async (id, more = {}) => anonymous(await server.text('BashOutput', { bash_id: id, ...more }));

test.each([
  ['printf out; printf err >&2; exit 3', 'bash_id: ID\n\nout\n\nSTDERR:\nerr\n\nExit code: 3'],
  ['echo out', 'bash_id: ID\n\nout\n'],
  ['echo err >&2', 'bash_id: ID\n\nSTDERR:\nerr\n'],
  ['exit 1', 'bash_id: ID\n\nExit code: 1'],
  ['true', 'bash_id: ID\n\n'],
])('%s', async (command, text) => {
  const { content, isError } = await server.raw('Bash', { command, description: 'Try a text' });
  expect([anonymous(content[0].text), Boolean(isError)]).toEqual([text, false]);
});

test('a timeout kills the tree and keeps the output', async () => {
  const marker = uniqueSeconds();
  const text = await bash(`echo so far; sleep ${marker} | sleep ${marker}`, { timeout: 1000 });
  expect(text).toBe('bash_id: ID\n\nso far\n\nCommand timed out after 1000ms');
  expect(findProcesses(marker)).toEqual([]);
});

test('long output loses its middle, and stderr and the exit code still show', async () => {
  const text = await bash('seq 100000; echo err >&2; exit 2');
  const parts =
    /^bash_id: ID\n\n1\n.*\n(\d+)\n\.\.\. \(output truncated: (\d+) lines omitted\)\n(\d+)\n/s.exec(text);
  const [before, omitted, after] = parts.slice(1).map(Number);
  expect(before + omitted + 1).toBe(after);
  expect(text).toMatch(/\n100000\n\nSTDERR:\nerr\n\nExit code: 2$/);
  expect(text.length).toBeLessThan(30_200);
});

test('a background command ignores timeout, and its output and status wait to be read', async () => {
  const command = 'sleep 0.3; echo out; echo boom >&2; exit 1';
  const text = await server.text('Bash', { command, run_in_background: true, timeout: 1 });
  expect(anonymous(text)).toMatch(/^bash_id: ID\n\nBackground shell started with ID: ID\n.*BashOutput/);
  const status = 'Shell ID: ID\nStatus: Completed\nExit code: 1\n\n';
  expect(await read(idIn(text), { wait_seconds: 20 })).toBe(
    `${status}New output:\nSTDOUT:\nout\n\nSTDERR:\nboom\n`,
  );
  expect(await read(idIn(text))).toBe(`${status}No new output since last check.`);
});

test('KillShell ends the tree and forgets the shell', async () => {
  const marker = uniqueSeconds();
  const id = await background(`sleep ${marker} | sleep ${marker}`);
  expect(await read(id)).toBe('Shell ID: ID\nStatus: Running\n\nNo new output since last check.');
  expect(await server.text('KillShell', { shell_id: id })).toBe(`Successfully killed shell: ${id}`);
  expect(findProcesses(marker)).toEqual([]);
  for (const tool of ['BashOutput', 'KillShell']) {
    expect(await server.text(tool, { bash_id: id })).toBe(`Error: No background shell found with ID: ${id}`);
  }
});

test('a filter consumes what it hides; a bad or stuck one consumes nothing and delays nobody', async () => {
  const id = await background(`echo an ERROR here; echo ${'a'.repeat(60)}b`);
  expect(await read(id, { filter: '(' })).toMatch(/^Error: Invalid regular expression/);
  const order = [];
  const stuck = read(id, { filter: '(a+)+$', wait_seconds: 20 }).finally(() => order.push('stuck'));
  await bash('sleep 0.1').then(() => order.push('other'));
  expect(await stuck).toMatch(/^Error: The pattern took more than 1 s/);
  expect(order).toEqual(['other', 'stuck']);
  expect(await read(id, { filter: 'ERROR' })).toMatch(/\nSTDOUT:\nan ERROR here\n$/);
  expect(await read(id)).toMatch(/No new output/);
});

test('cancelling the call kills the command', async () => {
  const marker = uniqueSeconds();
  const cancel = new AbortController();
  const call = server.raw('Bash', { command: `sleep ${marker}` }, { signal: cancel.signal });
  await expect.poll(() => findProcesses(marker)).not.toEqual([]);
  cancel.abort();
  await expect(call).rejects.toThrow(/abort/i);
  await expect.poll(() => findProcesses(marker)).toEqual([]);
});

test('at --max-wait the command is handed off, still under its timeout', async () => {
  await using hurried = await startServer({ args: ['--max-wait', '1'] });
  const text = await hurried.text('Bash', { command: 'echo so far; sleep 300', timeout: 2000 });
  expect(anonymous(text)).toBe('bash_id: ID\n\nso far\n\nStill running; use BashOutput');
  await expect
    .poll(async () => anonymous(await hurried.text('BashOutput', { bash_id: idIn(text), wait_seconds: 300 })))
    .toBe(
      'Shell ID: ID\nStatus: Completed\nCommand timed out after 2000ms\n\nNo new output since last check.',
    );
});
