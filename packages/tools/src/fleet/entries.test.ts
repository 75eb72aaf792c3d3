import type { FleetGroup } from '@longshell/runtime';
import { expect, test } from 'vitest';
import { entriesOf } from './entries.ts';

const LIMIT = 29_300;

const names = (count: number, prefix = 'h') =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);

function group(hosts: string[], stdout: string, exitCode = 0): FleetGroup {
  const status = exitCode === 0 ? 'success' : 'command_failed';
  return {
    hosts,
    ids: hosts.map(() => 1001),
    status,
    exitCode,
    stdout,
    stderr: '',
    omittedBytes: 0,
    stillRunning: false,
  };
}

function fit(groups: FleetGroup[], limit = LIMIT) {
  const entries = entriesOf(groups, 100, limit);
  expect(JSON.stringify(entries).length).toBeLessThanOrEqual(limit);
  return entries;
}

const hostsIn = (entries: ReturnType<typeof fit>) =>
  entries.reduce((sum, { hosts, more_hosts = 0 }) => sum + hosts.length + more_hosts, 0);

test('what fits is shown whole', () => {
  const usual = names(999);
  expect(fit([group(['odd'], 'b\n', 1), group(usual, '\na\n')])).toEqual([
    { hosts: ['odd'], status: 'command_failed', exit_code: 1, output: 'b\n', stderr: '' },
    { hosts: usual, status: 'success', exit_code: 0, output: '\na\n', stderr: '' },
  ]);
});

test('only the last lines are shown, and the rest is counted', () => {
  expect(entriesOf([group(['a'], 'é\n2\n3')], 2, LIMIT)).toMatchObject([
    { output: '2\n3', omitted_bytes: 3, id: 1001 },
  ]);
  expect(fit([group(['a'], '😀'.repeat(50_000))])[0]?.output?.isWellFormed()).toBe(true);
});

test.each([
  ['short', 'h', 1],
  ['long', 'a-very-long-name.'.repeat(14), 8_000],
])('among 1,000 %s names that all differ, the failures keep their output', (_, prefix, length) => {
  const groups = names(990, prefix).map((name) => group([name], '\0'.repeat(length) + name));
  const entries = fit([...groups, group(names(10, 'bad'), 'no space\n', 1)]);
  expect(hostsIn(entries)).toBe(1_000);
  expect(entries.find(({ exit_code }) => exit_code === 1)).toMatchObject({
    hosts: names(10, 'bad'),
    output: 'no space\n',
  });
  expect(entries.at(-1)?.distinct_outputs).toBeGreaterThan(500);
});

test('a long list of names gives way to the odd host', () => {
  const entries = fit([group(['odd'], 'x'.repeat(3_000), 1), group(names(999, 'n'.repeat(100)), 'fine\n')]);
  expect(entries).toMatchObject([{ output: 'x'.repeat(3_000) }, { output: 'fine\n' }]);
  expect(hostsIn(entries)).toBe(1_000);
});

test('even the smallest limit holds against every exit code', () => {
  expect(
    fit(
      names(255).map((name, index) => group([name], name, index + 1)),
      300,
    ),
  ).not.toEqual([]);
});
