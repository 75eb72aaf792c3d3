import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, createAccount, hostTable, runToEnd, uniqueSeconds } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { createUser, HOSTS, hasSshd, sleepers, useUser } from './harness.ts';

const ESCAPE = '\x1b[';
const user = useUser(
  (sshd) =>
    hostTable('guarded', sshd, { approve: 'always' }) +
    hostTable('new', { ...sshd, knownHosts: join(sshd.folder, 'new_hosts') }) +
    hostTable('locked', { ...sshd, keyfile: join(sshd.folder, 'locked_key') }),
);

describe.each(HOSTS)('-t on %s', (host) => {
  test('gives a raw terminal of our size and kind, follows a resize, and restores ours', async () => {
    const script = `echo $TERM; stty size; stty raw -echo; printf 'raw\\nkeys'; head -c 3 | od -An -tx1; until [ "$(stty size)" = "20 70" ]; do sleep 0.05; done; exit 3`;
    using terminal = user.onTerminal(
      `before=$(stty -g); longshell run -H ${host} -t -- "$SCRIPT"; code=$?; [ "$(stty -g)" = "$before" ] && (exit $code)`,
      { SCRIPT: script },
    );
    await terminal.shows('xterm-256color\r\n30 100\r\nraw\nkeys');
    terminal.type('a\x03\r');
    await terminal.shows('keys 61 03 0d');
    terminal.resize(70, 20);
    expect(await terminal.exitCode()).toBe(3);
  });

  test('closing the terminal ends the command', async () => {
    const seconds = uniqueSeconds();
    {
      using _ = user.onTerminal(`exec longshell run -H ${host} -t -- sleep ${seconds}`);
      await expect.poll(() => sleepers(seconds)).toHaveLength(1);
    }
    await expect.poll(() => sleepers(seconds)).toEqual([]);
  });

  test('takes piped input, and a prompt does not end the wait', async () => {
    const child = await user.sh(
      `(sleep 2.5; printf late) | longshell run -H ${host} -t -- 'printf "Name? "; cat >/dev/null; echo done'`,
    );
    expect(child).toMatchObject({ code: 0, stdout: 'Name? latedone\r\n' });
  });
});

test('Enter, ~ and a dot leave a terminal, and the command goes on', async () => {
  using terminal = user.onTerminal(`longshell run -t -- 'echo up; cat'`);
  await terminal.shows('up');
  terminal.type('a~.\r~~x\r');
  await terminal.shows('a~.\r\n~x\r\na~.\r\n~x');
  terminal.type('~.');
  expect(await terminal.exitCode()).toBe(75);
  const [, id] = /still running as (\d+)/.exec(terminal.screen());
  expect(await user.json(['kill', id])).toMatchObject({ result: 'killed' });
});

test("Ctrl-C ends a script's loop too", async () => {
  const seconds = uniqueSeconds();
  using terminal = user.onTerminal(`for n in 1 2; do longshell run -- sleep ${seconds}; touch went-on; done`);
  await expect.poll(() => sleepers(seconds)).toHaveLength(1);
  terminal.type('\x03');
  await terminal.exited;
  expect([sleepers(seconds), existsSync(join(user.home, 'went-on'))]).toEqual([[], false]);
});

test('tables have colour only on a terminal that wants it, and fit its width', async () => {
  await user.run(['run', '--', `: ${'wide '.repeat(60)}`]);
  using coloured = user.onTerminal('longshell history -n 1');
  using plain = user.onTerminal('longshell history -n 1', { NO_COLOR: '1' });
  await Promise.all([coloured.exitCode(), plain.exitCode()]);
  expect(coloured.screen()).toContain(ESCAPE);
  expect(plain.screen()).not.toContain(ESCAPE);
  expect(plain.screen().split('\r\n')[1]).toMatch(/^.{99}…$/);
  expect((await user.run(['history', '-n', '1'])).stdout).toMatch(/^[ -~\n]*(wide ){59}wide\n$/);
});

describe.runIf(hasSshd)('questions', () => {
  test('approval is asked on the terminal, whatever stdin and stdout are', async () => {
    using terminal = user.onTerminal(`echo piped | longshell run -H guarded -- 'cat # shown' >approved 2>&1`);
    await terminal.shows(/cat # shown[^]*\[y\/N\]/);
    terminal.type('y\r');
    expect(await terminal.exitCode()).toBe(0);
    expect(readFileSync(join(user.home, 'approved'), 'utf8')).toBe('piped\n');
  });

  test.each([
    ['Enter', '\r', 125],
    ['Ctrl-D', '\x04', 125],
    ['Ctrl-C', '\x03', 130],
  ])('%s is no yes', async (_, keys, code) => {
    using terminal = user.onTerminal(`trap : INT; longshell run -H guarded -- touch ${user.home}/denied`);
    await terminal.shows('[y/N]');
    terminal.type(keys);
    expect([await terminal.exitCode(), existsSync(join(user.home, 'denied'))]).toEqual([code, false]);
  });

  test.each(['run -H guarded -- true', 'hosts trust new'])(
    'Ctrl-C at a question of %s restores the terminal',
    async (args) => {
      using terminal = user.onTerminal(
        `trap : INT; before=$(stty -g); longshell ${args}; [ "$? $(stty -g)" = "130 $before" ]`,
      );
      await terminal.shows('[y/N]');
      terminal.type('\x03');
      expect(await terminal.exitCode()).toBe(0);
    },
  );

  test('with nobody to ask the answer is no, with the remedy, and stdin is not asked', async () => {
    const refused = (host) => user.run(['run', '-H', host, '--', 'true'], { input: 'y\n' });
    expect(await refused('guarded')).toMatchObject({
      code: 125,
      stderr: expect.stringContaining('longshell console'),
    });
    expect(await refused('new')).toMatchObject({
      code: 125,
      stderr: expect.stringContaining('longshell hosts trust new'),
    });
  });

  test('an unknown host key is shown, and the keyboard then belongs to the command', async () => {
    using terminal = user.onTerminal(`longshell run -H new -t -- 'echo up; read -r x; echo "<$x>"'`);
    await terminal.shows(/SHA256:[^]*\[y\/N\]/);
    terminal.type('yes\r');
    await terminal.shows('up\r\n');
    terminal.type('typed\r');
    expect(await terminal.exitCode()).toBe(0);
    expect(terminal.screen()).toContain('<typed>');
    expect(readFileSync(join(user.sshd.folder, 'new_hosts'), 'utf8')).toContain(user.sshd.hostKeys[0]);
  });

  test('a passphrase is not echoed', async () => {
    const key = join(user.sshd.folder, 'locked_key');
    copyFileSync(user.sshd.keyfile, key);
    await runToEnd(['ssh-keygen', '-p', '-a', '1', '-P', '', '-N', 'open sésame', '-f', key]);
    using terminal = user.onTerminal('longshell run -H locked -- echo inside');
    await terminal.shows(/passphrase/i);
    terminal.type('open sésamx\x7fe\r');
    expect(await terminal.exitCode()).toBe(0);
    expect(terminal.screen()).toContain('inside');
    expect(terminal.screen()).not.toContain('sam');
  });
});

test.runIf(canRun('--sudo', { programs: ['sudo'], root: true }))(
  '--sudo asks for the password on the terminal',
  async () => {
    await using account = await createAccount({ sudo: 'password' });
    await using admin = createUser(`[hosts.other]\nvia = ${JSON.stringify(account.via)}`);
    const script = `echo data | longshell run -H other --sudo --cwd / -- 'id -u; cat'`;
    expect((await admin.sh(script)).code).toBe(125);
    using terminal = admin.onTerminal(script);
    await terminal.shows(/password/i);
    terminal.type(`${account.password}\r`);
    expect(await terminal.exitCode()).toBe(0);
    expect(terminal.screen()).toContain('0\r\ndata\r\n');
    expect(terminal.screen()).not.toContain(account.password);
  },
);
