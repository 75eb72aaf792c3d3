import type { PathLike } from 'node:fs';
import { chmod, type FileHandle, mkdir, open } from 'node:fs/promises';
import type { FetchedFile } from '@longshell/core';

const LEAST_BUFFER_BYTES = 1024;
/** Larger writes make Linux take large runs of pages, which a virtual machine often has to get back from its host. */
const MOST_BUFFER_BYTES = 128 * 1024;
/** With one, the disk would rest until the event loop has heard of each write's end. */
const WRITES_AT_ONCE = 2;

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
 * Fills one buffer while others are written. A write stream would hold on to the chunks themselves,
 * and collecting those once they are old costs more than copying them.
 */
async function fill(file: FileHandle, chunks: AsyncIterable<Uint8Array>, bufferBytes: number): Promise<void> {
  const writes: Promise<Buffer>[] = [];
  let buffer: Buffer = Buffer.allocUnsafe(bufferBytes);
  let [position, used] = [0, 0];
  for await (const chunk of chunks) {
    for (let taken = 0; taken < chunk.length; ) {
      if (used === bufferBytes) {
        const written = writes.length === WRITES_AT_ONCE ? await writes.shift() : undefined;
        const write = writeAt(file, buffer, position);
        // Its failure is thrown where it is awaited.
        write.catch(() => {});
        writes.push(write);
        [buffer, position, used] = [written ?? Buffer.allocUnsafe(bufferBytes), position + used, 0];
      }
      const piece = chunk.subarray(taken, taken + bufferBytes - used);
      buffer.set(piece, used);
      used += piece.length;
      taken += piece.length;
    }
  }
  await Promise.all([...writes, writeAt(file, buffer.subarray(0, used), position)]);
}

/** Resolves to `bytes` once they may be used again. A write can be short, as the last before a full disk is. */
async function writeAt(file: FileHandle, bytes: Buffer, position: number): Promise<Buffer> {
  for (let done = 0; done < bytes.length; )
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  return bytes;
}
