import type { PathLike } from 'node:fs';
import { chmod, type FileHandle, mkdir, open } from 'node:fs/promises';
import type { FetchedFile } from '@longshell/core';

const LEAST_BUFFER_BYTES = 1024;
const MOST_BUFFER_BYTES = 1024 * 1024;

/**
 * Writes a file under a name that is free, so never through a link. Of a host's `mode` only the plain
 * permission bits count, less `umask`, or less this process's own when there is none.
 */
export async function createFile(
  path: PathLike,
  { bytes, sizeBytes, mode }: Omit<FetchedFile, 'kind'>,
  umask: number | undefined,
): Promise<void> {
  await using file = await open(path, 'wx', mode & 0o777);
  await fill(file, bytes, Math.min(Math.max(sizeBytes || 0, LEAST_BUFFER_BYTES), MOST_BUFFER_BYTES));
  if (umask !== undefined) await file.chmod(mode & 0o777 & ~umask);
}

/** As `createFile`, for a folder. Its owner can always write it, or it could be neither filled nor removed. */
export async function createFolder(path: PathLike, mode: number, umask: number | undefined): Promise<void> {
  await mkdir(path, (mode & 0o777) | 0o700);
  if (umask !== undefined) await chmod(path, (mode & 0o777 & ~umask) | 0o700);
}

/**
 * Fills one buffer while the other is written. A write stream would hold on to the chunks themselves,
 * and collecting those once they are old costs more than copying them.
 */
async function fill(file: FileHandle, chunks: AsyncIterable<Uint8Array>, bufferBytes: number): Promise<void> {
  let [buffer, spare] = [Buffer.allocUnsafe(bufferBytes), Buffer.allocUnsafe(bufferBytes)];
  let used = 0;
  let writing = Promise.resolve();
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length; ) {
      if (used === bufferBytes) {
        await writing;
        writing = file.writeFile(buffer);
        // Its failure is thrown where it is awaited.
        writing.catch(() => {});
        [buffer, spare, used] = [spare, buffer, 0];
      }
      const piece = chunk.subarray(taken, taken + bufferBytes - used);
      buffer.set(piece, used);
      used += piece.length;
      taken += piece.length;
    }
  }
  await writing;
  await file.writeFile(buffer.subarray(0, used));
}
