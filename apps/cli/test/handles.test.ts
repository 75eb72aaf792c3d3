import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isAlive, uniqueSeconds } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { createUser, finish, firstOutput, HOSTS, sleepers, useUser } from './harness.ts';

const user = useUser();

describe.each(HOSTS)('on %s', (host) => {
  const detach = (...args) => user.detach('-H', host, ...args);

  test('a command detached in one call is listed, read and killed in the next', async () => {
    const seconds = uniqueSeconds();
    const id = await detach('--wait-for', 'two', '--', `echo one; echo two; sleep ${seconds}`);
    expect((await user.run(['ps'])).stdout).toMatch(
      new RegExp(`^ID +HOST.*\\n${id} +${host} +\\d+ +running .*${seconds}\\n$`),
    );
    expect((await user.run(['status', id])).stdout).toMatch(/Status +running\n[^]*stdout:\none\ntwo\n$/);
    expect(await user.run(['logs', id])).toMatchObject({ code: 0, stdout: 'one\ntwo\n' });

    expect(await user.json(['kill', id])).toMatchObject({ result: 'killed', force_kill_used: false });
    expect(sleepers(seconds)).toEqual([]);
    expect(await user.json(['status', id])).toMatchObject({
      status: 'killed',
      exit_code: null,
      output: 'one\ntwo\n',
    });
    expect(await user.json(['ps'])).toEqual({ result: [] });
    expect(await user.run(['kill', id])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('already ended'),
    });
  });

  test('logs -f follows to the end, and leaving it leaves the command', async () => {
    const gate = join(user.home, `gate-${host}`);
    const id = await detach(
      '--',
      `echo a; until [ -e ${gate} ]; do sleep 0.05; done; printf '\\377\\r'; echo e >&2; exit 5`,
    );
    const [leaver, stayer] = [user.start(['logs', '-f', id]), user.start(['logs', '-f', id])];
    await Promise.all([firstOutput(leaver), firstOutput(stayer)]);
    leaver.kill('SIGINT');
    await finish(leaver);
    expect((await user.run(['wait', id, '--wait-timeout', '0'])).code).toBe(75);
    mkdirSync(gate);
    expect(await finish(stayer)).toMatchObject({
      code: 0,
      bytes: Buffer.from('a\n\xff\r', 'latin1'),
      stderr: 'e\n',
    });
    expect((await user.run(['wait', id])).code).toBe(5);
  });

  test('kill takes a signal, and fails while something is left', async () => {
    const seconds = uniqueSeconds();
    const id = await detach('--wait-for', 'up', '--', `trap '' USR1 TERM; echo up; sleep ${seconds}`);
    expect(await user.run(['kill', '-s', 'usr1', '--no-force', '--wait', '0.1', id])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('still alive'),
    });
    expect(await user.run(['kill', '--wait', '100ms', '1', id])).toMatchObject({
      code: 1,
      stdout: `Command ${id} was killed, by force.\n`,
      stderr: expect.stringContaining('No command has the handle 1.'),
    });
    expect(sleepers(seconds)).toEqual([]);
  });

  test('input types a line, from an argument or from stdin', async () => {
    const id = await detach(
      '-t',
      '--wait-for',
      'up',
      '--',
      'stty -echo; echo up; while read -r x; do echo "<$x>"; done; exit 6',
    );
    expect(await user.run(['input', id, 'a b', '--wait-for', '>'])).toMatchObject({
      code: 0,
      stdout: '<a b>\n',
    });
    expect((await user.run(['input', id, '--wait-for', '>'], { input: 'c\n' })).stdout).toBe('<c>\n');
    expect((await user.run(['input', id, '-n', 'd', '--wait-for', '>', '--wait', '0.2'])).code).toBe(75);
    await user.run(['input', id, '--eof'], { input: '\n' });
    expect((await user.run(['wait', id])).code).toBe(6);
    expect(await user.run(['input', id, 'late'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('has ended'),
    });
  });

  test('a task outlives the daemon', async () => {
    const seconds = uniqueSeconds();
    const launched = await user.run([
      'task',
      'launch',
      '-H',
      host,
      '--env',
      'A=1',
      '--',
      `echo $A; sleep ${seconds}`,
    ]);
    const pid = launched.stdout.trim();
    await user.run(['daemon', 'stop']);
    expect(isAlive(Number(pid))).toBe(true);
    expect((await user.run(['task', 'status', '-H', host])).stdout).toMatch(
      new RegExp(`\\n${pid} +running .*${seconds}`),
    );
    await expect
      .poll(() => user.json(['task status', '-H', host, pid]))
      .toMatchObject({ status: 'running', output: '1\n' });
    expect(await user.run(['task', 'kill', '-H', host, pid])).toMatchObject({
      code: 0,
      stdout: `Task ${pid} was killed.\n`,
    });
    expect(sleepers(seconds)).toEqual([]);
    for (const verb of ['status', 'kill'])
      expect((await user.run(['task', verb, '-H', host, String(process.pid)])).code).toBe(1);
    expect((await user.run(['task', 'launch', '-H', host, '--cwd', '/no/such', '--', 'true'])).code).toBe(
      125,
    );
  });
});

test('logs pages, searches, and says what is gone', async () => {
  const id = await user.detach('--', 'seq 3000000; printf last');
  await user.run(['wait', id]);
  const logs = (...flags) => user.run(['logs', id, ...flags]);
  expect((await logs('-n', '2')).stdout).toBe('3000000\nlast');
  expect((await logs('-n', '0')).stdout).toBe('');
  expect((await logs('--stream', 'stderr')).stdout).toBe('');
  expect(await logs('--from-line', '5', '-n', '2')).toMatchObject({
    stdout: '5\n6\n',
    stderr: expect.stringContaining('--from-line 7'),
  });
  expect((await logs('--pattern', '^2999999$', '-C', '1')).stdout).toBe(
    '2999998:2999998\n2999999:2999999\n3000000:3000000\n',
  );
  expect((await logs('--pattern', 'absent')).code).toBe(1);
  expect(JSON.parse((await logs('--json', '-n', '1')).stdout)).toMatchObject({
    result: ['last'],
    total_lines: 3000001,
  });

  const { bytes, stderr } = await logs();
  const missing = Number(/(\d+) bytes of stdout are missing/.exec(stderr)[1]);
  expect(bytes.length + missing).toBe(22_888_900);
  expect(await user.sh(`longshell logs ${id} | head -1`)).toMatchObject({ stdout: '1\n', stderr: '' });
});

test('history lists, filters and clears, and no command gets escapes into a table', async () => {
  await using fresh = createUser();
  for (const script of ['true', 'false', ': \x1b]0;title\x07 \x9b \u202e\n: more'])
    await fresh.run(['run', '--', script]);
  const { stdout } = await fresh.run(['history']);
  expect(stdout.split('\n').slice(1, -1)).toEqual([
    expect.stringMatching(/exit 0 .* true$/),
    expect.stringMatching(/exit 1 .* false$/),
    expect.stringMatching(/^[ -~]*more$/),
  ]);
  expect((await fresh.run(['history', '--json'])).stdout).toMatch(/^[ -~]*\n$/);
  expect((await fresh.json(['history', '-r', '-n', '2'])).result.map(({ exit_code }) => exit_code)).toEqual([
    0, 1,
  ]);
  expect(await fresh.json(['history', '--clear', '--pattern', 'false'])).toEqual({ cleared_entries: 1 });
  expect((await fresh.json(['history'])).result).toHaveLength(2);
});
