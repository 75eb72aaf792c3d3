import { AsyncLocalStorage } from 'node:async_hooks';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import {
  canRun,
  createAccount,
  findProcesses,
  findProcessesByEnv,
  findProgram,
  freePort,
  generateKey,
  listFolder,
  ODD_HOSTS,
  runToEnd,
  startRelay,
  startSshd,
  uniqueSeconds,
} from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createOpenSshTransport } from '../src/index.ts';
import { open, outcomeOf, run } from './channels.ts';
import { runEngine } from './engine.ts';

function connect({ host, port, user, keyfile, knownHosts }, more = {}) {
  const env = { PATH: process.env.PATH };
  const transport = createOpenSshTransport({
    name: 'box',
    sshConfig: 'none',
    env,
    host,
    port,
    user,
    keyfile,
    knownHosts,
    ...more,
  });
  onTestFinished(() => transport.disconnect());
  return transport;
}

function personWho(answers) {
  const asked = [];
  const answer = async (question) => {
    asked.push(question);
    return answers[question.topic];
  };
  return { asked, confirm: answer, askSecret: answer };
}

const failure = (transport, request = {}) => open(transport, 'true', request).catch((error) => error);
const count = (sshd, pattern) => sshd.log().match(pattern)?.length ?? 0;
const fingerprintOf = async (file) => (await runToEnd(['ssh-keygen', '-lf', file])).stdout.split(' ')[1];

async function fileIn({ folder }, ...lines) {
  const path = `${folder}/${uniqueSeconds()}`;
  await writeFile(path, lines.map((line) => `${line}\n`).join(''));
  return path;
}

describe.runIf(canRun('OpenSSH client', { programs: ['sshd', 'ssh'] }))('openssh', () => {
  let sshd;
  beforeAll(async () => {
    sshd = await startSshd({ config: ['AcceptEnv FROM_CONFIG'] });
  });
  afterAll(() => sshd.stop());

  test('channels share one connection; a cut loses them, and the next one dials again', async () => {
    await using relay = await startRelay({ target: sshd });
    const transport = connect(sshd, { port: relay.port });
    expect(await failure(transport, { purpose: 'spare' })).toMatchObject({ code: 'unreachable' });
    const channels = await Promise.all([1, 2, 3].map(() => open(transport, 'cat')));
    expect([transport.connected, relay.connections().total]).toEqual([true, 1]);

    relay.cut();
    for (const channel of channels) {
      expect(await outcomeOf(channel)).toMatchObject({ stdout: '', stderr: '', end: { kind: 'lost' } });
    }
    expect(transport.connected).toBe(false);
    expect((await run(transport, 'echo back')).stdout).toBe('back\n');
  });

  test('keepalive notices a frozen link', async () => {
    await using relay = await startRelay({ target: sshd });
    const sshConfig = await fileIn(sshd, 'ServerAliveInterval 1', 'ServerAliveCountMax 1');
    const transport = connect(sshd, { port: relay.port, sshConfig });
    const channel = await open(transport, 'cat');
    relay.freeze();
    expect((await run(transport, 'echo over a new link')).stdout).toBe('over a new link\n');
    expect((await channel.closed).kind).toBe('lost');
  });

  test.each([1, 3])('opens more connections under MaxSessions %i', async (limit) => {
    await using narrow = await startSshd({ config: [`MaxSessions ${limit}`] });
    const transport = connect(narrow);
    const channels = await Promise.all(
      Array.from({ length: 5 }, (_, n) => open(transport, `cat; echo ${n}`)),
    );
    for (const channel of channels) channel.endInput();
    const outcomes = await Promise.all(channels.map(outcomeOf));
    expect(outcomes.map(({ stdout, stderr }) => stdout + stderr).join('')).toBe('0\n1\n2\n3\n4\n');
    const logins = count(narrow, /Accepted publickey/g);
    expect(logins).toBe(Math.ceil(5 / limit));
    for (let again = 0; again < 10; again++) await run(transport, 'true');
    expect(count(narrow, /Accepted publickey/g)).toBe(logins);
  });

  test('a full connection is given up on, however long its refusals take', async () => {
    await using narrow = await startSshd({ config: ['MaxSessions 1'] });
    const ssh = `${narrow.tmp}/ssh`;
    const slowCheck = `case "$*" in *'-O check'*) sleep 1.1 ;; esac; exec ${findProgram('ssh')} "$@"`;
    await writeFile(ssh, `#!/bin/sh\n${slowCheck}\n`, { mode: 0o700 });
    const transport = connect(narrow, { env: { PATH: `${narrow.tmp}:${process.env.PATH}` } });
    await open(transport, 'cat');
    expect((await run(transport, 'echo in', { purpose: 'control' })).stdout).toBe('in\n');
  });

  test("a question is asked in its caller's async context", async () => {
    const caller = new AsyncLocalStorage();
    const person = { confirm: async () => caller.getStore() === 'me' };
    const transport = connect(sshd, { knownHosts: await fileIn(sshd), person });
    expect((await caller.run('me', () => run(transport, 'echo in'))).stdout).toBe('in\n');
  });

  test('a host that allows no session, or no terminal, says so', async () => {
    await using closed = await startSshd({ config: ['MaxSessions 0'] });
    expect(await failure(connect(closed))).toMatchObject({ code: 'no_shell' });
    await using plain = await startSshd({ config: ['PermitTTY no'] });
    expect(await failure(connect(plain), { pty: { columns: 80, rows: 24 } })).toMatchObject({
      code: 'unsupported',
    });
  });

  test.each(ODD_HOSTS.filter(({ name, needs }) => canRun(name, needs)))(
    '$name gives a terminal, or is quoted',
    async ({ start, refusal }) => {
      await using host = await start();
      const said = await run(connect(host), 'stty size', { pty: { columns: 91, rows: 33 } }).then(
        ({ stdout }) => stdout,
        ({ code, message }) => `${code} ${message}`,
      );
      expect(said).toMatch(new RegExp(refusal ? `^no_shell .*${refusal}` : '^33 91\r\n$'));
    },
  );

  test("an alias works, and what it sets for interactive use can't disturb a channel", async () => {
    const touched = `${sshd.folder}/local-command-ran`;
    const sshConfig = await fileIn(
      sshd,
      'Host alias',
      `HostName ${sshd.host}`,
      `Port ${sshd.port}`,
      'SetEnv FROM_CONFIG=kept',
      'RemoteCommand tmux attach',
      'RequestTTY force',
      'StdinNull yes',
      'SessionType none',
      'LogLevel QUIET',
      `LocalForward 127.0.0.1:${sshd.port} 127.0.0.1:${sshd.port}`,
      'ExitOnForwardFailure yes',
      'ControlMaster auto',
      `ControlPath ${sshd.folder}/theirs`,
      'ControlPersist yes',
      'ForkAfterAuthentication yes',
      'PermitLocalCommand yes',
      `LocalCommand touch ${touched}`,
    );
    const channel = await open(
      connect(sshd, { host: 'alias', port: undefined, sshConfig }),
      'cat; echo $FROM_CONFIG',
    );
    await channel.write(Buffer.from('\n~.\n'));
    channel.endInput();
    expect(await outcomeOf(channel)).toMatchObject({ stdout: '\n~.\nkept\n', stderr: '' });
    expect([existsSync(touched), existsSync(`${sshd.folder}/theirs`)]).toEqual([false, false]);
  });

  test('logs in with a certificate, from a path with a space and a percent sign', async () => {
    const [authority, keyfile] = [`${sshd.folder}/authority`, `${sshd.folder}/my 100%d key`];
    await appendFile(sshd.authorizedKeys, `cert-authority ${await generateKey(authority)}\n`);
    await generateKey(keyfile);
    expect(await failure(connect(sshd, { keyfile }))).toMatchObject({ code: 'login_refused' });
    await runToEnd(['ssh-keygen', '-s', authority, '-I', 'test', '-n', sshd.user, `${keyfile}.pub`]);
    expect((await run(connect(sshd, { keyfile }), 'echo in')).stdout).toBe('in\n');
  });

  test('an encrypted key takes its passphrase from the config, or once from a person', async () => {
    const keyfile = `${sshd.folder}/encrypted`;
    const passphrase = ` it's "$x" é `;
    await appendFile(sshd.authorizedKeys, `${await generateKey(keyfile, { passphrase })}\n`);
    expect(await failure(connect(sshd, { keyfile }))).toMatchObject({ code: 'login_refused' });
    expect(
      (await run(connect(sshd, { keyfile, keyPassphrase: async () => passphrase }), 'echo in')).stdout,
    ).toBe('in\n');

    const person = personWho({ key_passphrase: passphrase });
    const transport = connect(sshd, { keyfile, person });
    await run(transport, 'true');
    await transport.disconnect();
    await run(transport, 'true');
    expect(person.asked).toHaveLength(1);
  });

  test('an unknown host key is refused with its fingerprint, unless a person accepts it', async () => {
    const knownHosts = await fileIn(sshd);
    const fingerprint = await fingerprintOf(sshd.knownHosts);
    for (const person of [undefined, personWho({ host_key: false })]) {
      const { code, message } = await failure(connect(sshd, { knownHosts, person }));
      expect(code).toBe('host_key_unknown');
      expect(message).toContain(fingerprint);
      expect(message).toContain('longshell hosts trust box');
    }
    const person = personWho({ host_key: true });
    const sshConfig = await fileIn(sshd, 'StrictHostKeyChecking yes');
    expect(await failure(connect(sshd, { knownHosts, person, sshConfig }))).toMatchObject({
      code: 'host_key_unknown',
    });
    expect(await readFile(knownHosts, 'utf8')).toBe('');

    await run(connect(sshd, { knownHosts, person }), 'true');
    expect(person.asked).toMatchObject([{ topic: 'host_key', text: expect.stringContaining(fingerprint) }]);
    expect(await readFile(knownHosts, 'utf8')).toContain(sshd.hostKeys[0]);
  });

  test.each(['ask', 'no', 'accept-new'])(
    'a changed host key is refused under StrictHostKeyChecking %s',
    async (mode) => {
      const other = await generateKey(`${sshd.folder}/other-${mode}`);
      const knownHosts = await fileIn(sshd, '# first line', `[${sshd.host}]:${sshd.port} ${other}`);
      const sshConfig = await fileIn(sshd, `StrictHostKeyChecking ${mode}`);
      const { code, message } = await failure(
        connect(sshd, { knownHosts, sshConfig, person: personWho({ host_key: true }) }),
      );
      expect(code).toBe('host_key_changed');
      for (const part of [
        `${knownHosts}:2`,
        await fingerprintOf(knownHosts),
        await fingerprintOf(sshd.knownHosts),
      ]) {
        expect(message).toContain(part);
      }
    },
  );

  test('a revoked key, a closed port, a bad config and a missing ssh each name their cause', async () => {
    const cases = [
      [{ knownHosts: await fileIn(sshd, `@revoked * ${sshd.hostKeys[0]}`) }, 'host_key_changed', 'revoked'],
      [{ port: await freePort() }, 'unreachable', 'Connection refused'],
      [{ sshConfig: await fileIn(sshd, 'Prot 22') }, 'invalid_config', 'prot'],
      [{ env: { PATH: sshd.tmp } }, 'unreachable', '"ssh": it was not found'],
    ];
    for (const [options, code, words] of cases) {
      expect(await failure(connect(sshd, options))).toMatchObject({
        code,
        message: expect.stringContaining(words),
      });
    }
  });

  test('a dial lasts while anyone waits for it, and no longer', async () => {
    await using relay = await startRelay({ target: sshd });
    relay.freeze({ newOnesToo: true });
    const transport = connect(sshd, { port: relay.port });
    const callers = [new AbortController(), new AbortController()];
    const failures = callers.map(({ signal }) => failure(transport, { signal }));
    await expect.poll(() => relay.connections().total).toBe(1);
    const diallers = () => findProcesses(`-p ${relay.port} `);
    callers[0].abort();
    expect(await failures[0]).toMatchObject({ code: 'cancelled' });
    expect(diallers()).not.toEqual([]);
    callers[1].abort();
    await expect.poll(diallers).toEqual([]);

    const interrupted = failure(transport);
    await transport.disconnect();
    expect(await interrupted).toMatchObject({ code: 'closed' });
  });

  test.each([
    ['exits', '', 0],
    ['is killed', 'process.kill(process.pid, "SIGKILL")', 'SIGKILL'],
  ])('nothing is left when the engine %s', async (name, lastAct, ending) => {
    await using relay = await startRelay({ target: sshd });
    const TMPDIR = `${sshd.folder}/${name}`;
    await mkdir(TMPDIR);
    const options = JSON.stringify({ ...sshd, name: 'box', port: relay.port, sshConfig: 'none' });
    const code = `console.log((await run(transports.createOpenSshTransport(${options}), 'printf ran')).stdout);`;
    expect(await runEngine(code + lastAct, { TMPDIR })).toEqual({ stdout: 'ran\n', ending });
    await expect
      .poll(() => [relay.connections().open, listFolder(TMPDIR), findProcesses(TMPDIR)])
      .toEqual([0, [], []]);
  });
});

describe.runIf(canRun('OpenSSH passwords', { programs: ['sshd', 'ssh'], root: true }))(
  'openssh passwords',
  () => {
    let account;
    beforeAll(async () => {
      account = await createAccount();
    });
    afterAll(() => account.remove());
    const byPassword = (...config) => startSshd({ account, config: ['PubkeyAuthentication no', ...config] });
    const attempts = (sshd) => count(sshd, /(Failed|Accepted) (password|keyboard-interactive)/g);

    test.each(['no', 'yes'])(
      'a password is sent once, and is in no process or file (interactive: %s)',
      async (mode) => {
        await using sshd = await byPassword(`KbdInteractiveAuthentication ${mode}`);
        expect(await failure(connect(sshd))).toMatchObject({ code: 'login_refused' });

        let password = 'wrong';
        const transport = connect(sshd, { password: async () => password });
        expect(await failure(transport)).toMatchObject({ code: 'login_refused' });
        expect(await failure(transport)).toMatchObject({ code: 'login_refused' });
        await expect.poll(() => attempts(sshd)).toBe(1);

        password = account.password;
        expect((await run(transport, 'id -un')).stdout).toBe(`${account.user}\n`);
        expect(findProcessesByEnv(password)).toEqual([]);
        const [, folder] = / -S (\S+)\/s /.exec(findProcesses(`-p ${sshd.port} -l`)[0].commandLine);
        expect(await runToEnd(['grep', '-rF', password, folder])).toMatchObject({ code: 1 });
      },
    );

    test("a jump host is never given the target's password", async () => {
      await using jump = await byPassword();
      await using target = await byPassword();
      const sshConfig = await fileIn(
        target,
        'Host jump',
        `HostName ${jump.host}`,
        `Port ${jump.port}`,
        `User ${jump.user}`,
        `IdentityFile ${jump.keyfile}`,
        `UserKnownHostsFile ${jump.knownHosts}`,
        `Host ${target.host}`,
        'ProxyJump jump',
      );
      const options = { sshConfig, password: async () => account.password };
      expect(await failure(connect(target, options))).toMatchObject({ code: 'login_refused' });
      expect(attempts(jump)).toBe(0);

      const person = personWho({ password: account.password });
      expect((await run(connect(target, { ...options, person }), 'echo through')).stdout).toBe('through\n');
      expect(person.asked).toHaveLength(1);
    });
  },
);
