import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { canRun, createAccount, runToEnd, sshArgv, startSshd, systemSsh } from '../src/index.ts';

const sudo = (account, input) => runToEnd([...account.via, 'sudo', '-S', 'id', '-u'], { input });

describe.runIf(canRun('test accounts', { programs: ['sshd', 'sudo'], root: true }))('accounts', () => {
  test('each kind of sudo rule holds, for accounts made at once', async () => {
    const accounts = await Promise.all(
      ['nopasswd', 'password', 'none'].map((kind) => createAccount({ sudo: kind })),
    );
    await using free = accounts[0];
    await using asked = accounts[1];
    await using barred = accounts[2];
    expect(await sudo(free, '')).toEqual({ code: 0, stdout: '0\n', stderr: '' });
    expect(await sudo(asked, '')).toMatchObject({ code: 1, stdout: '' });
    expect(await sudo(asked, `${asked.password}\n`)).toMatchObject({ code: 0, stdout: '0\n' });
    expect((await sudo(barred, `${barred.password}\n`)).stderr).toContain('not in the sudoers file');
  });

  test('wrong passwords are counted, and unanswered prompts are not', async () => {
    await using account = await createAccount({ sudo: 'password' });
    await sudo(account, '');
    expect(await account.failedSudoAttempts()).toBe(0);
    await sudo(account, 'wrong\n');
    expect(await account.failedSudoAttempts()).toBe(1);
    await sudo(account, `wrong\nagain\n${account.password}\n`);
    expect(await account.failedSudoAttempts()).toBe(3);
  });

  test('sudo can lecture in German, over SSH too', async () => {
    await using account = await createAccount({ sudo: 'password', lecture: true, german: true });
    await using sshd = await startSshd({ account });
    const lecture = /Privatsphäre[^]*Passwort für/;
    expect((await sudo(account, '')).stderr).toMatch(lecture);
    expect((await systemSsh(sshd, 'sudo -S true')).stderr).toMatch(lecture);
  });

  test.each(['password', 'keyboard-interactive'])('logs in by %s', async (method) => {
    await using account = await createAccount({ shell: '/bin/sh' });
    await using sshd = await startSshd({ account, config: ['KbdInteractiveAuthentication yes'] });
    const askpass = `${sshd.folder}/askpass`;
    await writeFile(askpass, '#!/bin/sh\nprintf "%s\\n" "$ANSWER"\n', { mode: 0o700 });
    const argv = sshArgv(sshd, ['-o', 'BatchMode=no', '-o', `PreferredAuthentications=${method}`]);
    const env = { SSH_ASKPASS: askpass, SSH_ASKPASS_REQUIRE: 'force', ANSWER: account.password };
    const { stdout } = await runToEnd([...argv, 'echo $0 $(id -un) $PWD'], { env });
    expect(stdout).toBe(`sh ${account.user} ${account.home}\n`);
    expect(sshd.log()).toContain(`Accepted ${method}`);
  });

  test('removal leaves no account, rule, file or process', async () => {
    const account = await createAccount({ sudo: 'nopasswd' });
    const sleeper = runToEnd([...account.via, 'sh', '-c', 'touch started; exec sleep 300']);
    await expect.poll(() => existsSync(`${account.home}/started`)).toBe(true);
    await account.remove();
    expect((await sleeper).code).toBeNull();
    expect(existsSync(account.home)).toBe(false);
    expect((await runToEnd(['grep', '-rls', account.user, '/etc/passwd', '/etc/sudoers.d'])).stdout).toBe('');
    expect(existsSync(`/etc/pam.d/${account.user}`)).toBe(false);
  });
});
