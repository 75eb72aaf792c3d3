import { globSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileVersion, readText } from '../file-cache.ts';
import type { Environment } from '../options.ts';
import { expandHome, homeOf, systemSshFolder } from './paths.ts';

/**
 * The blocks of an ssh config and the files it includes. It tells which hosts a config names and which it
 * leaves alone; what the directives come to is for `ssh -G` to say.
 */
export interface Outline {
  readonly blocks: readonly Block[];
  /** A `Match` looks at more than the files, so its result can't be kept. */
  readonly volatile: boolean;
}

export interface Block {
  /** Those of its `Host` line; `*` for a `Match`, which may apply to any host. */
  readonly patterns: readonly string[];
  /** By lower-case keyword, the arguments of all its uses. */
  readonly directives: Map<string, string[]>;
}

/** OpenSSH's own limit, which also ends an Include loop. */
const MAX_INCLUDE_DEPTH = 16;

const cache = new Map<string, { outline: Outline; sources: string[]; version: string }>();

/** Gives the same object for as long as no file has changed, come or gone. */
export function readOutline(path: string, env: Environment, withSystemConfig = false): Outline {
  const key = JSON.stringify([path, homeOf(env), withSystemConfig]);
  const cached = cache.get(key);
  if (cached && cached.version === cached.sources.map(versionOf).join()) return cached.outline;

  const blocks: Block[] = [];
  const versions = new Map<string, string>();
  let volatile = false;

  function read(source: string, includeFolder: string, outer: readonly string[], parents: string[]): void {
    versions.set(source, versionOf(source));
    for (const file of filesOf(source)) {
      if (parents.includes(file) || parents.length > MAX_INCLUDE_DEPTH) continue;
      let block = startBlock(outer);
      for (const [keyword, words] of directivesOf(readText(file) ?? '')) {
        if (keyword === 'host') block = startBlock(words);
        else if (keyword === 'match') {
          block = startBlock(['*']);
          volatile ||= words.some((word) => /^!?(exec|localnetwork)\b/i.test(word));
        } else if (keyword === 'include') {
          for (const word of words) {
            const included = resolve(includeFolder, expandHome(word, env));
            read(included, includeFolder, block.patterns, [...parents, file]);
          }
        } else block.directives.set(keyword, [...(block.directives.get(keyword) ?? []), ...words]);
      }
    }
  }

  function startBlock(patterns: readonly string[]): Block {
    const block = { patterns, directives: new Map() };
    blocks.push(block);
    return block;
  }

  read(path, join(homeOf(env), '.ssh'), ['*'], []);
  if (withSystemConfig) read(join(systemSshFolder(), 'ssh_config'), systemSshFolder(), ['*'], []);
  const outline = { blocks, volatile };
  cache.set(key, { outline, sources: [...versions.keys()], version: [...versions.values()].join() });
  return outline;
}

function* directivesOf(text: string): Iterable<[keyword: string, words: string[]]> {
  for (const line of text.split('\n')) {
    const [, keyword, rest = ''] = /^(\w+)[\s=]+(.*)$/.exec(line.trim()) ?? [];
    if (!keyword) continue;
    const words: string[] = rest.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    const comment = words.findIndex((word) => word.startsWith('#'));
    const meant = comment < 0 ? words : words.slice(0, comment);
    yield [keyword.toLowerCase(), meant.map((word) => word.replace(/(["'])(.*?)\1/g, '$2'))];
  }
}

function filesOf(source: string): string[] {
  return /[*?[]/.test(source) ? globSync(source).sort() : [source];
}

function versionOf(source: string): string {
  return filesOf(source).map(fileVersion).join();
}
