import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

export const CHECKOUT = join(import.meta.dirname, '../../..');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'ls-install-'));

/** What a user's shell has: neither the checkout's programs nor the variables that pnpm gives its scripts. */
const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(p?npm_(?!config_(registry|cache|userconfig)$)|NODE_PATH$|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** A project outside the checkout, in which npm has installed `packages`. */
export async function createProject(name, packages) {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...packages], {
    cwd: folder,
    extendEnv: false,
    env: { ...USER_ENV, npm_config_allow_git: 'all' },
  });
  const bin = join(folder, 'node_modules/.bin');
  const env = {
    PATH: bin + delimiter + USER_ENV.PATH,
    HOME: folder,
    LONGSHELL_CONFIG: join(SCRATCH, 'config.toml'),
    LONGSHELL_RUNTIME_DIR: join(folder, 'run'),
  };
  return { folder, bin, env, run: execa({ cwd: folder, extendEnv: false, env, stdin: 'ignore' }) };
}

/** Packs every published package, as a release would. */
export async function packTarballs() {
  const folder = join(SCRATCH, 'packed');
  await execa({ cwd: CHECKOUT })`pnpm -F ./apps/* -F ./packages/* pack --pack-destination ${folder}`;
  return readdirSync(folder).map((name) => join(folder, name));
}

/** It gives what is committed, not the working tree. */
export const GIT_URL = `git+${pathToFileURL(CHECKOUT).href}`;
