import { resolve } from 'node:path';
import { isLiteral } from '../host-patterns.ts';
import type { Environment } from '../options.ts';
import { readOutline } from './outline.ts';
import { expandHome } from './paths.ts';

/** The names on the `Host` lines of an ssh config and the files it includes. A pattern names nothing. */
export function listSshAliases(sshConfig: string, env: Environment = process.env): string[] {
  const { blocks } = readOutline(resolve(expandHome(sshConfig, env)), env);
  return [...new Set(blocks.flatMap((block) => block.patterns.filter(isLiteral)))];
}
