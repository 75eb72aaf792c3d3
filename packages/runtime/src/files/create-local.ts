import { createWriteStream, type PathLike } from 'node:fs';
import { chmod, mkdir } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

const WRITE_AHEAD_BYTES = 2 * 1024 * 1024;

/**
 * Writes a file under a name that is free, so never through a link. Of a host's `mode` only the plain
 * permission bits count, less `umask`, or less this process's own when there is none.
 */
export async function createFile(
  path: PathLike,
  content: AsyncIterable<Uint8Array>,
  mode: number,
  umask: number | undefined,
): Promise<void> {
  await pipeline(
    content,
    createWriteStream(path, { flags: 'wx', mode: mode & 0o777, highWaterMark: WRITE_AHEAD_BYTES }),
  );
  if (umask !== undefined) await chmod(path, mode & 0o777 & ~umask);
}

/** As `createFile`, for a folder. Its owner can always write it, or it could be neither filled nor removed. */
export async function createFolder(path: PathLike, mode: number, umask: number | undefined): Promise<void> {
  await mkdir(path, (mode & 0o777) | 0o700);
  if (umask !== undefined) await chmod(path, (mode & 0o777 & ~umask) | 0o700);
}
