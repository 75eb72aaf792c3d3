import { constants, type PathLike } from 'node:fs';
import { lstat, open, readdir, readlink, stat } from 'node:fs/promises';
import { ShellError } from '@longshell/core';
import { beneath } from './byte-path.ts';
import type { Tally } from './tally.ts';
import { BLOCK_BYTES, type TarEntry, tarHeader, tarPadding } from './tar-header.ts';
import type { TransferJob, TransferKind } from './transfer.ts';

const CHUNK_BYTES = 1024 * 1024;

/** Small files travel together, in writes of about this size. */
const BATCH_BYTES = 64 * 1024;

/** A file was a regular one when it was looked at, and must not have become a link or a FIFO since. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Root's tar applies no umask, so the usual one is applied here. */
const SENT_BITS = 0o755;

/** A folder that its owner can't write could not be filled. Windows reports none as enterable. */
const FOLDER_BITS = process.platform === 'win32' ? 0o755 : 0o700;

/** Sends a local file or folder to a host. */
export async function upload({
  files,
  remote,
  locate,
  overwrite,
  tally,
  signal,
}: TransferJob): Promise<TransferKind> {
  const source = locate();
  const stats = await stat(source);
  if (stats.isDirectory()) {
    const entries = await list(source, tally, signal);
    tally.totalBytes = entries.reduce((sum, { sizeBytes = 0 }) => sum + sizeBytes, 0);
    const archive = batched(archiveOf(source, stats.mode, entries, tally));
    await files.unpack({ ...remote, overwrite, archive }, signal);
    return 'folder';
  }
  if (!stats.isFile())
    throw new ShellError(
      'invalid_argument',
      `${JSON.stringify(source)} is a FIFO, a socket or a device. Name a file or a folder.`,
    );
  if (stats.size === 0) await checkEmpty(source);
  tally.totalBytes = stats.size;
  await files.write(
    {
      ...remote,
      content: tally.file(contentOf(source, stats.size)),
      sizeBytes: stats.size,
      ifExists: overwrite ? 'replace' : 'refuse',
      defaultMode: stats.mode & 0o777,
      createFolders: true,
    },
    signal,
  );
  return 'file';
}

/** The files under /proc claim to be empty, and would arrive so. */
async function checkEmpty(path: string): Promise<void> {
  await using file = await open(path, READ_FLAGS);
  if ((await file.read()).bytesRead === 0 || (await file.stat()).size > 0) return;
  throw new ShellError(
    'invalid_argument',
    `${JSON.stringify(path)} does not tell its size. Copy it to a plain file, and send that.`,
  );
}

/** Everything beneath `root`, each folder before what it holds. Links are listed, never followed. */
async function list(root: string, tally: Tally, signal: AbortSignal): Promise<TarEntry[]> {
  const entries: TarEntry[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const child of await readdir(beneath(root, folder), 'latin1')) {
      signal.throwIfAborted();
      const name = folder + child;
      const path = beneath(root, name);
      const stats = await lstat(path);
      const { mode } = stats;
      if (stats.isFile()) entries.push({ type: 'file', name, mode, sizeBytes: stats.size });
      else if (stats.isSymbolicLink())
        entries.push({ type: 'symlink', name, mode, link: await readlink(path, 'latin1') });
      else if (stats.isDirectory()) entries.push({ type: 'folder', name, mode });
      else tally.skip(name);
      if (stats.isDirectory()) folders.push(`${name}/`);
    }
  }
  return entries;
}

async function* archiveOf(
  root: string,
  rootMode: number,
  entries: readonly TarEntry[],
  tally: Tally,
): AsyncGenerator<Uint8Array> {
  for (const entry of [{ type: 'folder', name: '', mode: rootMode } as TarEntry, ...entries]) {
    const { type, name, sizeBytes = 0 } = entry;
    const mode = (entry.mode & SENT_BITS) | (type === 'folder' ? FOLDER_BITS : 0);
    yield tarHeader({ ...entry, name: `content/${name}`, mode });
    if (type === 'symlink') tally.add(0, 1);
    if (type !== 'file') continue;
    yield* tally.file(contentOf(beneath(root, name), sizeBytes));
    yield tarPadding(sizeBytes);
  }
  yield Buffer.concat([
    tarHeader({ type: 'file', name: 'complete', mode: 0o600 }),
    Buffer.alloc(2 * BLOCK_BYTES),
  ]);
}

/** The first `sizeBytes` of a file, which may grow meanwhile, as a log does. */
async function* contentOf(path: PathLike, sizeBytes: number): AsyncGenerator<Uint8Array> {
  await using file = await open(path, READ_FLAGS);
  for (let left = sizeBytes; left > 0; ) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES)));
    if (bytesRead === 0)
      throw new ShellError(
        'conflict',
        `${JSON.stringify(String(path))} shrank while it was being sent, so nothing was changed. Try again.`,
      );
    left -= bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

async function* batched(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const batch: Uint8Array[] = [];
  let batchBytes = 0;
  for await (const chunk of chunks) {
    batch.push(chunk);
    batchBytes += chunk.length;
    if (batchBytes < BATCH_BYTES) continue;
    yield batch.length === 1 ? chunk : Buffer.concat(batch);
    batch.length = batchBytes = 0;
  }
  if (batchBytes > 0) yield Buffer.concat(batch);
}
