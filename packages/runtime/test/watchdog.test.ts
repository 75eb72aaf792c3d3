import { canRun, createAccount, findProcesses, uniqueSeconds } from '@longshell/test-hosts';
import { describe, test } from 'vitest';
import { linkedHost, textOf, until } from './linked-host.ts';

const stubborn = (sleep) => `trap '' TERM; ${sleep} | ${sleep}`;

describe.runIf(canRun('the watchdog', { programs: ['sshd'] })).concurrent('without the engine', () => {
  test('runtime_timeout ends a command while the link is down', async ({ expect }) => {
    await using host = await linkedHost();
    const sleep = `sleep ${uniqueSeconds()}`;
    await host.shell.run('true');
    const command = host.shell.start(stubborn(sleep), { runtimeTimeoutMs: 5000 });
    await expect.poll(() => findProcesses(sleep)).toHaveLength(2);
    host.goDown();
    await expect.poll(() => findProcesses(sleep)).toEqual([]);
    host.relay.resume();
    await command.wait();
    expect(command.outcome).toEqual({ kind: 'killed', reason: 'runtime_timeout' });
  });

  const withSudo = canRun('the watchdog under sudo', { programs: ['sudo'], root: true });
  test.for(withSudo ? [false, true] : [false])(
    'runtime_timeout outlives SIGKILL of the engine (sudo: %s)',
    async (sudo, { expect }) => {
      await using account = sudo ? await createAccount({ sudo: 'password' }) : undefined;
      await using host = await linkedHost({
        account,
        settings: account && { sudo_password: account.password },
      });
      const sleep = `sleep ${uniqueSeconds()}`;
      const engine = host.runElsewhere(stubborn(sleep), { runtimeTimeoutMs: 10_000, sudo });
      await expect
        .poll(() => findProcesses(sleep).filter(({ commandLine }) => commandLine === sleep))
        .toHaveLength(2);
      engine.kill('SIGKILL');
      await expect.poll(() => findProcesses(sleep), { timeout: 40_000 }).toEqual([]);
    },
  );

  test('the ceiling ends a handed-off command after shutdown', async ({ expect }) => {
    await using host = await linkedHost({ limits: { ceilingMs: 5000 } });
    const sleep = `sleep ${uniqueSeconds()}`;
    await host.shell.run(`echo up; ${sleep}`, { waitFor: 'up' });
    await host.engine.close();
    expect(findProcesses(sleep)).toHaveLength(1);
    await expect.poll(() => findProcesses(sleep)).toEqual([]);
  });

  test('a remote command goes on after shutdown, and a new engine reads it from its start', async ({
    expect,
  }) => {
    await using host = await linkedHost();
    for (let i = 0; i < 5; i++) await host.shell.run('echo earlier');
    const { command } = await host.shell.run(`echo 1; ${until('go')}; echo 2; exit 3`, { waitFor: '1' });
    expect(await host.shell.tasks()).toEqual([]);
    await host.engine.close();

    const tasks = await host.newEngine().tasks('far');
    expect(tasks).toMatchObject([{ pid: command.pid, running: true, label: command.label }]);
    const adopted = tasks[0].adopt();
    host.touch('go');
    await adopted.wait();
    expect([adopted.exitCode, textOf(adopted.stdout)]).toEqual([3, '1\n2\n']);
  });
});
