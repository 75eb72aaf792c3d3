import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, generateKey, runToEnd, startSshd, systemSsh } from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inspectHostKey, trustHostKey } from '../src/index.ts';
import { connect, createHome, createPerson, never, refusalOf, run } from './support.ts';

const fingerprintOf = async (key) =>
  (await runToEnd(['ssh-keygen', '-lf', '-'], { input: key })).stdout.split(' ')[1];

describe.runIf(canRun('SSH host keys', { programs: ['sshd', 'ssh'] }))('host keys', () => {
  let sshd, name, ed25519, rsa, stranger;
  beforeAll(async () => {
    sshd = await startSshd({ hostKeyTypes: ['ed25519', 'rsa'] });
    [ed25519, rsa] = sshd.hostKeys;
    name = `[127.0.0.1]:${sshd.port}`;
    stranger = await generateKey(join(sshd.folder, 'stranger'));
  });
  afterAll(() => sshd.stop());

  const knowing = (...lines) => ({ ...sshd, knownHosts: createHome().write('known_hosts', lines) });
  const optionsFor = (login) => ({ ...login, name: 'box', env: createHome().env });

  test.each([
    ['only its RSA key', () => [`${name} ${rsa}`]],
    ['a wildcard', () => [`[127.0.?.*]:* ${ed25519}`]],
    ['a list of names', () => [`other,${name},third ${ed25519} a comment`]],
    ['an old key beside the current one', () => [`${name} ${stranger}`, `${name} ${ed25519}`]],
    ['its name without the port', () => [`127.0.0.1 ${rsa}`]],
    ['a byte order mark, CRLF and tabs', () => [`\uFEFF${name}\t${ed25519}\r`, '']],
    ['broken lines', () => ['# note', 'junk', `${name} ssh-ed25519 AAAA`, '|1|x', `  ${name} ${ed25519}`]],
  ])('known_hosts with %s admits the host', async (_, lines) => {
    expect(await run(connect(knowing(...lines())))).toBe('in');
  });

  test('so does a file that ssh-keygen has hashed', async () => {
    const login = knowing(`${name} ${rsa}\n`);
    await runToEnd(['ssh-keygen', '-H', '-f', login.knownHosts]);
    expect(readFileSync(login.knownHosts, 'utf8')).toMatch(/^\|1\|/);
    expect(await run(connect(login))).toBe('in');
  });

  test.each([
    ['a negation', () => [`[127.*]:*,!${name} ${ed25519}`], 'host_key_unknown'],
    ['another port', () => [`[127.0.0.1]:1 ${ed25519}`], 'host_key_unknown'],
    ['another key for the name without the port', () => [`127.0.0.1 ${stranger}`], 'host_key_unknown'],
    ['the key as an authority', () => [`@cert-authority * ${ed25519}`], 'host_key_unknown'],
    ['a revocation', () => [`${name} ${ed25519}`, `@revoked * ${ed25519}`], 'host_key_changed'],
  ])('known_hosts with %s does not', async (_, lines, code) => {
    expect(await refusalOf(connect(knowing(...lines())))).toMatchObject({ code });
  });

  test('a key of a type that the host lacks counts as a change', async () => {
    const ecdsa = await generateKey(join(sshd.folder, 'ecdsa'), { type: 'ecdsa' });
    expect(await refusalOf(connect(knowing(`${name} ${ecdsa}`)))).toMatchObject({ code: 'host_key_changed' });
  });

  test('a changed key is refused whoever would agree, before even the user name is sent', async () => {
    const login = { ...knowing('# first', `${name} ${stranger}`), user: 'never-sent' };
    const person = createPerson({ confirms: true });
    const sshConfig = createHome().config('StrictHostKeyChecking no');
    const { code, message } = await refusalOf(connect(login, { person, sshConfig }));

    expect(code).toBe('host_key_changed');
    expect(message).toContain(`shows ssh-ed25519 ${await fingerprintOf(ed25519)}`);
    expect(message).toContain(`${login.knownHosts}:2 has ${await fingerprintOf(stranger)}`);
    expect(person.confirm).not.toHaveBeenCalled();
    await expect(trustHostKey(await inspectHostKey(optionsFor(login), never))).rejects.toMatchObject({
      code,
    });
    await run(connect(sshd));
    expect(sshd.log()).not.toContain('never-sent');
  });

  test('an unknown key is refused with its fingerprint, until it is trusted', async () => {
    const login = knowing(`other ${stranger}`);
    const transport = connect(login, { person: createPerson({ confirms: false }) });
    const { code, message } = await refusalOf(transport);
    expect(code).toBe('host_key_unknown');
    expect(message).toContain(await fingerprintOf(ed25519));
    expect(message).toContain('`longshell hosts trust box`');

    const report = await inspectHostKey(optionsFor(login), never);
    expect(report).toMatchObject({ standing: 'unknown', knownAs: name, problem: { message } });
    await trustHostKey(report);
    await trustHostKey(report);
    expect(readFileSync(login.knownHosts, 'utf8')).toBe(`other ${stranger}\n${name} ${ed25519}\n`);
    expect(await run(transport)).toBe('in');
  });

  test('a person is asked once for many callers, and ssh can read what is recorded', async () => {
    const home = createHome();
    const person = createPerson({ confirms: true });
    const options = { person, env: home.env, sshConfig: home.config('HashKnownHosts yes') };
    const transport = connect({ ...sshd, knownHosts: undefined }, options);
    await Promise.all([run(transport), run(transport), run(transport)]);

    expect(person.confirm).toHaveBeenCalledOnce();
    expect(person.confirm.mock.calls[0][0].text).toContain(await fingerprintOf(ed25519));
    const knownHosts = join(home.path, '.ssh/known_hosts');
    expect(readFileSync(knownHosts, 'utf8')).toMatch(/^\|1\|\S+ ssh-ed25519 \S+\n$/);
    expect(await systemSsh({ ...sshd, knownHosts }, 'true')).toMatchObject({ code: 0 });
  });

  test.each([
    ['StrictHostKeyChecking accept-new', true],
    ['StrictHostKeyChecking yes', false],
    ['BatchMode yes', false],
  ])('%s settles an unknown key without a person', async (directive, admits) => {
    const home = createHome();
    const person = createPerson({ confirms: true });
    const options = { person, env: home.env, sshConfig: home.config(directive) };
    const outcome = await run(connect({ ...sshd, knownHosts: undefined }, options)).catch(({ code }) => code);
    expect(outcome).toBe(admits ? 'in' : 'host_key_unknown');
    expect(existsSync(join(home.path, '.ssh/known_hosts'))).toBe(admits);
    expect(person.confirm).not.toHaveBeenCalled();
  });

  test('keys are inspected hop by hop, with no login to the host itself', async () => {
    await using inner = await startSshd();
    const home = createHome();
    const sshConfig = home.config(
      'Host inner',
      `Port ${inner.port}`,
      'ProxyJump gate',
      'Host gate',
      `Port ${sshd.port}`,
      `IdentityFile ${sshd.keyfile}`,
      'Host *',
      'HostName 127.0.0.1',
    );
    const inspect = () => inspectHostKey({ name: 'inner', host: 'inner', sshConfig, env: home.env }, never);

    const first = await inspect();
    expect(first).toMatchObject({ isJump: true, standing: 'unknown', knownAs: name });
    await trustHostKey(first);
    const second = await inspect();
    expect(second).toMatchObject({ isJump: false, fingerprint: await fingerprintOf(inner.hostKeys[0]) });
    await trustHostKey(second);
    expect(await inspect()).toMatchObject({ isJump: false, standing: 'known', recorded: { line: 2 } });
    expect(inner.log()).not.toContain('authenticating user');
  });
});
