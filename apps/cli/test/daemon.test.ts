import { once } from 'node:events';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import {
  canRun,
  hostTable,
  isAlive,
  killProcesses,
  startAgent,
  startRelay,
  startSshd,
  uniqueSeconds,
} from '@longshell/test-hosts';
import { expect, test } from 'vitest';
import { Wire } from '../src/wire/wire.ts';
import { createUser, DIST, finish, firstOutput, hasSshd, sleepers } from './harness.ts';

const race = (user, count) =>
  Promise.all(Array.from({ length: count }, (_, n) => user.run(['run', '--', `echo ${n}`])));

test('twenty calls that race to start the daemon end with one, also over a stale socket', async () => {
  await using user = createUser();
  for (let round = 0; round < 2; round++) {
    const results = await race(user, 20);
    expect(results.map(({ stdout }) => stdout)).toEqual(results.map((_, n) => `${n}\n`));
    expect((await user.json(['history'])).result).toHaveLength(20);
    await expect.poll(user.daemons).toHaveLength(1);
    killProcesses(user.daemons());
    await expect.poll(user.daemons).toEqual([]);
  }
  expect(statSync(user.runtimeFolder).mode & 0o777).toBe(0o700);
}, 120_000);

test('a daemon killed mid-command leaves its outcome unknown, runs nothing twice, and is replaced', async () => {
  await using user = createUser();
  const seconds = uniqueSeconds();
  const child = user.start(['run', '--', `echo x >>count; echo up; sleep ${seconds}`]);
  await firstOutput(child);
  killProcesses(user.daemons());
  expect(await finish(child)).toMatchObject({
    code: 255,
    stderr: expect.stringContaining('outcome is unknown'),
  });
  expect((await user.run(['run', '--', 'cat count'])).stdout).toBe('x\n');
  killProcesses(sleepers(seconds));
});

test('a request whose client gave up before the daemon read it is not carried out', async () => {
  await using user = createUser();
  await user.run(['run', '--', 'true']);
  const { pid, socket } = await user.json(['daemon status']);
  const request = { kind: 'request', operation: 'run', cwd: user.home, env: user.env, umask: 0o22 };
  process.kill(pid, 'SIGSTOP');
  const connection = connect(socket);
  await new Wire(connection, {}).send({
    ...request,
    input: { host: 'local', command: 'true', options: {}, wait: {} },
  });
  await once(connection.destroy(), 'close');
  process.kill(pid, 'SIGCONT');
  await user.run(['daemon', 'status']);
  expect((await user.json(['history'])).result).toHaveLength(1);
});

test("a daemon whose socket was removed leaves its successor's alone", async () => {
  await using user = createUser();
  await user.run(['run', '--', 'true']);
  const [old] = user.daemons();
  rmSync(user.runtimeFolder, { recursive: true });
  await user.run(['run', '--', 'true']);
  process.kill(old.pid, 'SIGTERM');
  await expect.poll(() => isAlive(old.pid)).toBe(false);
  expect(await user.json(['daemon status'])).toMatchObject({ running: true, pid: user.daemons()[0].pid });
});

test('only commands that need a daemon start one, and stop ends it with its local commands', async () => {
  await using user = createUser();
  for (const args of [['ps'], ['history'], ['daemon', 'stop'], ['doctor']])
    expect((await user.run(args)).code).toBe(0);
  for (const args of [
    ['status', '1234'],
    ['daemon', 'status'],
  ])
    expect((await user.run(args)).code).toBe(1);
  expect((await user.run(['wait', '1234'])).code).toBe(255);
  expect(user.daemons()).toEqual([]);

  const seconds = uniqueSeconds();
  await user.detach('--', `sleep ${seconds}`);
  expect(await user.json(['daemon status'])).toMatchObject({ running_commands: 1, config: user.configPath });
  expect((await user.run(['daemon', 'stop'])).code).toBe(0);
  expect(sleepers(seconds)).toEqual([]);
  await expect.poll(user.daemons).toEqual([]);
});

test('an idle daemon exits, but not before the end of a detached command has been seen', async () => {
  await using user = createUser();
  const { stdout } = await user.run(['run', '-d', '--', 'sleep 0.5; exit 4'], {
    env: { LONGSHELL_DAEMON_IDLE: '200ms' },
  });
  // A second daemon, started later and idle for longer, shows that the first has had its chance to exit.
  await using witness = createUser();
  await witness.run(['run', '--', 'true'], { env: { LONGSHELL_DAEMON_IDLE: '2s' } });
  await expect.poll(witness.daemons).toEqual([]);
  expect((await user.run(['wait', stdout.trim()])).code).toBe(4);
  await expect.poll(user.daemons).toEqual([]);
});

test("two callers never see each other's directory, environment or umask", async () => {
  await using user = createUser();
  const call = (name, umask) =>
    user.sh(
      `mkdir -p ${name}; cd ${name}; umask ${umask}; ONLY_${name}=1 longshell run -- 'pwd; umask; env | grep ONLY_'`,
    );
  const calls = [
    ['a', '0027'],
    ['b', '0002'],
    ['a', '0027'],
    ['b', '0002'],
  ];
  const expected = calls.map(([name, umask]) => `${user.home}/${name}\n${umask}\nONLY_${name}=1\n`);
  for (let round = 0; round < 2; round++) {
    const results = await Promise.all(calls.map((args) => call(...args)));
    expect(results.map(({ stdout }) => stdout)).toEqual(expected);
  }
  expect((await user.sh(`ps eww -p ${user.daemons()[0].pid}`)).stdout).not.toContain('ONLY_');
});

test.runIf(hasSshd && canRun('agents', { programs: ['ssh-agent'] }))(
  'a connection stays warm, but not for a caller without its ssh-agent',
  async () => {
    await using sshd = await startSshd();
    await using relay = await startRelay({ target: sshd });
    await using holder = await startAgent();
    await using empty = await startAgent();
    await holder.add(sshd.keyfile);
    const { host, user: name, knownHosts } = sshd;
    await using user = createUser(
      `[hosts.box]\nhost = "${host}"\nport = ${relay.port}\nuser = "${name}"\nknown_hosts = "${knownHosts}"`,
    );
    const codeWith = async (agent, env) =>
      (await user.run(['run', '-H', 'box', '--', 'true'], { env: { SSH_AUTH_SOCK: agent?.socket, ...env } }))
        .code;

    expect([await codeWith(holder), await codeWith(holder, { OTHER: '1' }), await codeWith(holder)]).toEqual([
      0, 0, 0,
    ]);
    expect(relay.connections().total).toBe(1);
    expect([await codeWith(empty), await codeWith(undefined), await codeWith(holder)]).toEqual([125, 125, 0]);
  },
);

test.runIf(hasSshd)('a remote command goes on when the daemon stops, and the next one finds it', async () => {
  await using sshd = await startSshd();
  await using user = createUser(hostTable('box', sshd));
  const seconds = uniqueSeconds();
  await user.detach('-H', 'box', '--', `sleep ${seconds}`);
  expect((await user.run(['daemon', 'stop'])).stdout).toContain('go on on box');
  const { result } = await user.json(['task status', '-H', 'box']);
  expect((await user.run(['task', 'kill', '-H', 'box', String(result[0].pid)])).code).toBe(0);
  expect(sleepers(seconds)).toEqual([]);
});

test.runIf(hasSshd)('a cut link costs a run neither a byte nor its exit code', async () => {
  await using sshd = await startSshd();
  await using relay = await startRelay({ target: sshd });
  await using user = createUser(hostTable('box', { ...sshd, port: relay.port }));
  const child = user.start([
    'run',
    '-H',
    'box',
    '-n',
    '--',
    'echo up; until [ -e gate ]; do sleep 0.05; done; seq 3; exit 7',
  ]);
  await firstOutput(child);
  relay.cut();
  mkdirSync(join(sshd.home, 'gate'));
  expect(await finish(child)).toMatchObject({ code: 7, stdout: 'up\n1\n2\n3\n' });
});

test("another build gets its own daemon, and still reaches the older one's commands", async () => {
  await using user = createUser();
  const seconds = uniqueSeconds();
  const id = await user.detach('--', `sleep ${seconds}`);
  const { build, pid } = await user.json(['daemon status']);
  const dist = join(user.home, 'newer');
  cpSync(DIST, dist, { recursive: true });
  for (const file of readdirSync(dist).map((name) => join(dist, name))) {
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(build, 'newer'));
  }

  await user.run(['run', '--', 'true'], { dist });
  expect(await user.json(['daemon status'], { dist })).toMatchObject({
    build: 'newer',
    others: [{ pid, running_commands: 1 }],
  });
  expect((await user.run(['ps', '-q'], { dist })).stdout).toBe(`${id}\n`);
  expect((await user.run(['kill', id], { dist })).code).toBe(0);
  expect(sleepers(seconds)).toEqual([]);
});

test('each config file has its own daemon, which sees edits at once', async () => {
  await using user = createUser();
  const other = join(user.home, 'other.toml');
  await user.run(['run', '--', 'true']);
  for (const args of [['ps'], ['run', 'true']]) {
    const { stderr } = await user.run([args[0], '--config', other, ...args.slice(1)]);
    expect(stderr).toContain(`${other} does not exist`);
  }
  writeFileSync(other, '');
  expect(await user.json(['history', '--config', other])).toEqual({ result: [] });

  user.configure('[hosts.added]\nprot = 22');
  expect(await user.run(['run', '--', 'true'])).toMatchObject({
    code: 125,
    stderr: expect.stringContaining('prot'),
  });
  user.configure('[hosts.added]\nvia = ["env", "THERE=1"]');
  expect((await user.run(['run', '-H', 'added', '--', 'echo $THERE'])).stdout).toBe('1\n');
});

test('a runtime folder that others can enter is refused', async () => {
  await using user = createUser();
  mkdirSync(user.runtimeFolder);
  chmodSync(user.runtimeFolder, 0o755);
  expect(await user.run(['run', '--', 'touch ran'])).toMatchObject({
    code: 125,
    stderr: expect.stringContaining('chmod 700'),
  });
  expect([existsSync(join(user.home, 'ran')), readdirSync(user.runtimeFolder)]).toEqual([false, []]);
});

test('the daemon holds on to no descriptor of the script that started it', async () => {
  await using user = createUser();
  // The substitution ends only when every copy of its pipe is closed.
  expect((await user.sh('echo "$(longshell run -- echo hi 2>&1 5>&1 200>&1)"')).stdout).toBe('hi\n');
});
