import { type Cases, textOf } from '../subject.ts';

/** Each starts `count` copies of SLEEP in a way that some tool fails to kill. */
const TREES = {
  'a pipeline': { text: 'SLEEP | SLEEP', count: 2 },
  'a command that ignores TERM': { text: "trap '' TERM; SLEEP; SLEEP", count: 1 },
  'a child in another session': {
    text: "if command -v setsid >/dev/null; then setsid SLEEP; else bash -mc 'SLEEP & wait'; fi & wait",
    count: 1,
  },
  'an orphan': { text: '(SLEEP &); SLEEP', count: 2 },
};

export const KILLING: Cases = {
  ...Object.fromEntries(
    Object.entries(TREES).map(([name, { text, count }]): [string, Cases[string]] => [
      `kills ${name}`,
      async (it, expect) => {
        const { sleep, pids } = it.newSleep();
        const command = it.start(text.replaceAll('SLEEP', sleep));
        await expect.poll(pids).toHaveLength(count);
        expect(await command.kill({ waitMs: 300 })).toMatchObject({ result: 'killed', survivors: [] });
        expect([await pids(), command.status, command.exitCode]).toEqual([[], 'killed', null]);
      },
    ]),
  ),

  async 'kills a stopped process without force'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const command = it.start(sleep);
    await expect.poll(pids).toHaveLength(1);
    await it.run(`kill -STOP ${(await pids()).join(' ')} ${command.pid}`);
    expect(await command.kill({ force: false, waitMs: 20_000 })).toMatchObject({ result: 'killed' });
    expect(await pids()).toEqual([]);
  },

  async 'delivers the signal that was asked for, and keeps the last words'(it, expect) {
    const command = it.start(
      `sh -c 'trap "sleep 0.3; echo bye; exit" HUP; echo up; while :; do sleep 0.1; done' 2>/dev/null`,
    );
    await command.wait({ waitFor: 'up' });
    expect(await command.kill({ signal: 1, waitMs: 20_000 })).toMatchObject({
      result: 'killed',
      forceKillUsed: false,
    });
    expect(textOf(command.stdout)).toBe('up\nbye\n');
  },

  async 'interrupts with SIGINT'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const command = it.start(sleep);
    await expect.poll(pids).toHaveLength(1);
    expect((await command.kill({ signal: 2, force: false, waitMs: 20_000 })).result).toBe('killed');
  },

  async 'lets a command handle a signal and choose its exit code'(it, expect) {
    const command = it.start("trap 'exit 3' USR1; echo up; while :; do sleep 0.1; done");
    await command.wait({ waitFor: 'up' });
    await command.signal(10);
    expect(await command.done).toMatchObject({ kind: 'exited', code: 3 });
  },

  async 'names the survivors of a kill that failed, and can then force them'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const command = it.start(`(trap '' TERM; exec ${sleep}); echo never`);
    await expect.poll(pids).toHaveLength(1);
    const gentle = await command.kill({ force: false, waitMs: 500 });
    expect([gentle.result, command.status]).toEqual(['failed_to_kill', 'running']);
    expect(gentle.survivors).toEqual(expect.arrayContaining(await pids()));
    expect([(await command.kill({ signal: 9 })).result, await pids()]).toEqual(['killed', []]);
  },

  async 'ends the tree at runtime_timeout, and keeps the output'(it, expect) {
    const { sleep, pids } = it.newSleep();
    // Long enough for a loaded machine to have started it.
    const result = await it.run(`printf x; ${sleep} | ${sleep}`, { runtimeTimeoutMs: 6_000 });
    expect(result).toMatchObject({ status: 'runtime_timeout', stdout: 'x', exitCode: null });
    await result.command?.done;
    expect(await pids()).toEqual([]);
  },

  async 'runs 15 commands at once and kills only the one asked for'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const [first, ...others] = Array.from({ length: 15 }, () => it.start(sleep, { background: true }));
    await expect.poll(pids, { timeout: 60_000 }).toHaveLength(15);
    expect([(await first?.kill())?.result, (await pids()).length]).toEqual(['killed', 14]);
    await Promise.all(others.map((command) => command.kill()));
    expect(await pids()).toEqual([]);
  },

  async 'leaves a finished command and its daemon alone'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const { command } = await it.run(`${sleep} >/dev/null 2>&1 &`);
    expect([(await command?.kill())?.result, command?.status]).toEqual(['not_running', 'completed']);
    await expect.poll(pids).toHaveLength(1);
    await it.outside(`kill ${(await pids()).join(' ')}`);
  },
};
