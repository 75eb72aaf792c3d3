import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { textOf } from '../../src/subject.ts';
import { until } from './subject.ts';

const recordsOf = async (it) => `${(await it.run('echo %LOCALAPPDATA%')).stdout.trim()}\\longshell\\commands`;

/** Each gets an engine of its own, and the relay that its link goes through. */
export const LINKS = {
  ...Object.fromEntries(
    ['cut', 'freeze'].map((fault) => [
      `loses nothing and runs once after a ${fault}, and then tidies up`,
      async (it, expect, relay) => {
        const [ran, go] = [it.newPath(), it.newPath()];
        const records = it.locate(await recordsOf(it));
        const before = readdirSync(records);
        const command = it.start(`echo x>>${ran}\necho a\n${until(go)}\necho b\necho c>&2\nexit 7`);
        await command.wait({ waitFor: '^a' });
        const [record] = readdirSync(records).filter((name) => !before.includes(name));
        relay[fault]();
        it.write(go);
        expect(await command.done).toMatchObject({ kind: 'exited', code: 7 });
        expect([textOf(command.stdout), textOf(command.stderr), it.read(ran)]).toEqual([
          'a\r\nb\r\n',
          'c\r\n',
          'x\r\n',
        ]);
        expect([record, readdirSync(records).includes(record)]).toEqual([expect.any(String), false]);
      },
    ]),
  ),

  async 'runs a request once although a frozen link delivers its first copy late'(it, expect, relay) {
    const ran = it.newPath();
    await it.run('rem');
    relay.freeze();
    expect((await it.run(`echo x>>${ran}`)).status).toBe('success');
    relay.resume();
    await it.run('ping -n 3 127.0.0.1');
    expect(it.read(ran)).toBe('x\r\n');
  },

  async 'says so when a drop cut stdin short'(it, expect, relay) {
    async function* stdin() {
      yield Buffer.from('half\n');
      await new Promise(() => {});
    }
    const command = it.powershell.start('[Console]::In.ReadLine(); [Console]::In.ReadToEnd()', {
      stdin: stdin(),
    });
    await command.wait({ waitFor: 'half' });
    relay.cut();
    expect(await command.done).toMatchObject({ kind: 'exited', code: 0, inputCut: true });
  },

  async 'ends the tree at its deadline while the link is down'(it, expect, relay) {
    const { sleep, pids } = it.newSleep();
    await it.run('rem leaves a worker ready');
    const command = it.start(`start /b ${sleep}& ${sleep}`, { runtimeTimeoutMs: 6_000 });
    await expect.poll(pids).toHaveLength(2);
    relay.refuse();
    relay.cut();
    await expect.poll(pids).toEqual([]);
    relay.resume();
    expect(await command.done).toEqual({ kind: 'killed', reason: 'runtime_timeout' });
  },

  async 'ends a command that was handed off when its engine has gone'(it, expect) {
    const { sleep, pids } = it.newSleep();
    await it.run('rem leaves a worker ready');
    expect((await it.run(sleep, { waitTimeoutMs: 1_000 })).status).toBe('wait_timeout');
    await expect.poll(pids).toHaveLength(1);
    await it.shell.close();
    await expect.poll(pids, { timeout: 60_000 }).toEqual([]);

    await using next = it.withNewEngine();
    const found = (await next.shell.tasks(it.host)).find(({ label }) => label === sleep);
    expect(found).toMatchObject({ running: false, exitCode: 143 });
  },

  async "keeps a task's log under its cap, and counts what it dropped"(it, expect) {
    const task = await it.powershell.launch('[Console]::Write("123456789`n" * 500000)');
    const folder = dirname(it.locate(task.logs.stdoutLog));
    await expect.poll(() => readdirSync(folder)).toContain('end');
    const logs = readdirSync(folder).filter((name) => name.startsWith('stdout'));
    expect(logs.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)).toBeLessThanOrEqual(
      2 ** 20,
    );
    await task.wait();
    expect([task.exitCode, task.stdout.length]).toEqual([0, 5_000_000]);
  },

  async 'reads a record of version 1, and leaves the process that now has its pid alone'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const innocent = it.start(sleep);
    await expect.poll(pids).toHaveLength(1);
    const folder = `${await recordsOf(it)}\\0123456789abcdef`;
    const log = { path: `${folder}\\stdout.0.log` };
    const about = { label: 'old%20task', startedAt: 1, task: true, sudo: false };
    mkdirSync(it.locate(folder));
    it.write(log.path, 'last words');
    it.write(
      `${folder}\\record`,
      JSON.stringify({ version: 1, pid: innocent.pid, about, logs: { stdout: log, stderr: log } }),
    );

    const found = (await it.shell.tasks(it.host)).find(({ label }) => label === 'old task');
    expect(found).toMatchObject({ running: false, exitCode: null });
    const task = found.adopt();
    expect((await task.kill()).result).toMatch(/^(already_exited|not_running)$/);
    await task.wait();
    expect([textOf(task.stdout), (await pids()).length]).toEqual(['last words', 1]);
    await innocent.kill();
  },
};
