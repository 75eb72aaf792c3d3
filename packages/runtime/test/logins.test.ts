import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, listFolder, ODD_HOSTS } from '@longshell/test-hosts';
import { describe, test } from 'vitest';
import { linkedHost } from './linked-host.ts';

describe.runIf(canRun('logins', { programs: ['sshd'] })).concurrent('a login', () => {
  test.for([true, false])(
    'shows each edit of a start-up file to the next command (spool: %s)',
    async (spool, { expect }) => {
      await using host = await linkedHost({ settings: { spool } });
      for (let i = 0; i < 8; i++) {
        await host.shell.run(`echo export A=${i} >>~/.bashrc`);
        expect((await host.shell.run('echo $A')).stdout).toBe(`${i}\n`);
      }
      appendFileSync(join(host.sshd.home, '.bashrc'), 'export A=outside\n');
      expect((await host.shell.run('echo $A; cat', { stdin: 'echo in' })).stdout).toBe('outside\necho in');
    },
  );

  test('serves commands that come back to back, and their output then leaves the host', async ({
    expect,
  }) => {
    await using host = await linkedHost();
    for (let i = 0; i < 100; i++)
      await host.shell.run('cat; echo private', { stdin: i % 2 ? [].values() : undefined });
    expect(host.sshd.log().match(/Starting session/g).length).toBeLessThan(50);
    const files = () =>
      listFolder(host.sshd.tmp).filter((name) => /record$|\.\d+$/.test(name) && name.includes('/'));
    await expect
      .poll(() =>
        files().filter((name) => readFileSync(join(host.sshd.tmp, name), 'utf8').includes('private')),
      )
      .toEqual([]);
    await host.engine.close();
    await expect.poll(() => [listFolder(host.sshd.tmp), host.processes()]).toEqual([[], []]);
  });

  test("leaves the account's variables as they are", async ({ expect }) => {
    await using host = await linkedHost();
    const names = ['token', 'mode', 'request', 'start', 'stream', 'size', 'tree', 'leader', 'dir', 'shell'];
    appendFileSync(
      join(host.sshd.home, '.bashrc'),
      `export ${names.map((name) => `${name}=mine`).join(' ')}\n`,
    );
    expect((await host.shell.run(`echo $${names.join(' $')}`)).stdout).toBe(
      `${names.map(() => 'mine').join(' ')}\n`,
    );
  });

  test.runIf(canRun('git', { programs: ['git'] }))('lets git neither page nor edit', async ({ expect }) => {
    await using host = await linkedHost();
    const git = 'git -c user.name=t -c user.email=t@example.com -c core.editor=vi -c core.pager=less';
    execFileSync('git', ['init', '-q', host.sshd.home]);
    const log = await host.shell.run(
      `for i in $(seq 30); do ${git} commit -q --allow-empty -m $i; done; ${git} -p log`,
    );
    expect(log.stdout.match(/^commit /gm)).toHaveLength(30);
    expect((await host.shell.run(`${git} commit --allow-empty`)).status).toBe('command_failed');
  });

  test.for(['zsh', 'fish', 'sh'].filter((shell) => canRun(`shell = ${shell}`, { programs: [shell] })))(
    'runs and kills commands in the configured shell, %s',
    async (shell, { expect }) => {
      await using host = await linkedHost({ settings: { shell } });
      const version = await host.shell.run('echo "$ZSH_VERSION,$FISH_VERSION,$A"\nexit 3', {
        env: { A: 'a\nb' },
      });
      const pattern = { zsh: /^[\d.]+,,a\nb\n$/, fish: /^,[\d.]+,a\nb\n$/, sh: /^,,a\nb\n$/ }[shell];
      expect(version).toMatchObject({ exitCode: 3, stdout: expect.stringMatching(pattern) });
      const { command } = await host.shell.run('echo up; sleep 300', { waitFor: 'up' });
      expect((await command.kill()).result).toBe('killed');
    },
  );

  test('names a configured shell that is missing', async ({ expect }) => {
    await using host = await linkedHost({ settings: { shell: '/opt/none/bash' } });
    const { error } = await host.shell.run('true');
    expect([error.code, error.message]).toEqual([
      'no_shell',
      expect.stringContaining('/opt/none/bash does not start'),
    ]);
  });

  test.for(ODD_HOSTS.filter(({ name, needs, refusal }) => refusal && canRun(name, needs)))(
    'with $name fails with what the host said',
    async ({ start, refusal }, { expect }) => {
      await using host = await linkedHost({ sshd: await start() });
      const { status, error } = await host.shell.run('true');
      expect([status, error.code, error.message]).toEqual([
        'error',
        'no_shell',
        expect.stringContaining(refusal),
      ]);
    },
  );
});
