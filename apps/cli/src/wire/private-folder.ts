import { lstatSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ShellError } from '@longshell/runtime';

/**
 * The user's folder for sockets, made if need be. Throws unless it is theirs alone. It ignores TMPDIR and
 * XDG_RUNTIME_DIR, which differ between a login shell, cron and an MCP client's children.
 */
export function privateFolder(): string {
  const uid = process.getuid?.();
  const usual =
    uid === undefined ? join(homedir(), 'AppData', 'Local', 'longshell') : `/tmp/longshell-${uid}`;
  const folder = resolve(process.env.LONGSHELL_RUNTIME_DIR || usual);
  if (!lstatSync(folder, { throwIfNoEntry: false })) make(folder);
  const found = lstatSync(folder);
  if (uid === undefined || (found.isDirectory() && found.uid === uid && (found.mode & 0o077) === 0))
    return folder;
  throw new ShellError(
    'invalid_config',
    `${folder} holds the daemon's socket, so it must be a real folder, yours, and closed to others. Run chmod 700 on it, or set LONGSHELL_RUNTIME_DIR to another.`,
  );
}

function make(folder: string): void {
  try {
    mkdirSync(folder, { mode: 0o700, recursive: true });
  } catch (cause) {
    const fault = `The daemon's folder can't be made (${ShellError.from(cause).message})`;
    throw new ShellError('invalid_config', `${fault}. Set LONGSHELL_RUNTIME_DIR to another.`, { cause });
  }
}
