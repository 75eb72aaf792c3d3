import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runStatusOf } from '../src/index.ts';
import { scriptedEngine, textOf } from './scripted-host.ts';

async function kill(options, prepare) {
  const { clock, run } = scriptedEngine();
  const { command, process } = await run();
  prepare?.(process);
  const result = command.kill(options);
  await clock.advance(60_000);
  return { ...(await result), status: command.status, signals: process.signals };
}

test.each([
  ['obeys', {}, [], { result: 'killed', forceKillUsed: false, signals: [15], status: 'killed' }],
  ['must be forced', {}, [15], { result: 'killed', forceKillUsed: true, signals: [15, 9], status: 'killed' }],
  [
    'may not be forced',
    { force: false },
    [15],
    { result: 'failed_to_kill', survivors: [100], signals: [15], status: 'running' },
  ],
  ['survives everything', {}, [15, 9], { result: 'failed_to_kill', forceKillUsed: true, status: 'running' }],
])('killing a command that %s', async (_name, options, ignores, expected) => {
  expect(await kill(options, (process) => (process.ignores = ignores))).toMatchObject(expected);
});

test('a command that exits just before the signal keeps its own outcome', async () => {
  expect(await kill({}, (process) => process.exit(0))).toMatchObject({
    result: 'already_exited',
    status: 'completed',
  });
});

test('a kill that cannot reach the host says so, and claims nothing', async () => {
  expect(await kill({}, (process) => process.cutLink())).toMatchObject({
    result: 'error',
    status: 'running',
  });
});

test('a kill whose last output never arrives is final, and lets the host drop that output', async () => {
  const { clock, run } = scriptedEngine();
  const { command, process } = await run();
  process.signal = async () => ({ found: true, survivors: [] });
  const killed = command.kill();
  await clock.advance(5000);
  expect([(await killed).result, command.status, process.discarded]).toEqual(['killed', 'killed', true]);
});

test('reconnecting backs off, and a reader cuts the pause short', async () => {
  const { clock, run } = scriptedEngine();
  const { command, process } = await run();
  process.cutLink();
  process.print('while away');
  process.exit(7);
  await clock.advance(30_000);
  expect(process.followedAt).toEqual([0, 0, 200, 600, 1400, 3000, 6200, 12_600, 22_600]);
  expect([command.status, command.linkError.code]).toEqual(['running', 'unreachable']);

  process.linkUp = true;
  await command.wait();
  expect([clock.now(), command.exitCode, textOf(command.stdout)]).toEqual([30_000, 7, 'while away']);
});

test('a deadline that passes with the link down releases the caller, and kills when the link is back', async () => {
  const { clock, run } = scriptedEngine();
  const { call, command, process } = await run({ runtimeTimeoutMs: 1000 });
  process.cutLink();
  await clock.advance(20_000);
  expect([call, command.status]).toEqual([{ reason: 'runtime_timeout', atMs: 6000 }, 'running']);
  process.linkUp = true;
  await clock.advance(20_000);
  expect([command.status, process.alive]).toEqual(['killed', false]);
});

test.each([
  ['finished in time', [0], 'success'],
  ['was ended by the watchdog', [143, { expired: true }], 'runtime_timeout'],
  ['lost part of its stdin', [0, { inputCut: true }], 'error'],
])('a command that %s while the link was down past its deadline', async (_name, exit, status) => {
  const { clock, run } = scriptedEngine();
  const { call, command, process } = await run({ runtimeTimeoutMs: 1000 });
  process.cutLink();
  process.exit(...exit);
  await clock.advance(20_000);
  process.linkUp = true;
  await clock.advance(20_000);
  expect([command.outcome !== undefined, runStatusOf(call, command.outcome)]).toEqual([true, status]);
});

test('any order of output, exit, kill, link faults and deadlines gives one true outcome', async () => {
  const action = fc.constantFrom('print', 'print', 'exit', 'kill', 'gentle kill', 'cut', 'mend', 'stubborn');
  const ms = fc.constantFrom(0, 0, 1, 500, 1000, 2000);
  const limit = fc.option(fc.constantFrom(0, 1000, 2000, 4000), { nil: undefined });
  const script = fc.array(fc.tuple(action, ms), { maxLength: 10 });

  const property = fc.asyncProperty(
    script,
    limit,
    limit,
    limit,
    async (steps, ioTimeoutMs, waitTimeoutMs, runtimeTimeoutMs) => {
      const { clock, run } = scriptedEngine();
      const { call, command, process } = await run({ runtimeTimeoutMs }, { ioTimeoutMs, waitTimeoutMs });
      const outcomes = new Set();
      const kills = [];
      let printed = '';
      for (const [what, pauseMs] of [...steps, ['mend', 0], ['exit', 60_000]]) {
        if (what === 'print' && process.alive) printed += 'x';
        if (what === 'print') process.print('x');
        if (what === 'exit') process.exit(3);
        if (what.endsWith('kill')) kills.push(command.kill({ force: what === 'kill' }));
        if (what === 'cut') process.cutLink();
        if (what === 'mend') process.linkUp = true;
        if (what === 'stubborn') process.ignores = [15];
        await clock.advance(pauseMs);
        if (command.outcome) outcomes.add(command.outcome);
        expect(command.outcome !== undefined && process.alive).toBe(false);
      }

      const verified = (await Array.fromAsync(kills)).some(({ result }) => result === 'killed');
      const killed = command.status === 'killed';
      expect([...outcomes]).toEqual([await command.done]);
      expect(call.reason).toBeDefined();
      expect(killed || command.exitCode === 3).toBe(true);
      expect(!killed || process.signals.length > 0).toBe(true);
      expect(!verified || killed).toBe(true);
      // Only a kill followed by a long outage gives up on the last output.
      expect(killed ? printed.slice(0, command.stdout.length) : printed).toBe(textOf(command.stdout));
      expect(clock.pendingTimers()).toBe(0);
    },
  );
  await fc.assert(property, { seed: 20_270_102, numRuns: 1000 });
});
