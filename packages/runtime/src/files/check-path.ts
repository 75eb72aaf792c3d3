import { ShellError } from '@longshell/core';

/** Longer than any system's limit on a path. */
const MOST_PATH_CHARS = 32_767;

/** Refuses what no file can be called. */
export function checkPath(path: string): void {
  if (typeof path !== 'string' || path === '')
    throw new ShellError('invalid_argument', 'The path is empty. Name a file.');
  if (path.includes('\0') || !path.isWellFormed() || path.length > MOST_PATH_CHARS) {
    throw new ShellError(
      'invalid_argument',
      `${JSON.stringify(path.slice(0, 200))} is not a path: it is too long, or has a NUL or half a surrogate pair. Correct it.`,
    );
  }
}
