import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, createAccount, generateKey, runToEnd, startAgent, startSshd } from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createLongshell } from '../src/index.ts';

// Each set-up is the start of an ssh config for the host `box`, which `defaults` completes.
// `secret` is what a person types when asked.
const ADMITTED = {
  'a key file': (s) => s.config(s.goodKey),
  'an RSA key': async (s) => s.config(`IdentityFile ${await s.newKey({ type: 'rsa' })}`),
  'an ECDSA key': async (s) => s.config(`IdentityFile ${await s.newKey({ type: 'ecdsa' })}`),
  'a wrong key before the right one': (s) => s.config(`IdentityFile ${strangers[0]}`, s.goodKey),
  'an encrypted key': async (s) => ({
    ...s.config(`IdentityFile ${await s.newKey({ passphrase: 'open sesame' })}`),
    secret: 'open sesame',
  }),
  'a PKCS #8 key': async (s) => {
    const key = await s.newKey({ type: 'ecdsa' });
    keygen('-p', '-m', 'PKCS8', '-N', '', '-f', key);
    return s.config(`IdentityFile ${key}`);
  },
  'tokens in IdentityFile': (s) => {
    copyFileSync(sshd.keyfile, s.path(`${sshd.user}@127.0.0.1 box`));
    return s.config(`IdentityFile "${s.path('%r@%h %n')}"`);
  },
  'an Include with a wildcard': (s) => {
    s.write('box.conf', `Host box\n${s.goodKey}`);
    return s.config(`Include ${s.path('*.conf')}`);
  },
  'a config with CRLF and =': (s) => s.config('Host=box\r', `  identityfile = ${sshd.keyfile}\r`),
  'Match on the resolved address': (s) => s.config('HostName 127.0.0.1', 'Match host 127.*', s.goodKey),
  'Match exec': (s) => s.config('Match exec "test %n = box"', s.goodKey),
  'an agent from the environment': async (s) => ({ ...s.config(), agent: await s.agent(sshd.keyfile) }),
  IdentityAgent: async (s) => s.config(`IdentityAgent ${await s.agent(sshd.keyfile)}`),
  'eight other keys in the agent, and IdentitiesOnly': async (s) => ({
    ...s.config('IdentitiesOnly yes', s.goodKey),
    agent: await s.agent(...strangers),
  }),
  "a public key that picks one of the agent's": async (s) => ({
    ...s.config(`IdentityFile ${sshd.keyfile}.pub`),
    agent: await s.agent(...strangers, sshd.keyfile),
  }),
  'two keys where the host wants two': async (s) =>
    s.config(`Port ${twoKeys.port}`, s.goodKey, `IdentityFile ${await s.newKey()}`),
  ProxyJump: (s) => s.config(s.goodKey, 'Host box', 'ProxyJump gate'),
  'a chain of jumps': (s) =>
    s.config(s.goodKey, 'Host box', `ProxyJump gate,${sshd.user}@second:${sshd.port}`),
  'a jump host with a jump of its own': (s) =>
    s.config(s.goodKey, 'Host box', 'ProxyJump gate', 'Host gate', 'ProxyJump outer'),
  ProxyCommand: (s) =>
    s.config(s.goodKey, 'Host box', `ProxyCommand ssh -F ${s.path('config')} -W %h:%p gate`),
  'a hashed known_hosts': (s) => {
    keygen('-H', '-f', s.path('known_hosts'));
    return s.config(s.goodKey);
  },
  "only the host's RSA key on record": (s) => s.knowing(`${s.name} ${sshd.hostKeys[1]}`),
  'a wildcard in known_hosts': (s) => s.knowing(`[127.0.0.?]:* ${sshd.hostKeys[0]}`),
  'a record without the port': (s) => s.knowing(`127.0.0.1 ${sshd.hostKeys[0]}`),
  HostKeyAlias: (s) => s.knowing(`other ${sshd.hostKeys[0]}`, 'HostKeyAlias other'),
  GlobalKnownHostsFile: (s) => s.knowing('', `GlobalKnownHostsFile ${sshd.knownHosts}`),
  'a second UserKnownHostsFile': (s) =>
    s.knowing('', `UserKnownHostsFile ${s.path('none')} ${sshd.knownHosts}`),
  'an unknown host and accept-new': (s) => s.knowing('', 'StrictHostKeyChecking accept-new'),
  'host key checks turned off': (s) =>
    s.knowing('', 'StrictHostKeyChecking no', 'UserKnownHostsFile /dev/null'),
  'one cipher allowed': (s) => s.config(s.goodKey, 'Ciphers chacha20-poly1305@openssh.com'),
  'only a MAC that ssh2 lacks': (s) => s.config(s.goodKey, 'Ciphers aes128-ctr', 'MACs umac-128@openssh.com'),
  'a certificate beside the key': async (s) => s.config(`IdentityFile ${await s.certifiedKey()}`),
  'a certificate in the agent': async (s) => ({
    ...s.config(),
    agent: await s.agent(await s.certifiedKey()),
  }),
  'a host that an authority vouches for': (s) => s.knowing(`@cert-authority * ${publicOf(authority)}`),
};

const REFUSED = {
  'no key': (s) => s.config(),
  'a wrong key': (s) => s.config(`IdentityFile ${strangers[0]}`),
  'a wrong user': (s) => s.config(s.goodKey, 'User somebody-else'),
  'a wrong passphrase': async (s) => ({
    ...s.config(`IdentityFile ${await s.newKey({ passphrase: 'open sesame' })}`),
    secret: 'open barley',
  }),
  'a key that others can read': (s) =>
    s.config(`IdentityFile ${s.write('key', readFileSync(sshd.keyfile), 0o644)}`),
  'PubkeyAuthentication no': (s) => s.config(s.goodKey, 'PubkeyAuthentication no'),
  'PreferredAuthentications password': (s) => s.config(s.goodKey, 'PreferredAuthentications password'),
  'a key type that the config rules out': (s) => s.config(s.goodKey, 'PubkeyAcceptedAlgorithms rsa-sha2-512'),
  'a Match that does not apply': (s) => s.config('Match exec false', s.goodKey),
  'a negated Host pattern': (s) => s.config('Host * !box', s.goodKey),
  'IdentityAgent none': async (s) => ({
    ...s.config('IdentityAgent none'),
    agent: await s.agent(sshd.keyfile),
  }),
  'IdentitiesOnly, with the key only in the agent': async (s) => ({
    ...s.config('IdentitiesOnly yes'),
    agent: await s.agent(sshd.keyfile),
  }),
  'eight other keys in the agent': async (s) => ({
    ...s.config(s.goodKey),
    agent: await s.agent(...strangers),
  }),
  'one key where the host wants two': (s) => s.config(`Port ${twoKeys.port}`, s.goodKey),
  'a jump host that refuses us': (s) => s.config('Host box', s.goodKey, 'ProxyJump gate'),
  'a jump host with an unknown key': (s) =>
    s.config(s.goodKey, 'Host box', 'ProxyJump gate', 'Host gate', 'HostKeyAlias new'),
  'a ProxyCommand that fails': (s) => s.config(s.goodKey, 'ProxyCommand false'),
  'an unknown host': (s) => s.knowing(''),
  'a changed host key': (s) => s.knowing(`${s.name} ${publicOf(strangers[0])}`),
  'a changed host key and accept-new': (s) =>
    s.knowing(`${s.name} ${publicOf(strangers[0])}`, 'StrictHostKeyChecking accept-new'),
  'a revoked host key': (s) => s.knowing(`${s.name} ${sshd.hostKeys[0]}\n@revoked * ${sshd.hostKeys[0]}`),
  'a negation in known_hosts': (s) => s.knowing(`[*]:*,!${s.name} ${sshd.hostKeys[0]}`),
  'an expired certificate': async (s) =>
    s.config(`IdentityFile ${await s.certifiedKey('20200101:20200102')}`),
  "another authority's word": (s) => s.knowing(`@cert-authority * ${publicOf(strangers[0])}`),
  'a misspelt keyword': (s) => s.config(s.goodKey, 'Prot 22'),
};

/** What longshell must say for a refusal to count, rather than having merely broken. */
const REFUSALS = ['login_refused', 'host_key_unknown', 'host_key_changed', 'unreachable', 'invalid_config'];

let sshd, twoKeys, authority, strangers;

const keygen = (...args) => execFileSync('ssh-keygen', ['-q', ...args], { stdio: 'ignore' });
const publicOf = (keyfile) => readFileSync(`${keyfile}.pub`, 'utf8').trim();

/** The files of one client. Every path is spelt out, since `ssh` finds the real `~` whatever HOME says. */
function createSetUp(host) {
  const folder = mkdtempSync(join(host.folder, 'client-'));
  const path = (name) => join(folder, name);
  const write = (name, content, mode = 0o600) => {
    writeFileSync(path(name), content, { mode });
    return path(name);
  };
  write('known_hosts', [host, twoKeys].map((server) => readFileSync(server.knownHosts)).join(''));
  const defaults = [
    'Host box',
    'Host *',
    'HostName 127.0.0.1',
    `Port ${host.port}`,
    `User ${host.user}`,
    `IdentityFile ${path('no-default-keys')}`,
    `UserKnownHostsFile ${path('known_hosts')}`,
    'GlobalKnownHostsFile /dev/null',
    'StrictHostKeyChecking yes',
  ];
  const goodKey = `IdentityFile ${host.keyfile}`;
  const config = (...lines) => ({ folder, sshConfig: write('config', [...lines, ...defaults].join('\n')) });
  return {
    name: `[127.0.0.1]:${host.port}`,
    goodKey,
    path,
    write,
    config,
    knowing(knownHosts, ...lines) {
      write('known_hosts', `${knownHosts}\n`);
      return config(goodKey, ...lines);
    },
    async newKey(options) {
      appendFileSync(host.authorizedKeys, `${await generateKey(path('key'), options)}\n`);
      return path('key');
    },
    async certifiedKey(validity = '-1d:+1d') {
      await generateKey(path('key'));
      keygen('-s', authority, '-I', 'test', '-n', host.user, '-V', validity, path('key.pub'));
      return path('key');
    },
    async agent(...keyfiles) {
      const agent = await startAgent();
      onTestFinished(() => agent.stop());
      await agent.add(...keyfiles);
      return agent.socket;
    },
  };
}

/** Each client gets a set-up of its own, so that neither profits from a key that the other recorded. */
async function tryBoth(arrange, host) {
  const envOf = ({ folder, agent = '' }) => ({ HOME: folder, PATH: process.env.PATH, SSH_AUTH_SOCK: agent });

  const theirSetUp = createSetUp(host);
  const theirs = await arrange(theirSetUp);
  const askpass = theirSetUp.write('askpass', '#!/bin/sh\n[ -n "$SECRET" ] && echo "$SECRET"', 0o700);
  const asking = { SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: 'force', SECRET: theirs.secret ?? '' };
  const ssh = await runToEnd(['ssh', '-F', theirs.sshConfig, 'box', 'printf in'], {
    env: { ...envOf(theirs), ...asking },
  });

  const ours = await arrange(createSetUp(host));
  const person = { confirm: async () => false, askSecret: async () => ours.secret };
  await using shell = createLongshell({ sshConfig: ours.sshConfig, env: envOf(ours), person });
  const { stdout, error } = await shell
    .run('printf in', { host: 'box' })
    .catch((thrown) => ({ error: thrown }));
  return {
    ssh: ssh.code === 255 ? 'refused' : ssh.stdout,
    longshell: REFUSALS.includes(error?.code) ? 'refused' : (error?.message ?? stdout),
  };
}

const BOTH_IN = { ssh: 'in', longshell: 'in' };
const BOTH_REFUSED = { ssh: 'refused', longshell: 'refused' };

describe.runIf(canRun('parity with ssh', { programs: ['sshd', 'ssh', 'ssh-agent'] }))(
  'ssh and longshell',
  () => {
    let keys;
    beforeAll(async () => {
      keys = mkdtempSync('/tmp/parity-');
      [authority, ...strangers] = Array.from({ length: 9 }, (_, index) => join(keys, `key-${index}`));
      await Promise.all([authority, ...strangers].map((path) => generateKey(path)));

      const certificate = join(keys, 'host-cert.pub');
      sshd = await startSshd({
        hostKeyTypes: ['ed25519', 'rsa'],
        config: [`TrustedUserCAKeys ${authority}.pub`, `HostCertificate ${certificate}`],
      });
      await sshd.restart(() => {
        writeFileSync(join(keys, 'host.pub'), sshd.hostKeys[0]);
        keygen('-s', authority, '-h', '-I', 'host', '-n', '127.0.0.1', join(keys, 'host.pub'));
      });
      twoKeys = await startSshd({
        config: ['AuthenticationMethods publickey,publickey', `AuthorizedKeysFile ${sshd.authorizedKeys}`],
      });
    });
    afterAll(async () => {
      await Promise.all([sshd.stop(), twoKeys.stop()]);
      rmSync(keys, { recursive: true });
    });

    test.each(Object.entries(ADMITTED))('both get in with %s', async (_, arrange) => {
      expect(await tryBoth(arrange, sshd)).toEqual(BOTH_IN);
    });

    test.each(Object.entries(REFUSED))('both are refused with %s', async (_, arrange) => {
      expect(await tryBoth(arrange, sshd)).toEqual(BOTH_REFUSED);
    });

    describe.runIf(canRun('parity with ssh on passwords', { root: true }))(
      'on an account with a password',
      () => {
        let account, host;
        beforeAll(async () => {
          account = await createAccount({ password: 'open sesame' });
          host = await startSshd({ account, config: ['KbdInteractiveAuthentication yes'] });
        });
        afterAll(async () => {
          await host.stop();
          await account.remove();
        });

        test.each([
          [['PreferredAuthentications password'], 'open sesame', BOTH_IN],
          [['PreferredAuthentications keyboard-interactive'], 'open sesame', BOTH_IN],
          [['PreferredAuthentications password', 'NumberOfPasswordPrompts 1'], 'open barley', BOTH_REFUSED],
          [['PasswordAuthentication no', 'KbdInteractiveAuthentication no'], 'open sesame', BOTH_REFUSED],
          [['BatchMode yes'], 'open sesame', BOTH_REFUSED],
        ])('agree on %j and %j', async (lines, secret, outcome) => {
          expect(await tryBoth((s) => ({ ...s.config(...lines), secret }), host)).toEqual(outcome);
        });
      },
    );
  },
);
