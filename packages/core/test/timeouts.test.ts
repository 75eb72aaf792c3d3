import { expect, test } from 'vitest';
import { runStatusOf } from '../src/index.ts';
import { scriptedEngine, textOf } from './scripted-host.ts';

const HOUR = 3_600_000;

test('io_timeout counts silence, on either stream, and leaves the command running', async () => {
  const { clock, run } = scriptedEngine();
  const { call, command, process } = await run({}, { ioTimeoutMs: 1000 });
  for (const stream of ['stdout', 'stderr', 'stdout']) {
    await clock.advance(900);
    process.print('.', stream);
  }
  await clock.advance(5000);
  expect(call).toEqual({ reason: 'io_timeout', atMs: 3700 });
  expect([command.status, process.signals]).toEqual(['running', []]);
});

test('wait_timeout fires on a chatty command, whose output and exit code still arrive', async () => {
  const { clock, run } = scriptedEngine();
  const { call, command, process } = await run({}, { ioTimeoutMs: 1000, waitTimeoutMs: 2000 });
  for (let i = 0; i < 6; i++) {
    await clock.advance(500);
    process.print(`${i}`);
  }
  process.exit(7);
  await clock.advance();
  expect(call).toEqual({ reason: 'wait_timeout', atMs: 2000 });
  expect([command.status, command.exitCode, textOf(command.stdout)]).toEqual(['completed', 7, '012345']);
});

test.each([
  ['io_timeout', ''],
  ['wait_timeout', 'x'],
])('the maximum wait is reported as %s after output %j', async (reason, output) => {
  const { clock, run } = scriptedEngine();
  const { call, process } = await run({}, { ioTimeoutMs: 60_000, maxWaitMs: 50_000 });
  if (output) process.print(output);
  await clock.advance(HOUR);
  expect(call).toEqual({ reason, atMs: 50_000 });
});

test('runtime_timeout wins a tie, even when the kill has to be forced', async () => {
  const { clock, run } = scriptedEngine();
  const { call, command, process } = await run(
    { runtimeTimeoutMs: 1000 },
    { ioTimeoutMs: 1000, waitTimeoutMs: 1000 },
  );
  process.ignores = [15];
  await clock.advance(9000);
  expect([runStatusOf(call, command.outcome), call.atMs, process.signals]).toEqual([
    'runtime_timeout',
    2000,
    [15, 9],
  ]);
  expect([command.status, command.exitCode]).toEqual(['killed', null]);
});

test('runtime_timeout still kills after a hand-off, in place of the ceiling', async () => {
  const { clock, run } = scriptedEngine();
  const { command, process } = await run({ runtimeTimeoutMs: 48 * HOUR }, { ioTimeoutMs: 1000 });
  await clock.advance(48 * HOUR - 1);
  expect([command.status, process.request.deadlineMs]).toEqual(['running', 48 * HOUR]);
  await clock.advance(1);
  expect(command.outcome).toEqual({ kind: 'killed', reason: 'runtime_timeout' });
});

test('a handed-off command gets 24 hours, and the host is told', async () => {
  const { clock, run } = scriptedEngine();
  const { command, process } = await run({}, { ioTimeoutMs: 1000 });
  await clock.advance(24 * HOUR + 999);
  expect([command.status, process.limits]).toEqual(['running', [24 * HOUR]]);
  await clock.advance(1);
  expect(command.status).toBe('killed');
});

test.each([
  ['a command that is still attended', {}, {}, {}],
  ['a background command', {}, { background: true }, { waitTimeoutMs: 0 }],
  ['a command with an endless runtime limit', {}, { runtimeTimeoutMs: Infinity }, { waitTimeoutMs: 0 }],
  ['a task', {}, { task: {} }, { waitTimeoutMs: 0 }],
  ['any command when it is lifted', { ceilingMs: 0 }, {}, { waitTimeoutMs: 0 }],
])('the ceiling spares %s', async (_name, limits, request, waitOptions) => {
  const { clock, run } = scriptedEngine({ limits });
  const { process } = await run(request, waitOptions);
  await clock.advance(100 * HOUR);
  expect([process.alive, process.limits]).toEqual([true, []]);
});

test('timeouts cover connecting: a soft one hands back, and the hard one keeps the command from starting', async () => {
  const { clock, run, processes } = scriptedEngine({ dialMs: 5000 });
  const { call, command } = await run({ runtimeTimeoutMs: 2000 }, { waitTimeoutMs: 1000 });
  await clock.advance(9000);
  expect([call.atMs, command.outcome, processes]).toEqual([
    1000,
    { kind: 'killed', reason: 'runtime_timeout' },
    [],
  ]);
});

test('cancelling ends the wait and leaves the command', async () => {
  const { clock, run } = scriptedEngine();
  const cancel = new AbortController();
  const { call, process } = await run({}, { signal: cancel.signal });
  cancel.abort();
  await clock.advance();
  expect([call.reason, process.alive]).toEqual(['cancelled', true]);
});

test('a pattern is found across chunks on an unfinished line, and in the output that comes with the exit', async () => {
  const { clock, run } = scriptedEngine();
  const first = await run({}, { waitFor: 'port \\d+' });
  first.process.print('on po', 'stderr');
  await clock.advance();
  first.process.print('rt 80', 'stderr');
  const second = await run({}, { waitFor: 'done' });
  second.process.print('done\n');
  second.process.exit(0);
  await clock.advance();
  expect(first.call).toMatchObject({ reason: 'pattern_matched', matched: 'on port 80' });
  expect(second.call).toMatchObject({ matched: 'done' });
});

test('a terminal that is quiet on an unfinished line needs input; one that only moved its cursor does not', async () => {
  const { clock, run } = scriptedEngine();
  const { call, command, process } = await run({ pty: { columns: 80, rows: 24 } });
  process.print('working\n\x1b[?25l');
  await clock.advance(5000);
  process.print('Sure? ');
  await clock.advance(5000);
  expect(call).toEqual({ reason: 'input_needed', prompt: 'Sure? ', atMs: 7000 });
  expect(command.prompt).toBe('Sure? ');
});

test('a slow owner pauses the command and io_timeout, and misses nothing that the log drops', async () => {
  const { clock, run } = scriptedEngine({ limits: { headBytes: 16, tailBytes: 64 } });
  const { call, command, process } = await run({ stream: true }, { ioTimeoutMs: 1000 });
  process.print('x'.repeat(2_000_000));
  await clock.advance(60_000);
  expect([process.pressure instanceof Promise, call.reason]).toEqual([true, undefined]);

  const owned = Array.fromAsync(command.stream());
  await clock.advance(1000);
  expect(call).toEqual({ reason: 'io_timeout', atMs: 61_000 });
  process.exit(0);
  expect((await owned).map(({ bytes }) => bytes.length)).toEqual([2_000_000]);

  const observed = await Array.fromAsync(command.observe());
  expect(observed.map(({ kind }) => kind)).toEqual(['data', 'gap', 'data']);
  expect(observed.reduce((sum, event) => sum + (event.length ?? event.bytes.length), 0)).toBe(2_000_000);
});
