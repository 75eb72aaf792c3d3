import { appendFileSync, chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, findProgram, generateKey } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { listSshAliases, resolveSshHost, sshConfigVersion, whyOpenSshIsNeeded } from '../src/index.ts';
import { createHome } from './support.ts';

describe('aliases', () => {
  test('are the literal names, through includes, however the file was saved', () => {
    const home = createHome();
    home.write('.ssh/conf.d/b.conf', 'host=included\nInclude config');
    home.write('with space', 'Host "quoted"');
    home.write('.ssh/config', [
      '\uFEFFHost first second # third\r',
      '  HostName not-an-alias\r',
      'Host * web-? *.corp !negated',
      '#Host commented',
      'Match host matched',
      '\tINCLUDE conf.d/*.conf "~/with space" missing',
      'Host first',
    ]);
    expect(listSshAliases('~/.ssh/config', home.env)).toEqual(['first', 'second', 'included', 'quoted']);
  });

  test('follow files that come and change', () => {
    const home = createHome();
    const list = () => listSshAliases('~/.ssh/config', home.env);
    expect(list()).toEqual([]);
    home.write('.ssh/config', 'Include conf.d/*');
    expect(list()).toEqual([]);
    home.write('.ssh/conf.d/new', 'Host a');
    expect(list()).toEqual(['a']);
    home.write('.ssh/conf.d/new', 'Host b');
    expect(list()).toEqual(['b']);
  });
});

describe.runIf(canRun('ssh config', { programs: ['ssh'] }))('with ssh', () => {
  const optionsIn = (home, lines, more = {}) => {
    return { name: 'box', host: 'box', env: home.env, sshConfig: home.config(...lines), ...more };
  };

  describe('settings', () => {
    test('have tokens, variables and ~ expanded in the given environment', async () => {
      const home = createHome({ KEYS: '/keys', MY_AGENT: '/agent' });
      const lines = [
        'Host box',
        'HostName %h.test',
        'Port 2200',
        'IdentityFile ~/%r@%h',
        'IdentityFile ${KEYS}/%n-%p',
        'IdentityAgent $MY_AGENT',
        'UserKnownHostsFile ~/hosts-%h "/a b/c"',
        'ProxyCommand nc %h %p 100%%',
        'Match host box.test user ours',
        'ConnectTimeout 7',
        'PasswordAuthentication no',
        'Host *',
        'User theirs',
        'PreferredAuthentications password,keyboard-interactive,publickey',
      ];
      expect(await resolveSshHost(optionsIn(home, lines, { user: 'ours' }))).toMatchObject({
        hostName: 'box.test',
        port: 2200,
        user: 'ours',
        identityFiles: [join(home.path, 'ours@box.test'), '/keys/box-2200'],
        agentSocket: '/agent',
        userKnownHostsFiles: [join(home.path, 'hosts-box.test'), '/a b/c'],
        proxyCommand: 'nc box.test 2200 100%',
        connectTimeoutMs: 7000,
        loginMethods: ['keyboard-interactive', 'publickey'],
      });
    });

    test("follow a chain of jumps, and only the first one's own proxy", async () => {
      const lines = [
        'Host box',
        'ProxyJump a,me@[::1]:2',
        'Host a',
        'ProxyJump outer',
        'Host ::1',
        'ProxyCommand ignored',
      ];
      expect((await resolveSshHost(optionsIn(createHome(), lines))).jump).toMatchObject({
        hostName: '::1',
        port: 2,
        user: 'me',
        proxyCommand: undefined,
        jump: { alias: 'a', jump: { alias: 'outer', jump: undefined } },
      });
    });

    test('cost one run of ssh per edit, and none for a host that the config leaves alone', async () => {
      const home = createHome();
      const runs = home.write('runs', '');
      chmodSync(
        home.write('bin/ssh', ['#!/bin/sh', `echo >>${runs}`, `exec ${findProgram('ssh')} "$@"`]),
        0o700,
      );
      const stock = ['Host *', 'SendEnv LANG', 'HashKnownHosts yes', 'GSSAPIAuthentication yes'];
      const env = { ...home.env, PATH: join(home.path, 'bin') };
      const options = optionsIn(home, [...stock, 'Host box', 'User first\n'], { env });

      expect(await resolveSshHost({ ...options, host: 'other' })).toMatchObject({ hashKnownHosts: true });
      await Promise.all([resolveSshHost(options), resolveSshHost(options)]);
      expect(readFileSync(runs, 'utf8')).toHaveLength(1);
      const version = sshConfigVersion(options.sshConfig, env);
      expect(sshConfigVersion(options.sshConfig, env)).toBe(version);
      appendFileSync(options.sshConfig, 'Port 2201\n');
      expect(sshConfigVersion(options.sshConfig, env)).not.toBe(version);
      expect(await resolveSshHost(options)).toMatchObject({ port: 2201 });
    });

    test('that hang on Match exec are never kept', async () => {
      const home = createHome();
      const options = optionsIn(home, [`Match exec "test -e ${home.path}/away"`, 'Port 2202']);
      expect(await resolveSshHost(options)).toMatchObject({ port: 22 });
      home.write('away', '');
      expect(await resolveSshHost(options)).toMatchObject({ port: 2202 });
    });

    test('need no ssh program, unless the config names the host', async () => {
      const home = createHome({ PATH: '/nonexistent' });
      const options = optionsIn(home, ['Host box', 'Port 1', 'Host *', 'Compression yes']);
      expect(await resolveSshHost({ ...options, host: 'own', port: 5 })).toMatchObject({
        hostName: 'own',
        port: 5,
      });
      await expect(resolveSshHost(options)).rejects.toThrow(/no ssh program.*Install the OpenSSH client/);
    });

    test.each([
      [['Prot 22'], {}, /line 1: Bad configuration option: prot/],
      [['\uFEFFHost box', 'Port 1'], {}, /byte order mark/],
      [['Host box', 'ProxyJump a', 'Host a', 'ProxyJump box'], {}, /form a loop/],
      [[], { host: '-oProxyCommand=x' }, /has the address/],
      [[], { host: 'a;b' }, /has the address/],
      [[], { user: '$(id)' }, /has the user/],
      [[], { port: 70_000 }, /1 to 65535/],
    ])('are refused for %j %j', async (lines, more, message) => {
      await expect(resolveSshHost(optionsIn(createHome(), lines, more))).rejects.toMatchObject({
        code: 'invalid_config',
        message: expect.stringMatching(message),
      });
    });
  });

  describe('the OpenSSH client', () => {
    test.each([
      [['CertificateFile ~/cert'], /^it has CertificateFile/],
      [['PKCS11Provider /card.so'], /PKCS11Provider/],
      [['Host box', 'GSSAPIAuthentication yes'], /GSSAPI/],
      [['GSSAPIAuthentication yes', 'PreferredAuthentications gssapi-with-mic'], /GSSAPI/],
      [['MACs umac-128@openssh.com'], /algorithms/],
      [
        ['Host box', 'ProxyJump gate', 'Host gate', 'RevokedHostKeys /r'],
        /^its jump host gate has RevokedHostKeys/,
      ],
    ])('is needed for %j', async (lines, reason) => {
      expect(await whyOpenSshIsNeeded(optionsIn(createHome(), lines))).toMatch(reason);
    });

    test('is not needed for GSSAPI as stock configs turn it on', async () => {
      const lines = ['Host *', 'GSSAPIAuthentication yes', 'Host box', 'Port 2'];
      expect(await whyOpenSshIsNeeded(optionsIn(createHome(), lines))).toBeUndefined();
    });

    test('is needed for an authority that covers the host, and no other', async () => {
      const home = createHome();
      home.write('.ssh/known_hosts', `@cert-authority *.corp ${await generateKey(join(home.path, 'ca'))}`);
      expect(await whyOpenSshIsNeeded(optionsIn(home, [], { host: 'a.corp' }))).toMatch(/known_hosts:1$/);
      expect(await whyOpenSshIsNeeded(optionsIn(home, []))).toBeUndefined();
    });

    test('is needed for a FIDO key, unless a keyfile says what to use', async () => {
      const home = createHome();
      const type = 'sk-ssh-ed25519@openssh.com';
      home.write('.ssh/id_ed25519_sk.pub', `${type} ${Buffer.from(`\0\0\0\x1a${type}`).toString('base64')}`);
      expect(await whyOpenSshIsNeeded(optionsIn(home, []))).toMatch(/FIDO key .*id_ed25519_sk$/);
      expect(await whyOpenSshIsNeeded(optionsIn(home, [], { keyfile: '~/plain' }))).toBeUndefined();
    });
  });
});
