import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { ShellError } from '@longshell/core';
import { matchesPatterns } from '../host-patterns.ts';
import type { Environment } from '../options.ts';
import { type Block, type Outline, readOutline } from './outline.ts';
import { account, expandHome } from './paths.ts';

/** A host as `ssh` would be given it. */
export interface Destination {
  readonly host: string;
  readonly port?: number | undefined;
  readonly user?: string | undefined;
}

/** What an ssh config says of one host. */
export interface Evaluation {
  /** By lower-case keyword, as `ssh -G` prints them. Empty when the config has nothing to say. */
  readonly values: ReadonlyMap<string, readonly string[]>;
  /** The blocks that may apply to the host. */
  readonly blocks: readonly Block[];
}

/** Stock configs set these for every host, and none changes how we reach one. */
const IDLE_KEYWORDS = new Set(['sendenv', 'hashknownhosts', 'gssapiauthentication']);
const SSH_G_TIMEOUT_MS = 30_000;

const evaluations = new WeakMap<Outline, Map<string, Promise<Evaluation>>>();

/** Asks `ssh -G`, once per version of the config, and only about a host that the config may affect. */
export async function evaluateSshConfig(
  destination: Destination,
  sshConfig: string | false | undefined,
  env: Environment,
): Promise<Evaluation> {
  if (!sshConfig) return { values: new Map(), blocks: [] };
  const { path, outline } = locate(sshConfig, env);
  if (outline.volatile) return evaluate(destination, path, outline, env);

  const known = evaluations.get(outline) ?? new Map<string, Promise<Evaluation>>();
  evaluations.set(outline, known);
  const key = JSON.stringify([destination.host, destination.port, destination.user, env.PATH]);
  const evaluation = known.get(key) ?? evaluate(destination, path, outline, env);
  known.set(key, evaluation);
  evaluation.catch(() => known.delete(key));
  return evaluation;
}

/** The same object for as long as an ssh config and the files it includes are unchanged. Runs no program. */
export function sshConfigVersion(sshConfig: string, env: Environment = process.env): object {
  return locate(sshConfig, env).outline;
}

function locate(sshConfig: string, env: Environment): { path: string; outline: Outline } {
  const path = resolve(expandHome(sshConfig, env));
  return { path, outline: readOutline(path, env, isAccountConfig(path)) };
}

async function evaluate(
  { host, port, user }: Destination,
  path: string,
  outline: Outline,
  env: Environment,
): Promise<Evaluation> {
  const blocks = outline.blocks.filter((block) => matchesPatterns(host, block.patterns));
  const withoutSsh = { values: new Map(), blocks };
  const effective = blocks.filter((block) =>
    block.directives.keys().some((word) => !IDLE_KEYWORDS.has(word)),
  );
  if (effective.length === 0) return withoutSsh;

  const argv = ['-G', '-T'];
  if (!isAccountConfig(path)) argv.push('-F', path);
  if (port !== undefined) argv.push('-p', String(port));
  if (user !== undefined) argv.push('-l', user);
  try {
    const options = { env, timeout: SSH_G_TIMEOUT_MS, windowsHide: true };
    const { stdout } = await promisify(execFile)('ssh', [...argv, '--', host], options);
    return { values: parseValues(stdout), blocks };
  } catch (cause) {
    const { code, stderr } = cause as { code?: unknown; stderr?: string };
    if (code === 'ENOENT' && effective.every((block) => block.patterns.includes('*'))) return withoutSsh;
    const problem =
      code === 'ENOENT'
        ? `there is no ssh program to read it. Install the OpenSSH client, or describe the host in longshell's config.`
        : `ssh rejects it: ${stderr?.trim() || String(cause)}\n${remedyFor(stderr ?? '', host)}`;
    throw new ShellError('invalid_config', `${path} applies to ${host}, but ${problem}`, { cause });
  }
}

function remedyFor(complaint: string, host: string): string {
  return /\\357\\273\\277|\uFEFF/.test(complaint)
    ? 'That file starts with a byte order mark: save it as UTF-8 without one.'
    : `Mend it until \`ssh -G ${host}\` works.`;
}

/** `ssh` reads the machine-wide config only when it isn't given `-F`. */
function isAccountConfig(path: string): boolean {
  return path === join(account().home, '.ssh', 'config');
}

function parseValues(printed: string): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [, keyword = '', value = ''] of printed.matchAll(/^(\S+) (.*)$/gm)) {
    values.set(keyword, [...(values.get(keyword) ?? []), value]);
  }
  return values;
}
