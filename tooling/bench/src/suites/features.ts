import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { type Interface, startInterfaces } from '../interfaces.ts';
import { formatMs, medians, type Row, timeMs } from '../measure.ts';
import type { Suite } from '../stage.ts';

const TURNS = 7;
const host = 'box';

/** Prepares an input of some size, and gives what takes one sample on it. */
type Feature = (call: Interface, size: number) => Promise<() => Promise<number>>;

const timed = (reply: () => Promise<string>, expected: string) =>
  timeMs(async () => assert.ok((await reply()).includes(expected), expected));

const run = async (call: Interface, command: string, more = {}): Promise<number> =>
  JSON.parse(await call('run', { host, command, ...more })).id;

const buildLog = (call: Interface, lines: number) => run(call, `seq -f 'cc unit%.0f' ${lines}`);

const FEATURES: [name: string, usualSize: number, feature: Feature][] = [
  [
    'Run a command that prints N lines',
    10_000,
    async (call, size) => () => timed(() => call('run', { host, command: `seq ${size}` }), `\\n${size}\\n`),
  ],
  [
    'Run a command of N characters',
    10_000,
    async (call, size) => () =>
      timed(
        () => call('run', { host, command: `wc -c <<E\n${'123456789\n'.repeat(size / 10)}E` }),
        `${size}\\n`,
      ),
  ],
  [
    'Search N lines',
    50_000,
    async (call, size) => {
      const handle_id = await buildLog(call, size);
      return (line = randomInt(1, size)) =>
        timed(() => call('output', { handle_id, pattern: `(unit|file)${line}$` }), `unit${line}\\n`);
    },
  ],
  [
    'A page from N lines',
    50_000,
    async (call, size) => {
      const handle_id = await buildLog(call, size);
      return (line = randomInt(1, size)) =>
        timed(() => call('output', { handle_id, from_line: line }), `unit${line}\\n`);
    },
  ],
  [
    'Find one of N commands in the history',
    30,
    async (call, size) => {
      for (let index = 0; index < size; index++) await run(call, `: ${size}-${index}.`);
      return (pattern = `${size}-${randomInt(size)}.`) => timed(() => call('history', { pattern }), pattern);
    },
  ],
  [
    'Kill a tree of N processes',
    10,
    async (call, size) => async () => {
      const handle_id = await run(call, `for i in $(seq ${size}); do sleep 300 & done; echo up; wait`, {
        wait_for: 'up',
      });
      return timed(() => call('kill', { handle_id }), 'killed');
    },
  ],
  [
    'Launch a task of N characters',
    100,
    async (call, size) => () =>
      timed(() => call('launchTask', { host, command: `: ${'x'.repeat(size)}` }), 'running'),
  ],
  [
    'Type N characters into a terminal, until the answer',
    100,
    async (call, size) => {
      const handle_id = await run(call, 'echo up; while read -r a; do echo "got ${#a}"; done', {
        pty: true,
        wait_for: 'up',
      });
      return () =>
        timed(
          () => call('input', { handle_id, text: `${'x'.repeat(size)}\n`, wait_for: 'got \\d+' }),
          `got ${size}`,
        );
    },
  ],
];

export const features: Suite = async (stage, cleanUp) => {
  const { interfaces, api } = await startInterfaces(stage, cleanUp);
  const rowOf = async (
    Work: string,
    size: number,
    prepare: (call: Interface, name: string) => ReturnType<Feature> | undefined,
  ): Promise<Row> => {
    const row: Row = { Work, N: size.toLocaleString('en') };
    for (const [name, call] of Object.entries(interfaces)) {
      const sample = await prepare(call, name);
      row[name] = sample ? formatMs((await medians({ sample }, TURNS)).sample) : '';
    }
    return row;
  };
  const rows: Row[] = [];
  for (const [name, usual, feature] of FEATURES) {
    for (const size of [usual, usual * 10]) rows.push(await rowOf(name, size, (call) => feature(call, size)));
  }

  const launched = async () => (await api.tasks({ host })).result.length;
  for (const size of [60, 600]) {
    // The interfaces share the host, and so its tasks. A listing shows at most 100 that have ended.
    for (let count = await launched(); count < size; count++)
      await api.launchTask({ host, command: 'sleep 600' });
    rows.push(
      await rowOf(
        'List N tasks',
        await launched(),
        async (call) => () => timed(() => call('tasks', { host }), 'exited'),
      ),
    );
  }

  const readEvents: Feature = async (call, size) => {
    const id = await buildLog(call, size);
    return () =>
      timeMs(async () => assert.equal((await Array.fromAsync(api.events(id))).at(-1)?.kind, 'end'));
  };
  for (const size of [50_000, 500_000]) {
    rows.push(
      await rowOf('Read N lines as events', size, (call, name) =>
        name === 'HTTP' ? readEvents(call, size) : undefined,
      ),
    );
  }
  return rows;
};
