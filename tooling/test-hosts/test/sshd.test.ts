import { existsSync } from 'node:fs';
import { appendFile, copyFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import {
  canRun,
  findProcesses,
  isAlive,
  listFolder,
  startAgent,
  startRelay,
  startSshd,
  systemSsh,
  uniqueSeconds,
} from '../src/index.ts';

describe.runIf(canRun('test sshd', { programs: ['sshd', 'ssh'] }))('sshd', () => {
  test('sessions have a home, start-up files and a temp folder of their own', async () => {
    await using sshd = await startSshd({ env: { GIVEN: 'a b' } });
    await appendFile(`${sshd.home}/.bashrc`, 'export FROM_RC=yes\n');
    const { stdout } = await systemSsh(sshd, 'echo "$HOME $PWD $FROM_RC $GIVEN"; touch "$TMPDIR/.x"');
    expect(stdout).toBe(`${sshd.home} ${sshd.home} yes a b\n`);
    expect(listFolder(sshd.tmp)).toEqual(['.x']);
    expect(sshd.log()).toContain('Accepted publickey');
  });

  test('a restart drops connections and leaves commands; a stop leaves nothing', async () => {
    await using sshd = await startSshd();
    const seconds = uniqueSeconds();
    const session = systemSsh(sshd, `exec sleep ${seconds}`);
    const sleeper = () => findProcesses(seconds).find(({ commandLine }) => commandLine.startsWith('sleep'));
    await expect.poll(sleeper).toBeDefined();
    const { pid } = sleeper();

    await sshd.restart();
    expect((await session).code).toBe(255);
    expect(isAlive(pid)).toBe(true);
    expect((await systemSsh(sshd, 'echo back')).stdout).toBe('back\n');

    await sshd.stop();
    await expect.poll(() => isAlive(pid)).toBe(false);
    expect(existsSync(sshd.folder)).toBe(false);
  });

  test('an agent logs in with the key that it was given', async () => {
    await using sshd = await startSshd();
    await using agent = await startAgent();
    const publicHalf = `${agent.socket}.pub`;
    await copyFile(`${sshd.keyfile}.pub`, publicHalf);
    const login = () =>
      systemSsh({ ...sshd, keyfile: publicHalf }, 'true', ['-o', `IdentityAgent=${agent.socket}`]);
    expect((await login()).code).toBe(255);
    await agent.add(sshd.keyfile);
    expect((await login()).code).toBe(0);
  });

  test('known_hosts covers a relay', async () => {
    await using sshd = await startSshd();
    await using relay = await startRelay({ target: sshd, delayMs: 2 });
    const { stdout } = await systemSsh({ ...sshd, port: relay.port }, 'seq 500000');
    expect(stdout).toBe(Array.from({ length: 500_000 }, (_, index) => `${index + 1}\n`).join(''));
    await expect.poll(() => relay.connections()).toEqual({ total: 1, open: 0 });
  });
});
