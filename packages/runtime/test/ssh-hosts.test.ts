import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync } from 'node:fs';
import {
  canRun,
  freePort,
  generateKey,
  isAlive,
  startAgent,
  startRelay,
  startSshd,
} from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createLongshell, trustHostKey } from '../src/index.ts';
import { personWho } from './people.ts';
import { scratch } from './scratch.ts';

describe.runIf(canRun('SSH hosts', { programs: ['sshd', 'ssh'] }))('SSH hosts', () => {
  let sshd;
  let login;
  beforeAll(async () => {
    sshd = await startSshd();
    login = {
      host: sshd.host,
      port: sshd.port,
      user: sshd.user,
      keyfile: sshd.keyfile,
      known_hosts: sshd.knownHosts,
    };
  });
  afterAll(() => sshd.stop());

  const aliasFor = (name, port = sshd.port) =>
    `Host ${name}\n HostName ${sshd.host}\n Port ${port}\n User ${sshd.user}\n IdentityFile ${sshd.keyfile}\n UserKnownHostsFile ${sshd.knownHosts}\n`;
  const linkOf = async (scope, host = 'a') => {
    const { stdout, error } = await scope.run('echo $SSH_CONNECTION', { host });
    if (error) throw error;
    return stdout;
  };

  test('scopes share a link, unless their ssh-agents differ', async () => {
    const { folder } = scratch();
    await using agent = await startAgent();
    await agent.add(sshd.keyfile);
    await using shell = createLongshell({ hosts: { a: { ...login, keyfile: undefined } } });
    const env = { HOME: folder, SSH_AUTH_SOCK: agent.socket };
    expect(await linkOf(shell.scope({ env }))).toBe(
      await linkOf(shell.scope({ env: { ...env, OTHER: '1' }, cwd: '/' })),
    );
    const without = shell.scope({ env: { HOME: folder } });
    await expect(linkOf(without)).rejects.toMatchObject({ code: 'login_refused' });
    expect(without.hosts()[1].connected).toBe(false);
  });

  test('an edit to the ssh config moves new commands, and leaves a running one', async () => {
    const { write } = scratch();
    await using relay = await startRelay({ target: sshd });
    await using shell = createLongshell({ sshConfig: write('ssh', '') });
    await expect(linkOf(shell)).rejects.toMatchObject({ code: 'unknown_host' });
    write('ssh', aliasFor('a'));
    const { command } = await shell.run('echo up; sleep 60', { host: 'a', waitFor: 'up' });
    const link = await linkOf(shell);
    write('ssh', `# The same host\n${aliasFor('a')}`);
    expect(await linkOf(shell)).toBe(link);
    write('ssh', aliasFor('a', relay.port));
    await linkOf(shell);
    expect(relay.connections().total).toBe(1);
    expect((await command.kill()).result).toBe('killed');
  });

  test('warm commands start no program here, even under a Match exec', async () => {
    const { write, read, path } = scratch();
    const sshConfig = write('ssh', `${aliasFor('a')}Match exec "echo >>${path('runs')}"\n Compression no\n`);
    await using shell = createLongshell({ sshConfig });
    await linkOf(shell);
    const runs = read('runs');
    for (const _ of [1, 2, 3]) await linkOf(shell);
    expect(read('runs')).toBe(runs);
  });

  test('a restriction or a table name can be an address', async () => {
    const { write } = scratch();
    const address = `${sshd.user}@${sshd.host}:${sshd.port}`;
    await using byRestriction = createLongshell({ sshConfig: write('ssh', aliasFor('*', 1)) });
    expect((await byRestriction.scope({ hosts: [address] }).run('pwd')).stdout).toBe(`${sshd.home}\n`);
    await using byName = createLongshell({
      hosts: { [address]: { keyfile: sshd.keyfile, known_hosts: sshd.knownHosts } },
    });
    expect((await byName.run('pwd', { host: address })).stdout).toBe(`${sshd.home}\n`);
  });

  test("the system's ssh is used when asked for, and unasked for a certificate", async () => {
    const { path, write } = scratch();
    const authority = await generateKey(path('ca'));
    await generateKey(path('id'));
    execFileSync('ssh-keygen', ['-q', '-s', path('ca'), '-I', 'test', '-n', sshd.user, path('id.pub')]);
    appendFileSync(sshd.authorizedKeys, `cert-authority ${authority}\n`);
    const sshConfig = write('ssh', aliasFor('certified').replace(sshd.keyfile, path('id')));
    await using shell = createLongshell({
      sshConfig,
      hosts: { asked: { ...login, client: 'openssh' }, builtin: { host: 'certified', client: 'builtin' } },
    });
    await linkOf(shell, 'certified');
    await linkOf(shell, 'asked');
    await expect(linkOf(shell, 'builtin')).rejects.toMatchObject({ code: 'login_refused' });
    expect((await shell.doctor('certified')).checks[1].detail).toMatch(/system's ssh because .*certificate/);
  });

  test.each(['builtin', 'openssh'])(
    'with the %s client, a question goes to the caller who raised it',
    async (client) => {
      const { path } = scratch();
      const [owner, ann, bob] = [
        personWho({ confirms: true }),
        personWho({ confirms: false }),
        personWho({ confirms: true }),
      ];
      await using shell = createLongshell({
        person: owner,
        hosts: { a: { ...login, client, known_hosts: path('known') } },
      });
      await expect(linkOf(shell.scope({ person: ann }))).rejects.toMatchObject({ code: 'host_key_unknown' });
      await linkOf(shell.scope({ person: bob }));
      expect([owner, ann, bob].map(({ asked }) => asked.map(({ topic }) => topic))).toEqual([
        [],
        ['host_key'],
        ['host_key'],
      ]);
    },
  );

  test('a command outlives disconnect, and the engine', async () => {
    const shell = createLongshell({ hosts: { a: login } });
    const { command } = await shell.run('echo up; until [ -e go ]; do sleep 0.05; done; echo on; sleep 60', {
      host: 'a',
      waitFor: 'up',
    });
    expect(shell.hosts()[1]).toMatchObject({ name: 'a', kind: 'ssh', connected: true });
    await shell.disconnect('a');
    appendFileSync(`${sshd.home}/go`, '');
    expect(await command.wait({ waitFor: 'on' })).toMatchObject({ matched: 'on' });
    await shell.close();
    expect(isAlive(command.pid)).toBe(true);
    await using next = createLongshell({ hosts: { a: login } });
    await (await next.task(command.pid, { host: 'a' })).adopt().kill();
    expect(isAlive(command.pid)).toBe(false);
  });

  describe('connect', () => {
    test('waits for a host to come back', async () => {
      await using relay = await startRelay({ target: sshd });
      await using shell = createLongshell({ hosts: { a: { ...login, port: relay.port } } });
      relay.refuse();
      await expect(shell.connect('a')).rejects.toMatchObject({ code: 'unreachable' });
      await expect(shell.connect('a', { waitMs: 100 })).rejects.toThrow(/Gave up after 0.1 s/);
      await expect(
        shell.connect('a', { waitMs: 60_000, signal: AbortSignal.timeout(50) }),
      ).rejects.toMatchObject({ code: 'cancelled' });
      const waiting = shell.connect('a', { waitMs: 30_000 });
      await expect(shell.connect('a')).rejects.toMatchObject({ code: 'unreachable' });
      relay.resume();
      expect(await waiting).toMatchObject({ user: sshd.user, currentDirectory: sshd.home });
    });

    test('waits for another boot, past a link that died silently', async () => {
      await using host = await startSshd();
      await using relay = await startRelay({ target: host });
      // The boot id is read with cat, so a host whose cat says otherwise has rebooted.
      const { path, write } = scratch();
      appendFileSync(`${host.home}/.bashrc`, `\nPATH=${path('bin')}:$PATH\n`);
      const cat = `#!/bin/sh\n[ "$1" = /proc/sys/kernel/random/boot_id ] && set -- ${path('boot')}\nexec /bin/cat "$@"\n`;
      write('bin/cat', cat, 0o755);
      write('boot', 'first\n');
      const a = { ...login, port: relay.port, keyfile: host.keyfile, known_hosts: host.knownHosts };
      await using shell = createLongshell({ hosts: { a } });
      const { bootId } = await shell.connect('a');
      await expect(shell.connect('a', { afterBootId: bootId })).rejects.toThrow(/has not rebooted/);
      relay.freeze();
      write('boot', 'second\n');
      expect(await shell.connect('a', { afterBootId: bootId, waitMs: 40_000 })).toMatchObject({
        bootId: 'second',
      });
    });

    test('does not retry a refused login', async () => {
      const { path } = scratch();
      await generateKey(path('id'));
      await using shell = createLongshell({ hosts: { a: { ...login, keyfile: path('id') } } });
      await expect(shell.connect('a', { waitMs: 600_000 })).rejects.toMatchObject({ code: 'login_refused' });
    });
  });

  test('a host key is inspected without being recorded, and then trusted', async () => {
    const { path } = scratch();
    await using shell = createLongshell({ hosts: { a: { ...login, known_hosts: path('known') } } });
    const report = await shell.inspectHostKey('a');
    expect([report.standing, `${report.keyType} ${report.key}`, existsSync(path('known'))]).toEqual([
      'unknown',
      sshd.hostKeys[0],
      false,
    ]);
    await trustHostKey(report);
    await linkOf(shell);
    await expect(shell.inspectHostKey('local')).rejects.toThrow(/not reached over SSH/);
  });

  describe('doctor', () => {
    const faults = [
      ['config', async () => ({ keyfiel: 'x' }), /"keyfile"/],
      ['connection', async () => ({ port: await freePort() }), /refused/i],
      ['host_key', async (path) => ({ known_hosts: path('empty') }), /longshell hosts trust a/],
      ['login', async (path) => (await generateKey(path('id'))) && { keyfile: path('id') }, /refused/],
      ['shell', async () => ({ shell: 'no-such-shell' }), /no-such-shell/],
    ];
    test.each(faults)('stops at a fault in the %s', async (step, fault, detail) => {
      const { path, write } = scratch();
      const lines = Object.entries({ ...login, ...(await fault(path)) }).map(
        ([key, value]) => `${key} = ${JSON.stringify(value)}`,
      );
      await using shell = createLongshell({ config: write('c.toml', `[hosts.a]\n${lines.join('\n')}`) });
      const { ok, checks } = await shell.doctor('a');
      expect(checks.find(({ status }) => status !== 'ok')).toEqual({
        step,
        status: 'failed',
        detail: expect.stringMatching(detail),
      });
      expect([ok, checks.at(-1).status]).toEqual([false, 'skipped']);
    });

    test('passes a sound host, and warns of a path that leads nowhere', async () => {
      const { path, write } = scratch();
      // The real sudo would report an account that may not use it.
      write('bin/sudo', '#!/bin/sh\nexit 1\n', 0o755);
      const env = { PATH: `${path('bin')}:${process.env.PATH}` };
      await using shell = createLongshell({ env, sshConfig: path('typo') });
      const { ok, checks } = await shell.doctor();
      expect([ok, ...checks.slice(0, 2).map(({ step, status }) => `${step} ${status}`)]).toEqual([
        true,
        'config warning',
        'shell ok',
      ]);
    });
  });
});
