import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniqueSeconds } from '@longshell/test-hosts';
import { afterAll, expect, test } from 'vitest';
import { createUser, finish, sleepers } from './harness.ts';

const host = (name, kind) =>
  `[hosts.${name}]\nvia = ["env", "NAME=${name}", "KIND=${kind}"]\ngroups = ["web"]\n`;
const user = createUser(
  `[limits]\ninput_bytes = 100000\n${host('web1', 'usual') + host('web2', 'odd') + host('web3', 'usual')}`,
);
afterAll(() => user[Symbol.asyncDispose]());

const run = (args, options) => user.run(['run', '-H', '@web', ...args], options);

test('equal answers are merged, the odd one comes last, and its code is ours', async () => {
  expect(await run(['--', 'echo $KIND; [ $KIND = usual ] || { echo why >&2; exit 3; }'])).toMatchObject({
    code: 3,
    stdout: '── web1, web3 (2): exit 0\nusual\n── web2: exit 3\nodd\n',
    stderr: 'why\n',
  });
  expect((await user.run(['run', '-H', 'web1,local', '-H', 'web[23]', '--', 'true'])).stdout).toBe(
    '── web1, local, web2, web3 (4): exit 0\n',
  );
});

test('a pattern that picks one host keeps the shape, and one that picks none runs nothing', async () => {
  expect(await user.json(['run', '-H', '*2', '--', 'echo $NAME'])).toMatchObject({
    result: [{ hosts: ['web2'], output: 'web2\n' }],
  });
  expect(await user.run(['run', '-H', 'web1,db*', '--', 'echo ran'])).toMatchObject({
    code: 125,
    stdout: '',
  });
});

test('--max-failures skips the rest', async () => {
  const { result } = await user.json([
    'run',
    '-H',
    '@web',
    '--concurrency',
    '1',
    '--max-failures',
    '1',
    '--',
    'echo $NAME >>rolled; [ $KIND = usual ]',
  ]);
  expect(Object.fromEntries(result.map(({ hosts, status }) => [hosts, status]))).toEqual({
    web1: 'success',
    web2: 'command_failed',
    web3: 'skipped',
  });
  expect(readFileSync(join(user.home, 'rolled'), 'utf8')).toBe('web1\nweb2\n');
});

test('every host gets all of stdin, and --prefix keeps lines whole', async () => {
  const { code, stdout } = await run(['--prefix', '--concurrency', '2', '--', 'printf a; sleep 0.1; cat'], {
    input: 'b\nc',
  });
  expect(code).toBe(0);
  expect(stdout.split('\n').sort()).toEqual(['', ...[1, 2, 3].flatMap((n) => [`web${n}: ab`, `web${n}: c`])]);
});

test('past the limit on stdin, no host takes a part for the whole', async () => {
  const refused = await run(['--', 'cat >/dev/null; touch took-part'], { input: Buffer.alloc(300_000) });
  expect(refused).toMatchObject({ code: 143, stderr: expect.stringContaining('limited to 100000 bytes') });
  expect((await user.sh('test -e took-part')).code).toBe(1);
});

test('Ctrl-C kills what runs and skips the rest', async () => {
  const seconds = uniqueSeconds();
  const child = user.start(['run', '-H', '@web', '--concurrency', '2', '--', `sleep ${seconds}`]);
  await expect.poll(() => sleepers(seconds)).toHaveLength(2);
  child.kill('SIGINT');
  expect(await finish(child)).toMatchObject({ code: 130, stdout: expect.stringContaining('web3: skipped') });
  expect(sleepers(seconds)).toEqual([]);
});

test('when the client dies no further host starts, and those that run go on', async () => {
  const seconds = uniqueSeconds();
  const child = user.start(['run', '-H', 'web1,local,web2', '--concurrency', '2', '--', `sleep ${seconds}`]);
  await expect.poll(() => sleepers(seconds)).toHaveLength(2);
  child.kill('SIGKILL');
  await expect.poll(() => user.json(['ps'])).toMatchObject({ result: [{ host: 'web1' }] });
  await user.sh('longshell ps -q | xargs longshell kill');
  expect((await user.json(['history', '--pattern', seconds])).result.map(({ host }) => host)).toEqual([
    'web1',
    'local',
  ]);
});

test('-d prints a handle for each host, and timeouts keep their codes', async () => {
  const seconds = uniqueSeconds();
  const { code, stdout } = await run(['-d', '--', `sleep ${seconds}`]);
  expect([code, stdout.replace(/^\d+/gm, 'ID')]).toEqual([0, 'ID\tweb1\nID\tweb2\nID\tweb3\n']);
  expect((await run(['--wait-timeout', '0.5', '--', `sleep ${seconds}`])).code).toBe(75);
  expect((await user.sh('longshell ps -q | xargs longshell kill')).stdout.match(/was killed/g)).toHaveLength(
    6,
  );
  expect((await run(['--runtime-timeout', '0.5', '--', `sleep ${seconds}`])).code).toBe(124);
  expect(sleepers(seconds)).toEqual([]);
  expect(await run(['-d', '--cwd', '/no/such', '--', 'true'])).toMatchObject({ code: 125, stdout: '' });
});

test('a terminal shows progress, and no escape of a host', async () => {
  using terminal = user.onTerminal(
    `longshell run -H @web -- 'printf "\\033]0;owned\\007\\233x"; until [ $KIND = usual ] || [ -e gate ]; do sleep 0.05; done'`,
  );
  await terminal.shows(/█.* 2 of 3 hosts/);
  await user.sh('touch gate');
  expect(await terminal.exitCode()).toBe(0);
  expect(terminal.screen()).not.toContain('\x1b]');
});
