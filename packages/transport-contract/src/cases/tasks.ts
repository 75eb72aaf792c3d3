import { type Cases, textOf } from '../subject.ts';

export const TASKS: Cases = {
  async 'keeps output and exit code, in a log that holds nothing else'(it, expect) {
    const task = await it.launch('echo out; echo err >&2; exit 4');
    await task.wait();
    expect([task.exitCode, textOf(task.stdout), textOf(task.stderr)]).toEqual([4, 'out\n', 'err\n']);
    expect((await it.run(`cat ${task.logs?.stdoutLog}`)).stdout).toBe('out\n');
  },

  async 'outlives its engine, and a new one lists, reads and kills it'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const first = it.withNewEngine();
    const { pid } = await first.launch(`echo up; ${sleep} | ${sleep}`);
    await first.shell.close();
    await expect.poll(pids).toHaveLength(2);

    await using shell = it.withNewEngine().shell;
    const found = await shell.task(pid, { host: it.host });
    expect(found).toMatchObject({ running: true, exitCode: null, label: expect.stringContaining(sleep) });
    const task = found?.adopt();
    expect(await task?.wait({ waitFor: '^up$' })).toMatchObject({ reason: 'pattern_matched' });
    expect([(await task?.kill())?.result, await pids()]).toEqual(['killed', []]);
    await expect.poll(() => shell.task(pid, { host: it.host })).toMatchObject({ running: false });
  },

  async 'appends to the logs that the caller named'(it, expect) {
    const log = it.newPath();
    await it.run(`echo before >${log}`);
    const task = await it.launch('echo out; echo err >&2', { stdoutLog: log, stderrLog: log });
    await task.wait();
    expect([task.logs?.stderrLog, textOf(task.stdout), textOf(task.stderr)]).toEqual([log, 'out\nerr\n', '']);
    expect(await it.outside(`cat ${log}`)).toBe('before\nout\nerr\n');
  },

  async 'refuses a cwd or log that is not there'(it, expect) {
    await expect(it.launch('true', { cwd: it.newPath() })).rejects.toMatchObject({ code: 'cwd_not_found' });
    await expect(it.launch('true', { stderrLog: `${it.newPath()}/log` })).rejects.toThrow('stderr log');
  },
};
