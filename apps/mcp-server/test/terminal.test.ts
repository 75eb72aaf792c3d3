import { canRun } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { HOSTS, useServer } from './harness.ts';

const server = useServer();
const hasPython = canRun('a Python REPL', { programs: ['python3'] });

describe.each(HOSTS)('on %s', (host) => {
  const run = (command, more = {}) => server.call('ssh_cmd_run', { host, command, pty: true, ...more });
  const type = (id, text, more = {}) =>
    server.call('ssh_cmd_input', { handle_id: id, text, wait_seconds: 20, ...more });

  test('a yes/no prompt is noticed and answered', async () => {
    const asked = await run('printf "Go on? [y/n] "; read answer; echo "got $answer" >&2');
    expect(asked).toMatchObject({ status: 'input_needed', prompt: 'Go on? [y/n] ' });
    const checked = await server.call('ssh_cmd_check_status', { handle_id: asked.id, wait_seconds: 0 });
    expect(checked).toMatchObject({ status: 'running', prompt: asked.prompt });
    const answered = await type(asked.id, 'y\n', { wait_for: 'never' });
    expect(answered).toMatchObject({ status: 'completed', exit_code: 0, output: 'y\ngot y\n' });
  });

  test.runIf(hasPython)('a Python REPL is used, interrupted and left', async () => {
    const { id } = await run('python3 -q', { wait_for: '>>> ', env: ['PYTHON_BASIC_REPL=1'] });
    await type(id, 'import time; print("asleep"); time.sleep(300)\n', { wait_for: '^asleep' });
    expect((await type(id, '\u0003', { wait_for: '>>> ' })).output).toContain('KeyboardInterrupt');
    expect((await type(id, '6 * 7\n', { wait_for: '^42' })).matched).toBe('42');
    await expect
      .poll(() => server.call('ssh_cmd_output', { handle_id: id, lines: 1 }))
      .toMatchObject({ result: ['>>> '] });
    expect(await type(id, '', { eof: true, wait_for: 'never' })).toMatchObject({
      status: 'completed',
      exit_code: 0,
    });
  });

  test('input returns once output settles, and eof ends an unfinished line too', async () => {
    const { id } = await run('echo up; cat', { wait_for: 'up' });
    expect(await type(id, 'one\n')).toMatchObject({
      status: 'running',
      output: expect.stringContaining('one\n'),
    });
    expect(await type(id, 'two', { eof: true, wait_for: 'never' })).toMatchObject({ status: 'completed' });
  });

  test('a command without a terminal takes no input', async () => {
    const { id } = await run('true', { pty: false });
    expect(await type(id, 'x')).toMatchObject({ status: 'error', error: expect.stringContaining('pty') });
  });
});
