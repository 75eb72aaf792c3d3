import { posix } from 'node:path';
import { ShellError } from '@longshell/core';
import type { Host } from './host.ts';

/** Matching takes time to the power of this. */
const MOST_STARS = 4;

/** Whether a selector is an `@group` or a glob, and so may stand for any number of hosts. */
export const isHostPattern = (selector: string) => /^@|[*?]|^[^@]*\[/.test(selector);

/** The test that an `@group` or a glob stands for; `undefined` for a plain name. Only config hosts can pass. */
export function patternOf(selector: string): ((host: Host) => boolean) | undefined {
  if (selector.startsWith('@'))
    return ({ settings }) => settings.groups?.includes(selector.slice(1)) ?? false;
  if (!isHostPattern(selector)) return undefined;
  if (selector.length > 255 || selector.split('*').length > MOST_STARS + 1 || /[{}()]/.test(selector)) {
    const glob = JSON.stringify(selector.slice(0, 80));
    throw new ShellError(
      'invalid_argument',
      `The glob ${glob} is too intricate. Use ?, [a-z] and at most ${MOST_STARS} stars.`,
    );
  }
  return ({ name, source }) => source === 'config' && posix.matchesGlob(name, selector);
}
