import { expect, test } from 'vitest';
import { scriptedEngine, textOf } from './scripted-host.ts';

const KiB = 1024;

test('a host is busy while calls wait on it, and names their handles; handed-off commands do not count', async () => {
  const { clock, run, engine, host } = scriptedEngine({ maxConcurrent: 1 });
  const { command } = await run({}, { waitTimeoutMs: 1000 });
  const another = (request) => engine.start(host, { command: 'more', ...request });
  expect(another).toThrow(
    expect.objectContaining({ code: 'busy', message: expect.stringContaining(`${command.id}`) }),
  );
  expect(another({ background: true }).status).toBe('running');
  await clock.advance(1000);
  expect(another().status).toBe('running');
});

test('the engine is busy at its limit of running commands', async () => {
  const { run } = scriptedEngine({ limits: { runningCommands: 1 } });
  await run({ background: true });
  await expect(run({ background: true })).rejects.toMatchObject({ code: 'busy' });
});

test('handles are above 1000, and above those of an engine that ran a moment ago', async () => {
  const first = async (wallStart) => (await scriptedEngine({ wallStart }).run()).command.id;
  const now = Date.UTC(2027, 5, 1);
  expect(await first(0)).toBe(1001);
  expect(await first(now + 5000)).toBeGreaterThan((await first(now)) + 4000);
});

test.each([
  [{ command: ' \n' }, 'empty'],
  [{ command: 'a\0b' }, 'NUL'],
  [{ command: '€'.repeat(400_000) }, '1048576 bytes'],
  [{ env: { 'A;id': '1' } }, 'A;id'],
  [{ cwd: '' }, 'cwd'],
  [{ task: { stdoutLog: 'a\nb' } }, 'line break'],
  [{ pty: { columns: 80, rows: 24 }, stdin: [] }, 'terminal'],
])('bad request %# is refused before anything runs', async (request, cause) => {
  const { run, engine } = scriptedEngine();
  await expect(run(request)).rejects.toThrow(cause);
  expect(engine.history()).toEqual([]);
});

test('history masks secrets, keeps the newest finished commands, and clears only those', async () => {
  const { clock, run, engine } = scriptedEngine({
    limits: { finishedCommands: 2 },
    secrets: ['hunter2hunter2'],
  });
  await run({ command: 'login hunter2hunter2' });
  for (const command of ['a', 'b', 'c']) {
    const { process } = await run({ command });
    process.print(command);
    process.exit(0);
    await clock.advance();
  }
  const history = engine.history();
  expect(history.map(({ label }) => label)).toEqual(['login [secret]', 'b', 'c']);
  for (const { id } of history) engine.forget(id);
  expect([engine.history().length, textOf(history[2].stdout)]).toEqual([1, '']);
});

test("one owner sees nothing of another's", () => {
  const { engine, host } = scriptedEngine();
  const { id } = engine.start(host, { command: 'mine' }, 'me');
  expect([engine.get(id, 'me').id, engine.get(id, 'you'), engine.history('you')]).toEqual([
    id,
    undefined,
    [],
  ]);
});

test('under memory pressure finished output goes first, and running commands keep their tails', async () => {
  const { clock, run } = scriptedEngine({ limits: { totalOutputBytes: 512 * KiB } });
  const finished = await run();
  finished.process.print('old'.repeat(10 * KiB));
  finished.process.exit(0);
  await clock.advance();
  const quiet = await run();
  quiet.process.print('small');
  const floods = [await run(), await run(), await run()];
  for (let i = 0; i < 100; i++) for (const { process } of floods) process.print('y'.repeat(20 * KiB));

  const logs = floods.map(({ command }) => command.stdout);
  expect([finished.command.stdout.retainedBytes, textOf(quiet.command.stdout)]).toEqual([0, 'small']);
  expect(logs.reduce((sum, log) => sum + log.retainedBytes, 0)).toBeLessThanOrEqual(512 * KiB);
  for (const log of logs) expect(log.read(log.length - 8 * KiB, 8 * KiB).bytes).toHaveLength(8 * KiB);
});

test('floods that take memory from one another each keep their own bytes', async () => {
  const { run } = scriptedEngine({ limits: { totalOutputBytes: 4096 * KiB } });
  const floods = [];
  for (let turn = 0; turn < 150; turn++) {
    if (turn % 30 === 0) floods.push({ ...(await run()), whole: '' });
    for (const [index, flood] of floods.entries()) {
      const text = `${index}:${turn}\n`.repeat(4000 + 1000 * index);
      flood.process.print(text);
      flood.whole += text;
    }
  }
  for (const { command, whole } of floods) {
    const kept = command.stdout.ranges();
    const differs = ({ start, end }) =>
      new TextDecoder().decode(command.stdout.read(start, Infinity).bytes) !== whole.slice(start, end);
    expect([kept.length > 1, kept.at(-1).end, kept.filter(differs)]).toEqual([true, whole.length, []]);
  }
});

test('an unattended flood gives way while other commands are being run, and only then', async () => {
  const { clock, run } = scriptedEngine();
  const flood = await run({ background: true });
  const heldUp = ({ process }, bytes) => (process.print('y'.repeat(bytes)), process.pressure !== undefined);
  expect(heldUp(flood, 4_000_000)).toBe(false);
  const attended = await run();
  expect([heldUp(flood, 1000), heldUp(flood, 4_000_000), heldUp(attended, 4_000_000)]).toEqual([
    false,
    true,
    false,
  ]);
  await clock.advance(1000);
  expect(heldUp(flood, 4_000_000)).toBe(false);
});

test('a task is followed only while someone reads it, and is adopted once', async () => {
  const { clock, engine, host, processes } = scriptedEngine();
  const task = engine.start(host, { command: 'serve', task: {} });
  await task.started();
  const [process] = processes;
  process.print('up');
  await clock.advance(1000);
  expect([process.followed, task.stdout.length]).toEqual([false, 0]);
  await task.refresh();
  expect(textOf(task.stdout)).toBe('up');
  await clock.advance(10_000);
  expect([process.followed, clock.pendingTimers()]).toEqual([false, 0]);
  expect(engine.adopt('web', { process, label: 'serve', sudo: false, startedAt: 0 })).toBe(task);
});

test.each([
  ['a local command', { local: true }, {}, false],
  ['a remote terminal', {}, { pty: { columns: 80, rows: 24 } }, false],
  ['a remote command', {}, {}, true],
  ['a local task', { local: true }, { task: {} }, true],
])('shutdown and %s', async (_name, hostOptions, request, survives) => {
  const { clock, run, engine } = scriptedEngine(hostOptions);
  const { call, process } = await run(request);
  await engine.shutdown();
  await clock.advance();
  expect([process.alive, call.reason, clock.pendingTimers()]).toEqual([survives, 'ended', 0]);
  await expect(run()).rejects.toMatchObject({ code: 'closed' });
});
