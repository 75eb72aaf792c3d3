import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { canRun, hostTable, startSshd } from '@longshell/test-hosts';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { blocksOf, CHECKOUT } from './pages.ts';

const home = mkdtempSync(join(tmpdir(), 'manual-'));
const env = {
  // Without the checkout's Node, as in a reader's shell.
  PATH: String(process.env.PATH)
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  HOME: home,
  TMPDIR: home,
  LONGSHELL_CONFIG: join(home, 'config.toml'),
  LONGSHELL_RUNTIME_DIR: join(home, 'run'),
};
const shownLines = blocksOf('sh').flatMap(({ place, code }) =>
  code.split('\n').map((line) => ({ place, line })),
);
const alias = shownLines.find(({ line }) => line.startsWith('alias longshell='))?.line;

/** Runs shell text in an empty folder, with `longshell` as the README defines it. */
async function asReader(script) {
  const folder = mkdtempSync(join(home, 'cwd-'));
  const text = ['exec 2>&1', 'shopt -s expand_aliases', alias, `cd '${folder}'`, script].join('\n');
  const options = { cwd: CHECKOUT, env, extendEnv: false, reject: false };
  return (await execa('bash', ['--norc', '-c', text], { ...options, stdin: 'ignore' })).stdout;
}

beforeAll(() => writeFileSync(env.LONGSHELL_CONFIG, 'ssh_config = "none"\n'));
afterAll(async () => {
  await asReader('longshell daemon stop');
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

test.each(shownLines.filter(({ line }) => /^\w+ mcp add .* -- /.test(line)))(
  'the server that $place adds to a client runs a command',
  async ({ line }) => {
    const client = new Client({ name: 'manual', version: '0' });
    const args = ['-c', `exec ${line.split(' -- ')[1]}`];
    await client.connect(new StdioClientTransport({ command: 'sh', args, env, cwd: CHECKOUT }));
    onTestFinished(() => client.close());
    const { content } = await client.callTool({ name: 'Bash', arguments: { command: 'echo $((6 * 7))' } });
    expect(content).toMatchObject([{ text: expect.stringContaining('\n42\n') }]);
  },
);

test('the commands and flags that are only shown exist', async () => {
  const pattern = /(?:^|\(|\| )longshell ((?:task|hosts|daemon) [a-z]+|[a-z]+)(.*?)(?: -- | #|[|;)]|$)/g;
  const calls = shownLines.flatMap(({ place, line }) =>
    Array.from(line.matchAll(pattern), ([, command, rest]) => ({ place, command, rest })),
  );
  const missing: string[] = [];
  for (const [command, uses] of Map.groupBy(calls, (call) => call.command)) {
    const help = await asReader(`longshell ${command} --help`);
    if (!help.startsWith(`Usage: longshell ${command}`)) missing.push(`${uses[0]?.place}: ${command}`);
    const flagsOf = (text) => text.match(/(?<= )--?[a-z][\w-]*/gi) ?? [];
    for (const { place, rest } of uses) {
      const unknown = flagsOf(rest).filter((flag) => !flagsOf(help).includes(flag));
      missing.push(...unknown.map((flag) => `${place}: ${command} ${flag}`));
    }
  }
  expect(calls).not.toEqual([]);
  expect(missing).toEqual([]);
});

describe.runIf(canRun("the manual's sessions", { programs: ['sshd'] }))('the session', () => {
  beforeAll(async () => {
    const sshd = await startSshd();
    const web = ['web1', 'web2'].map((name) => hostTable(name, sshd, { groups: ['web'] }));
    const tables = [hostTable('prod', sshd), ...web];
    writeFileSync(env.LONGSHELL_CONFIG, `ssh_config = "none"\n${tables.join('')}`);
    return () => sshd.stop();
  });

  test.each(blocksOf('console'))('at $place prints what it shows', async ({ code }) => {
    const { typed = [], shown = [] } = Object.groupBy(code.split('\n'), (line) =>
      line.startsWith('$ ') ? 'typed' : 'shown',
    );
    const printed = await asReader(typed.map((line) => line.slice(2)).join('\n'));
    const pattern = shown
      .join('\n')
      .split('…')
      .map((part) => RegExp.escape(part))
      .join('.*');
    expect(printed).toMatch(RegExp(`^${pattern}$`, 's'));
  });
});
