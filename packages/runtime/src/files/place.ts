import { constants, type Stats } from 'node:fs';
import { access, chmod, chown, lstat, readdir, rename } from 'node:fs/promises';
import { ShellError } from '@longshell/core';

type Move = readonly [from: Buffer, to: Buffer];

const SLASH = Buffer.from('/');

/**
 * Moves a finished download to its destination. It goes down the folders that both have, deletes nothing
 * and follows no link. Whatever would stop it is found before anything has moved.
 */
export async function place(staged: string, destination: string, overwrite: boolean): Promise<void> {
  const moves: Move[] = [];

  async function plan(from: Buffer, to: Buffer): Promise<void> {
    const old = await lookAt(to);
    if (!old) return void moves.push([from, to]);
    const arrived = await lstat(from);
    checkReplaceable(String(to), old, arrived.isDirectory(), overwrite);
    if (old.isDirectory()) {
      await access(to, constants.W_OK);
      for (const name of await readdir(from, 'buffer'))
        await plan(Buffer.concat([from, SLASH, name]), Buffer.concat([to, SLASH, name]));
      return;
    }
    if (old.isFile() && arrived.isFile()) {
      if (old.uid !== arrived.uid || old.gid !== arrived.gid) await chown(from, old.uid, old.gid);
      // A host's content never gets to run as someone else, so setuid and setgid go.
      await chmod(from, old.mode & 0o777);
    }
    moves.push([from, to]);
  }

  await plan(Buffer.from(staged), Buffer.from(destination));
  for (const [from, to] of moves) await rename(from, to);
}

/** Throws unless a download may take the place of `old`, or be added to it. */
export function checkReplaceable(path: string, old: Stats, isFolder: boolean, overwrite: boolean): void {
  const refuse = (why: string) =>
    new ShellError('conflict', `${JSON.stringify(path)} on this machine ${why}`);
  if (old.isDirectory() && !isFolder)
    throw refuse('is a folder, so a file cannot go there. Give the full path of the file.');
  if (!overwrite)
    throw refuse('already exists, so nothing was changed. Ask to overwrite it, or choose another path.');
  if (isFolder && !old.isDirectory())
    throw refuse('is not a folder, so a folder cannot go there. Move it away first.');
  if (!old.isDirectory() && !old.isFile() && !old.isSymbolicLink())
    throw refuse('is a FIFO, a socket or a device. Choose another path.');
}

function lookAt(path: Buffer): Promise<Stats | undefined> {
  return lstat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
}
