import { randomUUID } from 'node:crypto';
import { lstatSync, mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ShellError } from '@longshell/core';
import { makeFolders } from '../make-folders.ts';
import { createFile } from './create-local.ts';
import { checkReplaceable, place } from './place.ts';
import type { TransferJob, TransferKind } from './transfer.ts';
import { unpack } from './unpack.ts';

/** Fetches a file or a folder into a private folder beside its destination, and moves it there once it is whole. */
export async function download(job: TransferJob): Promise<TransferKind> {
  const { files, remote, locate, overwrite, umask, tally, signal } = job;
  const leaving = new AbortController();
  let stage: string | undefined;
  try {
    const fetched = await files.fetch(remote, AbortSignal.any([signal, leaving.signal]));
    if (fetched.kind === 'file' && job.namesFolder)
      throw new ShellError(
        'invalid_argument',
        'The local path ends in a slash, so it is a folder. Give the full path of the file.',
      );

    // Nothing is awaited from here until the stage exists, so no other download can put a link on the way to it.
    const destination = locate();
    const old = lstatSync(destination, { throwIfNoEntry: false });
    if (old) checkReplaceable(destination, old, fetched.kind === 'folder', overwrite);
    const parent = old?.isDirectory() ? destination : dirname(destination);
    makeFolders(parent, 0o777 & ~(umask ?? 0));
    const folder = join(parent, `.longshell-${randomUUID()}.part`);
    mkdirSync(folder, 0o700);
    stage = folder;

    const staged = join(stage, 'content');
    if (fetched.kind === 'file') {
      tally.totalBytes = fetched.sizeBytes;
      await createFile(staged, { ...fetched, bytes: tally.file(fetched.bytes) }, umask);
    } else {
      await unpack(fetched.bytes, staged, job);
    }
    signal.throwIfAborted();
    await place(staged, destination, overwrite);
    return fetched.kind;
  } finally {
    leaving.abort();
    if (stage) await rm(stage, { recursive: true, force: true, maxRetries: 2 });
  }
}
