import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLongshell } from '@longshell/runtime';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { blocksOf } from './pages.ts';

/** What the snippets take for granted. */
const GIVEN = `
declare const shell: import('@longshell/runtime').Longshell;
declare const createLongshell: typeof import('@longshell/runtime').createLongshell;
declare const person: import('@longshell/runtime').Person;
declare const createMyTransport: () => import('@longshell/runtime').Transport;
declare const transport: import('@modelcontextprotocol/sdk/shared/transport.js').Transport;
declare const file: import('node:fs/promises').FileHandle;
declare const askYesOrNo: (text: string, signal: AbortSignal) => Promise<boolean>;
declare const askWithoutEcho: (text: string, signal: AbortSignal) => Promise<string>;
declare const agent: {
  addTool(name: string, description: string, schema: object, run: (input: unknown) => Promise<string>): void;
};`;

test.each(blocksOf('toml'))('the config at $place loads', async ({ code }) => {
  using home = mkdtempDisposableSync(join(tmpdir(), 'manual-'));
  const config = join(home.path, 'config.toml');
  writeFileSync(config, code, { mode: 0o600 });
  await using shell = createLongshell({ config, sshConfig: 'none', env: { HOME: home.path } });
  const tables = Array.from(code.matchAll(/^\[hosts\."?(.*?)"?\]/gm), ([, name]) => name);
  expect(shell.hosts().map(({ name }) => name)).toEqual(expect.arrayContaining(['local', ...tables]));
});

test('the TypeScript in the manual type-checks against the built packages', async () => {
  // Here, so that the packages resolve.
  using folder = mkdtempDisposableSync(join(import.meta.dirname, '../snippets-'));
  const write = (name, text) => writeFileSync(join(folder.path, name), text);
  for (const { place, code } of blocksOf('ts')) {
    if (!place.startsWith('tooling/')) write(`${place.replaceAll(/\W/g, '-')}.ts`, code);
  }
  write('given.d.ts', GIVEN);
  const compilerOptions = {
    module: 'nodenext',
    types: ['node'],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  const checked = await execa({ preferLocal: true, reject: false })`tsc -p ${folder.path}`;
  expect(checked).toMatchObject({ stdout: '', exitCode: 0 });
});
