import { appendFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, createAccount, findProcesses, findProgram, uniqueSeconds } from '@longshell/test-hosts';
import { describe, test } from 'vitest';
import { linkedHost } from './linked-host.ts';

async function sudoHost(accountOptions, passwordOf = (account) => account.password) {
  const cleanUp = new AsyncDisposableStack();
  const account = cleanUp.use(await createAccount(accountOptions));
  const host = cleanUp.use(await linkedHost({ account, settings: { sudo_password: passwordOf(account) } }));
  return {
    ...host,
    account,
    id: () => host.shell.run('id -u', { sudo: true }),
    [Symbol.asyncDispose]: () => cleanUp.disposeAsync(),
  };
}

describe.runIf(canRun('sudo', { programs: ['sshd', 'sudo'], root: true })).concurrent('sudo', () => {
  test('tries a wrong password once, however many commands want it', async ({ expect }) => {
    await using host = await sudoHost({ sudo: 'password', german: true }, () => 'not the password');
    const results = [...(await Promise.all([host.id(), host.id(), host.id()])), await host.id()];
    for (const result of results) {
      expect(result).toMatchObject({
        status: 'sudo_required',
        exitCode: null,
        error: { message: expect.stringContaining('wrong') },
      });
    }
    expect(await host.account.failedSudoAttempts()).toBe(1);
  });

  test.for([
    ['no password', { sudo: 'password' }, () => undefined, 'none is configured'],
    ['no right', { sudo: 'none' }, undefined, 'not in the sudoers file'],
    ['a rule that wants a terminal', { sudo: 'nopasswd', sudoDefaults: ['requiretty'] }, undefined, 'tty'],
  ])('says so when there is %s', async ([, options, passwordOf, cause], { expect }) => {
    await using host = await sudoHost(options, passwordOf);
    expect(await host.id()).toMatchObject({
      status: 'sudo_required',
      error: { message: expect.stringContaining(cause) },
    });
    expect([(await host.shell.verifySudo()).available, await host.account.failedSudoAttempts()]).toEqual([
      false,
      0,
    ]);
    expect((await host.shell.run('echo fine')).stdout).toBe('fine\n');
  });

  test('says so when it is not installed', async ({ expect }) => {
    await using host = await sudoHost({ sudo: 'nopasswd' });
    const bin = join(host.account.home, 'bin');
    mkdirSync(bin);
    for (const name of ['sh', 'id']) symlinkSync(findProgram(name), join(bin, name));
    appendFileSync(join(host.account.home, '.bashrc'), `PATH=${bin}\n`);
    expect(await host.id()).toMatchObject({
      status: 'sudo_required',
      error: { message: expect.stringContaining('not installed') },
    });
  });

  test.for([
    ['password', { available: true, passwordless: false, requiresPassword: true }],
    ['nopasswd', { available: true, passwordless: true, requiresPassword: false }],
  ])('is verified under a %s rule', async ([sudo, access], { expect }) => {
    await using host = await sudoHost({ sudo });
    expect(await host.shell.verifySudo()).toEqual(access);
  });

  test('finishes the kill of a command that ran sudo itself', async ({ expect }) => {
    await using host = await sudoHost({ sudo: 'nopasswd' });
    const sleep = `sleep ${uniqueSeconds()}`;
    const command = host.shell.start(`sudo sh -c "trap '' TERM; echo up; ${sleep}"`);
    await command.wait({ waitFor: 'up' });
    expect([(await command.kill({ waitMs: 100 })).result, findProcesses(sleep)]).toEqual(['killed', []]);
  });

  test("takes ~ as the login account's home, and survives a cut link", async ({ expect }) => {
    await using host = await sudoHost({ sudo: 'password' });
    const command = host.shell.start('pwd; until [ -e go ]; do sleep 0.05; done; id -u; exit 7', {
      sudo: true,
      cwd: '~',
    });
    await command.wait({ waitFor: 'home' });
    host.relay.cut();
    host.touch('go');
    await command.done;
    expect([command.exitCode, Buffer.from(command.stdout.read(0, 999).bytes).toString()]).toEqual([
      7,
      `${host.account.home}\n0\n`,
    ]);
  });
});
