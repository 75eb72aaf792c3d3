import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, hostTable, uniqueSeconds } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { finish, firstOutput, HOSTS, hasSshd, sleepers, useUser } from './harness.ts';

const closedPort = await freePort();
const user = useUser((sshd) => hostTable('down', { ...sshd, port: closedPort }));

describe.each(HOSTS)('on %s', (host) => {
  const run = (args, options) => user.run(['run', '-H', host, ...args], options);
  const start = (...args) => user.start(['run', '-H', host, ...args]);
  const handleIn = (stderr) => /still running as (\d+)/.exec(stderr)[1];

  test("both streams and the exit code are the command's own", async () => {
    expect(await run(['--', 'echo out; echo err >&2; exit 3'])).toMatchObject({
      code: 3,
      stdout: 'out\n',
      stderr: 'err\n',
    });
    expect(await run(['--', 'kill -9 $$'])).toMatchObject({ code: 137, stderr: '' });
  });

  test('several words are an argv, and each stays one word', async () => {
    const words = ['a b', '', "it's", '$HOME', '*', '~', '-n', 'é\nx', '--json'];
    expect((await run(['--', 'printf', '[%s]', ...words])).stdout).toBe(
      words.map((word) => `[${word}]`).join(''),
    );
    expect((await run(['--', 'A=1', 'true'])).code).toBe(127);
  });

  test('--cwd and --env reach it', async () => {
    const { stdout } = await run([
      '--cwd',
      '/usr',
      '--env',
      'A=b=c',
      '--env',
      'D=',
      '--',
      'echo "$PWD $A ${D-unset}."',
    ]);
    expect(stdout).toBe('/usr b=c .\n');
  });

  test('bytes pass both ways unchanged', async () => {
    const input = randomBytes(3_000_000);
    expect((await run(['--', 'cat'], { input })).bytes.equals(input)).toBe(true);
  });

  test('stdin is streamed while output flows, and an open one keeps nothing waiting', async () => {
    const child = start('--', 'read -r a; echo "1 $a"; read -r b; echo "2 $b"');
    child.stdin.write('x\n');
    await firstOutput(child);
    child.stdin.write('y\n');
    expect(await finish(child)).toMatchObject({ code: 0, stdout: '1 x\n2 y\n' });
  });

  test('-n leaves stdin to the next command', async () => {
    const { stdout } = await user.sh(
      `printf 'a\\nb\\n' | while read -r x; do longshell run -H ${host} -n -- "cat; echo $x"; done`,
    );
    expect(stdout).toBe('a\nb\n');
  });

  test('a closed reader ends the command, quietly', async () => {
    const seconds = uniqueSeconds();
    const piped = await user.sh(
      `longshell run -H ${host} -- 'sleep ${seconds} & yes' | head -1; echo "\${PIPESTATUS[0]}"`,
    );
    expect(piped).toMatchObject({ stdout: 'y\n141\n', stderr: '' });
    expect(sleepers(seconds)).toEqual([]);
  });

  test('Ctrl-C reaches the command, whose own exit code counts', async () => {
    const child = start('--', `trap 'echo caught; exit 7' INT; echo up; while :; do sleep 0.05; done`);
    await firstOutput(child);
    child.kill('SIGINT');
    expect(await finish(child)).toMatchObject({ code: 7, stdout: 'up\ncaught\n' });
  });

  test('a second Ctrl-C ends a command that survived the first', async () => {
    const mark = join(user.home, `caught-${host}`);
    const child = start('--', `trap 'touch ${mark}' INT; echo up; while :; do sleep 0.05; done`);
    await firstOutput(child);
    child.kill('SIGINT');
    await expect.poll(() => existsSync(mark)).toBe(true);
    child.kill('SIGINT');
    expect((await finish(child)).code).toBe(130);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s ends it, with %i', async (signal, code) => {
    const seconds = uniqueSeconds();
    const child = start('--', `sleep ${seconds}`);
    await expect.poll(() => sleepers(seconds)).toHaveLength(1);
    child.kill(signal);
    expect(await finish(child)).toMatchObject({ code, stderr: '' });
    expect(sleepers(seconds)).toEqual([]);
  });

  test('TERM gets through while stdin and stdout are both stuck', async () => {
    const seconds = uniqueSeconds();
    const child = start('--', `yes & sleep ${seconds}`);
    child.stdin.on('error', () => {}).write(Buffer.alloc(30_000_000));
    await expect
      .poll(
        () => child.stdout.readableLength >= child.stdout.readableHighWaterMark && sleepers(seconds).length,
      )
      .toBe(1);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([143, null]);
    expect(sleepers(seconds)).toEqual([]);
  });

  test('--runtime-timeout kills, with 124 and the output so far', async () => {
    const seconds = uniqueSeconds();
    expect(await run(['--runtime-timeout', '2s', '--', `printf x; sleep ${seconds}`])).toMatchObject({
      code: 124,
      stdout: 'x',
    });
    expect(sleepers(seconds)).toEqual([]);
  });

  test.each(['--io-timeout', '--wait-timeout'])('%s hands back a handle, with 75', async (flag) => {
    const seconds = uniqueSeconds();
    const { code, stderr } = await run([flag, '0.3', '--', `sleep ${seconds}`]);
    expect(code).toBe(75);
    await expect.poll(() => sleepers(seconds)).toHaveLength(1);
    expect((await user.run(['kill', handleIn(stderr)])).code).toBe(0);
    expect(sleepers(seconds)).toEqual([]);
  });

  test('--wait-for succeeds on a match, after which output no longer waits for a reader', async () => {
    const gate = join(user.home, `gate-${host}`);
    const script = `echo ready; until [ -e ${gate} ]; do sleep 0.05; done; head -c 20000000 /dev/zero; exit 4`;
    const { code, stdout, stderr } = await run(['--wait-for', '^rea', '--', script]);
    expect([code, stdout]).toEqual([0, 'ready\n']);
    mkdirSync(gate);
    expect((await user.run(['wait', handleIn(stderr)])).code).toBe(4);
  });

  test('--wait-for fails when the command ends without a match', async () => {
    expect(await run(['--wait-for', 'never', '--', 'true'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no line matched'),
    });
    expect((await run(['--wait-for', 'never', '--', 'exit 9'])).code).toBe(9);
  });

  test('a command that never ran gives 125, detached or not', async () => {
    for (const flags of [[], ['-d'], ['-t']]) {
      const refused = await run([...flags, '--cwd', '/no/such', '--', 'true']);
      expect(refused).toMatchObject({ code: 125, stdout: '', stderr: expect.stringContaining('/no/such') });
    }
  });

  test('--json prints the reply of the tool, and nothing else', async () => {
    const { code, stdout, stderr } = await run(['--json', '--', 'cat; echo err >&2; exit 2'], {
      input: 'in\n',
    });
    expect([code, stderr]).toEqual([2, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      status: 'command_failed',
      host,
      exit_code: 2,
      output: 'in\n',
      stderr: 'err\n',
    });
  });

  test('a command that someone else kills says so', async () => {
    const seconds = uniqueSeconds();
    const child = start('--', `echo up; sleep ${seconds}`);
    await firstOutput(child);
    const ended = finish(child);
    await user.sh(`longshell ps -q --pattern ${seconds} | xargs longshell kill`);
    expect(await ended).toMatchObject({ code: 143, stderr: expect.stringContaining('was killed') });
  });
});

test('a soft timeout is no success, even if the command ends while a slow reader catches up', async () => {
  const child = user.start([
    'run',
    '--wait-timeout',
    '1',
    '--',
    'head -c 900000 /dev/zero; sleep 1.2; echo late',
  ]);
  await expect
    .poll(() => user.json(['history', '--pattern', 'echo late']))
    .toMatchObject({ result: [{ status: 'completed' }] });
  expect((await finish(child)).code).toBe(75);
});

test('TERM is no success when the command has ended but its output has not been read', async () => {
  const child = user.start(['run', '--', 'head -c 900000 /dev/zero # unread']);
  await expect
    .poll(() => user.json(['history', '--pattern', 'unread']))
    .toMatchObject({ result: [{ exit_code: 0 }] });
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).not.toEqual([0, null]);
});

test('a --wait-for that takes too long to match still gives the handle', async () => {
  const { code, stderr } = await user.run([
    'run',
    '--wait-for',
    '(a+)+$',
    '--',
    `echo ${'a'.repeat(50)}b; sleep 300`,
  ]);
  expect(code).toBe(75);
  expect((await user.run(['kill', /still running as (\d+)/.exec(stderr)[1]])).stdout).toContain('was killed');
});

test.each(['SIGKILL', 'SIGHUP'])('a client that dies of %s takes a local command with it', async (signal) => {
  const seconds = uniqueSeconds();
  const child = user.start(['run', '--', `sleep ${seconds}`]);
  await expect.poll(() => sleepers(seconds)).toHaveLength(1);
  child.kill(signal);
  await expect.poll(() => sleepers(seconds)).toEqual([]);
});

test.runIf(hasSshd)(
  'a killed client leaves a remote command to finish, and its cut stdin is no success',
  async () => {
    const child = user.start(['run', '-H', 'box', '--', 'cat; head -c 20000000 /dev/zero # orphan']);
    child.stdin.write('part');
    await firstOutput(child);
    child.kill('SIGKILL');
    const id = (await user.run(['history', '-q', '--pattern', 'orphan'])).stdout.trim();
    expect(await user.run(['wait', id])).toMatchObject({
      code: 255,
      stderr: expect.stringContaining('stdin was cut short'),
    });
  },
);

test.runIf(hasSshd)('-H takes an address, and says why a host does not work', async () => {
  const { user: name, host, port, keyfile, knownHosts } = user.sshd;
  const config = join(user.home, 'other.toml');
  await user.sh(
    `printf 'IdentityFile ${keyfile}\\nUserKnownHostsFile ${knownHosts}\\n' >ssh; echo 'ssh_config = "ssh"' >${config}`,
  );
  const reached = await user.run([
    'run',
    '--config',
    config,
    '-H',
    `${name}@${host}:${port}`,
    '--',
    'echo $HOME',
  ]);
  await user.run(['daemon', 'stop', '--config', config]);
  expect(reached).toMatchObject({ code: 0, stdout: `${user.sshd.home}\n` });
  expect(await user.run(['run', '-H', 'down', '--', 'true'])).toMatchObject({
    code: 125,
    stderr: expect.stringContaining(String(closedPort)),
  });
  const unknown = await user.run(['run', '-H', 'bxo', '--json', '--', 'true']);
  expect(unknown).toMatchObject({ code: 125, stderr: expect.stringContaining('box') });
  expect(JSON.parse(unknown.stdout)).toMatchObject({ status: 'error', error_code: 'unknown_host' });
});

test.runIf(existsSync('/dev/full'))('output that could not be written is no success', async () => {
  expect(await user.sh('longshell run -- echo hi >/dev/full')).toMatchObject({
    code: 255,
    stderr: expect.stringContaining('ENOSPC'),
  });
});

test('a local command is refused in a folder that has been removed', async () => {
  expect((await user.sh('mkdir gone; cd gone; rmdir ../gone; longshell run -- true')).code).toBe(125);
});

test.each([
  ['--io-timeout', 'soon'],
  ['--env', 'NOVALUE'],
  ['--wait-for', '('],
  ['-H', ''],
  ['-H', 'local,'],
  ['-t', '-H', 'local,box'],
  ['--sudoo'],
])('bad usage runs nothing, and gives 2: %s %s', async (...flags) => {
  const { code, stderr } = await user.run(['run', ...flags, '--', 'echo >>ran']);
  expect([code, stderr === '']).toEqual([2, false]);
  expect(() => readFileSync(join(user.home, 'ran'))).toThrow('ENOENT');
});
