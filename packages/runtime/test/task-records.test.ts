import { spawn } from 'node:child_process';
import { cpSync, existsSync, lstatSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  canRun,
  findProcesses,
  findProgram,
  isAlive,
  listFolder,
  uniqueSeconds,
} from '@longshell/test-hosts';
import { describe, test } from 'vitest';
import { linkedHost, textOf, until } from './linked-host.ts';

/** Puts a finished task's folder, as version 1 of the format has it, on the host. */
function plantVersion1(host, id = 'aa') {
  const folder = join(host.sshd.tmp, `longshell.${id}`);
  cpSync(new URL('task-record-v1', import.meta.url), folder, { recursive: true });
  return { folder, record: join(folder, 'record') };
}

describe.runIf(canRun('task records', { programs: ['sshd'] })).concurrent('task records', () => {
  test('of version 1 open whole', async ({ expect }) => {
    await using host = await linkedHost();
    plantVersion1(host);
    const [found] = await host.shell.tasks();
    expect(found).toMatchObject({
      pid: 4242,
      running: false,
      exitCode: 4,
      label: 'echo "é+1"\nexit 4',
      startedAt: 1798905074563,
    });
    const task = found.adopt();
    await task.wait();
    expect([task.exitCode, task.stdout.read(0, 99), task.stdout.newlines, textOf(task.stderr)]).toEqual([
      4,
      { offset: 100, bytes: new TextEncoder().encode('é+1\n') },
      11,
      'warning\n',
    ]);
  });

  test('keep output that ends with a step, under a dd that truncates as uutils does', async ({ expect }) => {
    await using host = await linkedHost({ limits: { spoolBytes: 65_536 } });
    const cut = `perl -e 'truncate STDOUT, sysseek STDOUT, 0, 1'`;
    const dd = `#!/bin/sh\n${findProgram('dd')} "$@" && ${cut}\n`;
    writeFileSync(join(host.sshd.home, 'dd'), dd, { mode: 0o755 });
    writeFileSync(join(host.sshd.home, '.bashrc'), 'cd; PATH=$HOME:$PATH\n');
    // At this cap, a step of the ring is 16 KiB.
    const task = await host.shell.launchTask('head -c 16384 /dev/zero');
    const log = task.logs.stdoutLog;
    await expect.poll(() => existsSync(join(dirname(log), 'stdout-closed'))).toBe(true);
    expect(statSync(log).size).toBe(16_384);
  });

  test('never lead to a signal for another process that has the pid', async ({ expect, onTestFinished }) => {
    await using host = await linkedHost();
    const stranger = spawn('sleep', ['300'], { detached: true });
    onTestFinished(() => stranger.kill());
    const { record } = plantVersion1(host);
    writeFileSync(
      record,
      readFileSync(record, 'utf8')
        .replace('4242:', `${stranger.pid}:`)
        .replace(/^end .*\n/m, ''),
    );
    const found = await host.shell.task(stranger.pid);
    expect(found).toMatchObject({ running: false, exitCode: null });
    expect([(await found.adopt().kill({ signal: 9 })).result, isAlive(stranger.pid)]).toEqual([
      'already_exited',
      true,
    ]);
  });

  test('are swept a week after their end, and never while running', async ({ expect }) => {
    await using host = await linkedHost();
    const running = dirname((await host.shell.launchTask('sleep 300')).logs.stdoutLog);
    const [old, recent] = [plantVersion1(host, 'aa').folder, plantVersion1(host, 'bb').folder];
    for (const [folder, days] of [
      [running, 30],
      [old, 7.1],
      [recent, 6.9],
    ]) {
      const then = new Date(Date.now() - days * 86_400_000);
      utimesSync(join(folder, 'record'), then, then);
    }
    await host.newEngine().run('true', { host: 'far' });
    await expect.poll(() => [running, old, recent].map(existsSync)).toEqual([true, false, true]);
  });

  test('stay private and under the cap, whatever the task prints', async ({ expect }) => {
    const taskLogBytes = 2_000_000;
    await using host = await linkedHost({ limits: { taskLogBytes } });
    const task = await host.shell.launchTask('yes | head -c 20000000; touch done; yes');
    const folder = dirname(task.logs.stdoutLog);
    const size = () =>
      listFolder(folder).reduce(
        (sum, name) => sum + (lstatSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
        0,
      );
    const sizes = [];
    await expect.poll(() => sizes.push(size()) && host.read('done')).toBe('');
    await task.kill();
    expect(Math.max(...sizes, size())).toBeLessThanOrEqual(taskLogBytes + 4096);
    expect(task.stdout.length).toBeGreaterThanOrEqual(20_000_000);
    expect([task.stdout.newlines, statSync(folder).mode & 0o777]).toEqual([
      Math.floor(task.stdout.length / 2),
      0o700,
    ]);
  });

  test('take no channel, so more tasks run than sshd has sessions', async ({ expect }) => {
    await using host = await linkedHost();
    for (let i = 0; i < 25; i++) await host.shell.launchTask('sleep 300');
    expect((await host.shell.tasks()).filter(({ running }) => running)).toHaveLength(25);
    const sessions = () =>
      host.sshd.log().match(/Starting session/g).length - host.sshd.log().match(/Close session/g).length;
    await expect.poll(sessions).toBeLessThan(6);
  });

  test('spare the daemon of a task that finished before its kill', async ({ expect }) => {
    await using host = await linkedHost();
    const sleep = `sleep ${uniqueSeconds()}`;
    const task = await host.shell.launchTask(`${sleep} & ${until('go')}`);
    host.touch('go');
    await expect.poll(() => isAlive(task.pid)).toBe(false);
    expect([(await task.kill()).result, findProcesses(sleep).length]).toEqual(['already_exited', 1]);
    await task.wait();
    expect(task.exitCode).toBe(0);
  });

  test('give the end of a long log that the caller named, and count the rest', async ({ expect }) => {
    await using host = await linkedHost();
    const task = await host.shell.launchTask('head -c 40000000 /dev/zero; echo end', { stdoutLog: 'long' });
    await expect.poll(() => isAlive(task.pid)).toBe(false);
    await task.wait();
    expect([task.stdout.length, task.stdout.read(0, 1).offset > 20_000_000]).toEqual([40_000_004, true]);
  });

  test('hold no output with spool = false', async ({ expect }) => {
    await using host = await linkedHost({ settings: { spool: false } });
    const task = await host.shell.launchTask('seq 1000; exit 2');
    await task.wait();
    const segments = listFolder(host.sshd.tmp).filter((name) => /\/std(out|err)\./.test(name));
    expect([task.exitCode, segments.map((name) => statSync(join(host.sshd.tmp, name)).size)]).toEqual([
      2,
      [0, 0],
    ]);
  });
});
