import { appendFileSync, chmodSync, copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, createAccount, generateKey, runToEnd, startAgent, startSshd } from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { whyOpenSshIsNeeded } from '../src/index.ts';
import { connect, createHome, createPerson, open, refusalOf, run } from './support.ts';

/** An agent that holds eight keys which no host takes. */
async function startFullAgent(folder) {
  const agent = await startAgent();
  const paths = Array.from({ length: 8 }, (_, index) => join(folder, `stranger-${index}`));
  await Promise.all(paths.map((path) => generateKey(path)));
  await agent.add(...paths);
  return agent;
}

describe.runIf(canRun('SSH keys', { programs: ['sshd', 'ssh', 'ssh-agent'] }))('a key', () => {
  let sshd, fullAgent;
  beforeAll(async () => {
    sshd = await startSshd({ config: ['MaxSessions 1'] });
    fullAgent = await startFullAgent(sshd.folder);
    await fullAgent.add(sshd.keyfile);
  });
  afterAll(() => Promise.all([sshd.stop(), fullAgent.stop()]));

  async function admitKey(options) {
    const keyfile = join(createHome().path, 'key');
    appendFileSync(sshd.authorizedKeys, `${await generateKey(keyfile, options)}\n`);
    return { ...sshd, keyfile };
  }

  test.each(['ed25519', 'ecdsa', 'rsa'])('of type %s logs in from a file and from an agent', async (type) => {
    const login = await admitKey({ type });
    expect(await run(connect(login))).toBe('in');

    await using agent = await startAgent();
    await agent.add(login.keyfile);
    const { env } = createHome({ SSH_AUTH_SOCK: agent.socket });
    expect(await run(connect({ ...login, keyfile: undefined }, { env }))).toBe('in');
  });

  test('that was saved with CRLF and a byte order mark logs in', async () => {
    const text = readFileSync(sshd.keyfile, 'utf8').replaceAll('\n', '\r\n');
    expect(await run(connect({ ...sshd, keyfile: createHome().write('key', `\uFEFF${text}`) }))).toBe('in');
  });

  test('in the encrypted PEM format, with no public half beside it, logs in', async () => {
    const login = await admitKey({ type: 'rsa' });
    await runToEnd(['ssh-keygen', '-p', '-m', 'PEM', '-N', 'sesame', '-f', login.keyfile]);
    rmSync(`${login.keyfile}.pub`);
    expect(await run(connect(login, { keyPassphrase: async () => 'sesame' }))).toBe('in');
  });

  test('that is encrypted takes its passphrase from the source, and says when that is wrong or missing', async () => {
    const login = await admitKey({ passphrase: 'sesame' });
    expect(await run(connect(login, { keyPassphrase: async () => 'sesame' }))).toBe('in');
    const wrong = await refusalOf(connect(login, { keyPassphrase: async () => 'barley' }));
    expect(wrong.message).toContain(`The passphrase for ${login.keyfile} is wrong`);
    expect((await refusalOf(connect(login))).message).toMatch(/needs a passphrase: set key_passphrase_env/);
  });

  test('is unlocked by a person once, for later links too', async () => {
    const person = createPerson({ secrets: ['barley', 'sesame'] });
    const transport = connect(await admitKey({ passphrase: 'sesame' }), { person });
    await open(transport, 'cat');
    expect(await run(transport, 'printf in', { purpose: 'spare' })).toBe('in');
    expect(person.askSecret).toHaveBeenCalledTimes(2);
  });

  test("that the host doesn't want is never unlocked", async () => {
    const keyfile = join(createHome().path, 'key');
    await generateKey(keyfile, { passphrase: 'sesame' });
    const keyPassphrase = vi.fn();
    const { code, message } = await refusalOf(connect({ ...sshd, keyfile }, { keyPassphrase }));
    expect(code).toBe('login_refused');
    expect(message).toContain(`It did not accept ${keyfile}. It allows: publickey.`);
    expect(keyPassphrase).not.toHaveBeenCalled();
  });

  test('that is missing, no key at all or open to others is explained', async () => {
    const home = createHome();
    const using = (keyfile) => refusalOf(connect({ ...sshd, keyfile }));
    expect(await using(join(home.path, 'missing'))).toMatchObject({ code: 'invalid_config' });
    expect((await using(home.write('notes', 'hello'))).message).toContain('holds no SSH key');
    const shared = join(home.path, 'shared');
    copyFileSync(sshd.keyfile, shared);
    chmodSync(shared, 0o644);
    expect((await using(shared)).message).toContain(`chmod 600 '${shared}'`);
  });

  test('behind eight others in the agent gets in once it is named, and the refusal says so', async () => {
    const home = createHome({ SSH_AUTH_SOCK: fullAgent.socket });
    const unnamed = { ...sshd, keyfile: undefined };
    const refusal = await refusalOf(connect(unnamed, { env: home.env }));
    expect(refusal.code).toBe('login_refused');
    expect(refusal.message).toMatch(/too many failures.*IdentitiesOnly yes/);

    const sshConfig = home.config('IdentitiesOnly yes', `IdentityFile ${sshd.keyfile}.pub`);
    expect(await run(connect(unnamed, { env: home.env, sshConfig }))).toBe('in');
    expect(await run(connect(sshd, { env: home.env }))).toBe('in');
  });

  test('in a file still logs in when the agent is gone', async () => {
    const home = createHome();
    expect(await run(connect(sshd, { env: { ...home.env, SSH_AUTH_SOCK: join(home.path, 'gone') } }))).toBe(
      'in',
    );
  });

  test('in the agent reaches commands only with ForwardAgent, as do the variables of SetEnv that the host takes', async () => {
    await using host = await startSshd({ config: ['AcceptEnv TAKEN'] });
    const home = createHome({ SSH_AUTH_SOCK: fullAgent.socket });
    const command = 'ssh-add -l | grep -c ED25519; echo "$TAKEN,$DECLINED"';
    const using = (...lines) =>
      run(connect(host, { env: home.env, sshConfig: home.config(...lines) }), command);
    expect(await using('Compression no')).toBe('0\n,\n');
    expect(await using('ForwardAgent yes', 'SetEnv DECLINED=1 "TAKEN=a=b c"')).toBe('9\na=b c,\n');
  });

  test('with a certificate, on disk or in the agent, calls for the OpenSSH client', async () => {
    const { keyfile } = await admitKey();
    await runToEnd(['ssh-keygen', '-s', sshd.keyfile, '-I', 'test', `${keyfile}.pub`]);
    await using agent = await startAgent();
    const options = { name: 'box', host: 'box', env: createHome({ SSH_AUTH_SOCK: agent.socket }).env };
    expect(await whyOpenSshIsNeeded(options)).toBeUndefined();
    expect(await whyOpenSshIsNeeded({ ...options, keyfile })).toContain(`${keyfile}-cert.pub`);
    await agent.add(keyfile);
    expect(await whyOpenSshIsNeeded(options)).toContain('certificate in the agent');
  });
});

describe.runIf(canRun('SSH passwords', { programs: ['sshd', 'ssh-agent'], root: true }))(
  'a real account',
  () => {
    let account;
    beforeAll(async () => {
      account = await createAccount();
    });
    afterAll(() => account.remove());
    const password = async () => account.password;

    test('is reached by its configured password past a full agent', async () => {
      await using sshd = await startSshd({ account });
      await using agent = await startFullAgent(sshd.folder);
      const { env } = createHome({ SSH_AUTH_SOCK: agent.socket });
      expect(await run(connect({ ...sshd, keyfile: undefined }, { env, password }))).toBe('in');
    });

    test('that wants a key and then a password gets both, the key from an agent', async () => {
      const config = [
        'KbdInteractiveAuthentication yes',
        'AuthenticationMethods publickey,keyboard-interactive',
      ];
      await using sshd = await startSshd({ account, config });
      await using agent = await startAgent();
      await agent.add(sshd.keyfile);
      const { env } = createHome({ SSH_AUTH_SOCK: agent.socket });
      expect(await run(connect({ ...sshd, keyfile: undefined }, { env, password }))).toBe('in');
    });

    test('sees one wrong password, though it takes two methods and we come twice', async () => {
      await using sshd = await startSshd({ account, config: ['KbdInteractiveAuthentication yes'] });
      const transport = connect({ ...sshd, keyfile: undefined }, { password: async () => 'mistaken' });
      expect(await refusalOf(transport)).toMatchObject({ code: 'login_refused' });
      expect(await refusalOf(transport)).toMatchObject({ code: 'login_refused' });
      expect(sshd.log().match(/Failed (password|keyboard-interactive)/g)).toHaveLength(1);
    });
  },
);
