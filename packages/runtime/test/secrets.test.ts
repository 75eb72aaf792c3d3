import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { canRun, createAccount, generateKey, startSshd } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { createLongshell } from '../src/index.ts';
import { personWho } from './people.ts';
import { scratch } from './scratch.ts';

const plant = () => `planted-${randomBytes(8).toString('hex')}`;
const PATH = process.env.PATH;

/** The content of a file that may vanish or be closed to us, as those in /proc do. */
function peek(file) {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return '';
  }
}

const ofEveryProcess = (part) =>
  readdirSync('/proc')
    .filter(Number)
    .map((pid) => peek(`/proc/${pid}/${part}`))
    .join('\n');

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => peek(join(entry.parentPath, entry.name)))
    .join('\n');

test('a secret is masked before its first use, in output split across chunks and in the history', async () => {
  const [literal, fromEnv, token] = [plant(), plant(), plant()];
  const hosts = { a: { password: literal, sudo_password_env: 'SUDO' } };
  await using shell = createLongshell({ hosts, env: { PATH, SUDO: `${fromEnv}\r` } });
  shell.addSecret(token);
  const split = `printf ${fromEnv.slice(0, 10)}; sleep 0.05; echo ${fromEnv.slice(10)}`;
  const { stdout, stderr, command } = await shell.run(`echo ${literal} ${token} >&2; ${split}`);
  expect([stdout, stderr]).toEqual(['[secret]\n', '[secret] [secret]\n']);
  expect(command.label).toContain('echo [secret] [secret]');
});

test('a secret that is short, or is a name, is not masked', async () => {
  const hosts = {
    'raspberry-pi': {
      user: 'postgres',
      password: 'postgres',
      sudo_password: 'raspberry-pi',
      key_passphrase: 'seven77',
    },
  };
  await using shell = createLongshell({ hosts });
  expect((await shell.run('echo postgres raspberry-pi seven77')).stdout).toBe(
    'postgres raspberry-pi seven77\n',
  );
});

test.each(['local', 'via'])(
  'children on a %s host get no secret, nor one that a later edit names',
  async (host) => {
    const { write } = scratch();
    const long = plant();
    const config =
      '[hosts.via]\nvia = ["env"]\n[hosts.hidden]\npassword_env = "X_SHORT"\nsudo_password_env = "X_LONG"\n';
    const env = { PATH, X_SHORT: 'pw', X_LONG: long, X_COPY: long, X_LATER: 'later', LONGSHELL_TOKEN: 't' };
    await using shell = createLongshell({ config: write('c.toml', config) });
    const scope = shell.scope({ env, hosts: [host] });
    const seen = async () => (await scope.run('env | grep -oE "^(X_\\w+|LONGSHELL_TOKEN)"')).stdout;
    for (const _ of [1, 2, 3]) expect(await seen()).toBe('X_LATER\n');
    write('c.toml', `${config}key_passphrase_env = "X_LATER"`);
    expect(await seen()).toBe('');
  },
);

describe.runIf(canRun('secrets over SSH', { programs: ['sshd', 'ssh'] }))('a key passphrase', () => {
  async function setUp() {
    const files = scratch();
    const sshd = await startSshd();
    const passphrase = plant();
    appendFileSync(sshd.authorizedKeys, `${await generateKey(files.path('id'), { passphrase })}\n`);
    const login = {
      host: sshd.host,
      port: sshd.port,
      user: sshd.user,
      keyfile: files.path('id'),
      known_hosts: sshd.knownHosts,
    };
    return { ...files, login, passphrase, [Symbol.asyncDispose]: () => sshd.stop() };
  }

  test('from a command is fetched on need, once, in the environment of the scope', async () => {
    await using site = await setUp();
    const { login, passphrase, path, read, write } = site;
    const key_passphrase_command = ['sh', '-c', `echo "run $OTHER" >>${path('runs')}; cat "$VAULT"`];
    await using shell = createLongshell({
      hosts: { a: { ...login, key_passphrase_command, sudo_password_env: 'OTHER' } },
    });
    const scope = shell.scope({
      env: { PATH, OTHER: 'x', VAULT: write('vault', `${passphrase}\r\nnotes\n`) },
    });
    await scope.run('true');
    expect(existsSync(path('runs'))).toBe(false);
    const results = await Promise.all([1, 2, 3].map(() => scope.run(`cat ${path('vault')}`, { host: 'a' })));
    await scope.disconnect('a');
    await scope.connect('a');
    expect([results[2].stdout, read('runs')]).toEqual(['[secret]\nnotes\n', 'run \n']);
  });

  test('that was wrong is fetched again', async () => {
    await using site = await setUp();
    const key_passphrase_command = ['cat', site.write('vault', 'wrong')];
    await using shell = createLongshell({ hosts: { a: { ...site.login, key_passphrase_command } } });
    await expect(shell.connect('a')).rejects.toMatchObject({ code: 'login_refused' });
    site.write('vault', site.passphrase);
    expect((await shell.connect('a')).user).toBe(site.login.user);
  });

  test.each([
    [{ key_passphrase_env: 'UNSET' }, /key_passphrase of a .*UNSET, which is not set/],
    [{ key_passphrase_command: ['sh', '-c', 'echo leak; echo leak >&2; exit 3'] }, /sh, which exited with 3/],
    [{ key_passphrase_command: ['no-such-program'] }, /could not run \(ENOENT\)/],
    [{ key_passphrase_command: ['true'] }, /printed nothing/],
  ])('from %j says why it is missing', async (source, message) => {
    await using site = await setUp();
    await using shell = createLongshell({ hosts: { a: { ...site.login, ...source } } });
    const { error } = await shell.run('true', { host: 'a' });
    expect(error.message).toMatch(message);
    expect(inspect(error)).not.toContain('leak');
  });

  test.each(['builtin', 'openssh'])(
    "from a variable is kept from the %s client's ProxyCommand, and from other callers",
    async (client) => {
      await using site = await setUp();
      const { login, passphrase, path, read, write } = site;
      const pipe =
        'process.stdin.pipe(require("net").connect(process.argv[2], process.argv[1])).pipe(process.stdout)';
      const proxy = write('proxy', `env >${path('env')}; exec ${process.execPath} -e '${pipe}' "$@"`);
      const sshConfig = write('ssh', `ProxyCommand sh ${proxy} %h %p\n`);
      await using shell = createLongshell({
        sshConfig,
        hosts: { a: { ...login, client, key_passphrase_env: 'PHRASE' } },
      });
      await shell.scope({ env: { PATH, PHRASE: passphrase, PLAIN: 'passed' } }).connect('a');
      expect(read('env')).toContain('PLAIN=passed');
      expect(read('env')).not.toContain(passphrase);
      await expect(shell.scope({ env: { PATH } }).connect('a')).rejects.toThrow(/PHRASE/);

      await shell.disconnect('a');
      await shell.scope({ env: { PATH, PHRASE: passphrase, PLAIN: 'newer' } }).connect('a');
      expect(read('env')).toContain('PLAIN=newer');
    },
  );

  test('that a person typed is masked', async () => {
    await using site = await setUp();
    await using shell = createLongshell({
      hosts: { a: site.login },
      person: personWho({ types: site.passphrase }),
    });
    const { stdout } = await shell.run(`cat ${site.write('note', site.passphrase)}`, { host: 'a' });
    expect(stdout).toBe('[secret]');
  });
});

describe.runIf(canRun('planted secrets', { programs: ['sshd', 'ssh', 'sudo'], root: true }))(
  'with a real account',
  () => {
    test('planted secrets turn up nowhere, whatever is used', async () => {
      const { path, write, read } = scratch();
      const [password, passphrase, token, envValue, stdin, typed] = Array.from({ length: 6 }, plant);
      await using account = await createAccount({ password, sudo: 'password' });
      await using sshd = await startSshd({ account });
      appendFileSync(sshd.authorizedKeys, `${await generateKey(path('id'), { passphrase })}\n`);
      const login = {
        host: sshd.host,
        port: sshd.port,
        user: sshd.user,
        known_hosts: sshd.knownHosts,
        approve: 'always',
      };
      const hosts = {
        literal: { ...login, password, sudo_password: password },
        variables: {
          ...login,
          keyfile: path('id'),
          key_passphrase_env: 'PHRASE',
          sudo_password_env: 'PASSWORD',
        },
        openssh: {
          ...login,
          client: 'openssh',
          password_command: ['cat', write('vault', password)],
          sudo_password_env: 'PASSWORD',
        },
        typed: login,
        via: { via: account.via, sudo_password_env: 'PASSWORD' },
      };
      const person = personWho({ confirms: true, types: password });
      const env = { PATH, PHRASE: passphrase, PASSWORD: password, LONGSHELL_TOKEN: token };
      await using shell = createLongshell({ hosts, person, env, auditLog: path('audit') });

      const replies = [shell.hosts(), await shell.run('env')];
      for (const host of Object.keys(hosts)) {
        const run = await shell.run('id -u; cat >/dev/null; echo up; sleep 60', {
          host,
          sudo: true,
          env: { GIVEN: envValue },
          stdin,
          waitFor: 'up',
        });
        expect(run).toMatchObject({ status: 'pattern_matched', stdout: '0\nup\n' });
        const terminal = await shell.run('stty -echo; echo up; read -r line; sleep 60', {
          host,
          sudo: true,
          pty: true,
          waitFor: 'up',
        });
        await shell.type(terminal.command, `${typed}\n`);
        await shell.launchTask('env; sleep 60', { host, sudo: true });
        replies.push(
          run,
          terminal,
          await shell.run('env; cat', { host, sudo: true }),
          await shell.tasks(host),
        );
        replies.push(await shell.connect(host), await shell.verifySudo(host), await shell.doctor(host));

        const [file, asRoot] = [join(account.home, host), { host, sudo: true }];
        replies.push(
          await shell.writeFile(file, 'plain', asRoot),
          await shell.readFile(file, asRoot),
          await shell.download(file, path(host), asRoot),
          await shell.upload(path(host), `${file}-copy`, asRoot),
        );
      }
      const fleet = await shell.runFleet(Object.keys(hosts), 'env; cat >/dev/null', { sudo: true, stdin });
      expect(fleet.counts).toEqual({ success: 5 });
      replies.push(fleet);
      const whileRunning = {
        ps: ofEveryProcess('cmdline'),
        environments: ofEveryProcess('environ'),
        files: filesUnder(account.tmp) + filesUnder(account.home),
      };
      for (const command of shell.history()) replies.push(command.label, await command.kill());
      const places = {
        ...whileRunning,
        replies: inspect(replies, { depth: 9, maxStringLength: null, maxArrayLength: null }),
        audit: read('audit'),
        questions: inspect(person.asked),
      };

      const leaks = (values, where) =>
        where.filter((place) => values.some((value) => places[place].includes(value)));
      expect(leaks([password, passphrase, token], Object.keys(places))).toEqual([]);
      expect(leaks([envValue, stdin, typed], ['ps', 'files', 'replies', 'audit'])).toEqual([]);
      // What should be in these places is, so they were really searched.
      expect(leaks([envValue], ['environments', 'questions'])).toEqual(['environments', 'questions']);
      expect(leaks(['env; sleep 60'], ['replies', 'audit'])).toEqual(['replies', 'audit']);
      expect(places.ps).toContain('sleep\x0060');
    });

    test('doctor fails a wrong sudo password after one attempt, and only warns of none', async () => {
      await using account = await createAccount({ sudo: 'password' });
      const { via, password } = account;
      await using shell = createLongshell({
        hosts: {
          wrong: { via, sudo_password: 'wrong' },
          none: { via },
          right: { via, sudo_password: password },
        },
      });
      const statuses = [];
      for (const host of ['wrong', 'none', 'right'])
        statuses.push((await shell.doctor(host)).checks.at(-1).status);
      expect([...statuses, await account.failedSudoAttempts()]).toEqual(['failed', 'warning', 'ok', 1]);
    });
  },
);
