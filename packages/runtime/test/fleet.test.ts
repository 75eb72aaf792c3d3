import { readdirSync, readFileSync } from 'node:fs';
import { findProcesses, uniqueSeconds } from '@longshell/test-hosts';
import { expect, test } from 'vitest';
import { createLongshell } from '../src/index.ts';
import { workFolder } from './file-hosts.ts';

/** Hosts h1, h2 and so on, each of which knows its number as $N. */
function fleetOf(count, settings = {}, options = {}) {
  const hosts = Array.from({ length: count }, (_, index) => [
    `h${index + 1}`,
    { via: ['env', `N=${index + 1}`], ...settings },
  ]);
  return createLongshell({ ...options, hosts: Object.fromEntries(hosts) });
}

const summary = ({ groups }) => groups.map(({ hosts, status }) => `${hosts.join()} ${status}`);

test('outcomes are merged by their whole output, even where that is not kept', async () => {
  await using shell = fleetOf(6, {}, { limits: { headBytes: 0, tailBytes: 8_192 } });
  const report = await shell.runFleet(
    ['h*'],
    '[ $N = 2 ] && echo a || echo b; seq 50000; [ $N = 3 ] && echo x >&2; [ $N != 4 ]',
  );
  expect(summary(report)).toEqual(['h4 command_failed', 'h2 success', 'h3 success', 'h1,h5,h6 success']);
  expect(report).toMatchObject({ ok: false, counts: { success: 5, command_failed: 1 } });
  const [, odd, , usual] = report.groups;
  expect([odd.stdout, odd.omittedBytes > 0]).toEqual([usual.stdout, true]);
  expect(usual.ids.map((id) => shell.command(id).host)).toEqual(usual.hosts);
});

test('no more than `concurrency` run at once, and each has its own runtime timeout', async () => {
  const at = workFolder();
  await using shell = fleetOf(6);
  const command = `cd ${at()}; touch $N; ls | wc -l; [ $N != 1 ] || sleep 60; rm $N`;
  const report = await shell.runFleet(['h*'], command, { concurrency: 1, runtimeTimeoutMs: 3_000 });
  expect(summary(report)).toEqual(['h1 runtime_timeout', 'h2,h3,h4,h5,h6 success']);
  expect(report.groups[1].stdout.trim()).toBe('2');
});

test('a host that hangs holds up no other, and aborting kills it', async () => {
  const seconds = uniqueSeconds();
  const stop = new AbortController();
  await using shell = fleetOf(5);
  const fleet = shell.startFleet(['h*'], `[ $N != 1 ] || sleep ${seconds}`, {
    concurrency: 2,
    signal: stop.signal,
  });
  await expect.poll(() => summary(fleet.report())).toEqual(['h1 running', 'h2,h3,h4,h5 success']);
  stop.abort();
  expect(summary(await fleet.done)).toEqual(['h1 killed', 'h2,h3,h4,h5 success']);
  expect(findProcesses(seconds)).toEqual([]);
});

test('a soft timeout or a pattern ends the wait for a host, and leaves a handle', async () => {
  await using shell = fleetOf(2);
  const report = await shell.runFleet(['h*'], '[ $N = 1 ] || echo up; sleep 60', {
    concurrency: 1,
    waitFor: 'up',
    ioTimeoutMs: 3_000,
  });
  expect(summary(report)).toEqual(['h1 io_timeout', 'h2 pattern_matched']);
  for (const { ids, stillRunning } of report.groups)
    expect([stillRunning, (await shell.command(ids[0]).kill()).result]).toEqual([true, 'killed']);
});

test.each([
  [0, 2],
  [1, 2],
  [2, 3],
])('maxFailures %i stops after host %i', async (maxFailures, last) => {
  const at = workFolder();
  await using shell = fleetOf(5);
  const { counts } = await shell.runFleet(['h*'], `touch ${at()}/$N; [ $N = 1 ]`, {
    concurrency: 1,
    maxFailures,
  });
  expect(counts).toEqual({ success: 1, command_failed: last - 1, skipped: 5 - last });
  expect(readdirSync(at())).toHaveLength(last);
});

test('a host that ends without the awaited line counts towards maxFailures', async () => {
  await using shell = fleetOf(3);
  const { counts } = await shell.runFleet(['h*'], 'true', {
    concurrency: 1,
    maxFailures: 1,
    waitFor: 'READY',
  });
  expect(counts).toEqual({ success: 1, skipped: 2 });
});

test('every host gets stdin, and callbacks get every byte and every end', async () => {
  await using shell = fleetOf(3);
  const seen = { h1: '', h2: '', h3: '' };
  await shell.runFleet(['h*'], 'cat; echo $N', {
    stdin: 'in ',
    onOutput: (host, { bytes }) => void (seen[host] += Buffer.from(bytes).toString()),
    onHostEnd: (host, { status }) => void (seen[host] += status),
  });
  expect(seen).toEqual({ h1: 'in 1\nsuccess', h2: 'in 2\nsuccess', h3: 'in 3\nsuccess' });
});

test('hosts that cannot be reached for one reason are one group', async () => {
  await using shell = fleetOf(3, { via: ['false'] });
  expect(summary(await shell.runFleet(['h*'], 'true'))).toEqual(['h1,h2,h3 error']);
});

test('a bad request runs nowhere', async () => {
  await using shell = fleetOf(2);
  await expect(shell.runFleet([], 'true')).rejects.toThrow(/No host was named/);
  await expect(shell.runFleet(['h1', 'web*'], 'true')).rejects.toThrow(/matches no host/);
  await expect(shell.runFleet(['h*'], 'true', { concurrency: 0 })).rejects.toThrow(/concurrency is 0/);
  await expect(shell.runFleet(['h*'], 'true', { env: { 'a b': '' } })).rejects.toMatchObject({
    code: 'invalid_argument',
  });
  await expect(shell.runFleet(['h*'], 'cat', { stdin: ['a'].values() })).rejects.toThrow(
    /only one host could read/,
  );
  expect(shell.history()).toEqual([]);
});

test.each([true, false])(
  'a person is asked once, and their answer (%s) holds for every host',
  async (answer) => {
    const at = workFolder();
    const asked = [];
    const person = { confirm: ({ text }) => Promise.resolve(asked.push(text) && answer), askSecret() {} };
    await using shell = fleetOf(3, { approve: 'always' }, { person, auditLog: at('audit') });
    const report = await shell.runFleet(['h*'], `touch ${at()}/$N`, { concurrency: 2 });
    expect(asked).toEqual([expect.stringMatching(/on 3 hosts\?\n {2}hosts: h1, h2, h3\n {2}command: touch/)]);
    expect(summary(report)).toEqual([`h1,h2,h3 ${answer ? 'success' : 'denied'}`]);
    expect(readdirSync(at())).toHaveLength(answer ? 4 : 1);
    expect(readFileSync(at('audit'), 'utf8').match(/"event":"(start|denied)"/g)).toHaveLength(3);
  },
);
