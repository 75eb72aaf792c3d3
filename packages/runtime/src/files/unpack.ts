import { link, symlink } from 'node:fs/promises';
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ShellError } from '@longshell/core';
import type { Extract } from 'tar-stream';
import { beneath, readable } from './byte-path.ts';
import { createFile, createFolder } from './create-local.ts';
import { localFailure } from './local-path.ts';
import type { TransferJob } from './transfer.ts';

const MOST_NAME_BYTES = 4_096;

/** On Windows these would start another folder, a drive or a stream, and `.. ` can pass for `..`. */
const UNSAFE_PART = process.platform === 'win32' ? /[\\:]|^[. ]+$/ : /^\.\.$/;

/** Unpacks a host's archive as the new folder `root`, and writes nowhere else whatever the archive says. */
export async function unpack(
  archive: AsyncIterable<Uint8Array>,
  root: string,
  job: TransferJob,
): Promise<void> {
  const { default: tar } = await import('tar-stream');
  const entries = tar.extract({ filenameEncoding: 'latin1' } as object);
  const feeding = pipeline(Readable.from(archive), entries as unknown as NodeJS.WritableStream);
  // Its failure reaches `entries` too, and the caller must not clean up while that is still being written out.
  feeding.catch(() => {});
  try {
    await writeOut(entries, root, job);
    await feeding;
  } catch (cause) {
    const error = ShellError.from(localFailure(cause));
    if (error.code !== 'internal') throw error;
    throw new ShellError(
      'host_failure',
      `The host's tar sent a broken archive (${error.message}), so nothing was changed. Check its tar, or transfer single files.`,
      { cause },
    );
  }
}

/**
 * An entry goes only into a folder that was made here, and only under a name that is still free.
 * So no link is ever followed, even where the file system takes two spellings for one name.
 */
async function writeOut(entries: Extract, root: string, { tally, umask }: TransferJob): Promise<void> {
  const folders = new Set<string>();
  const files = new Set<string>();

  async function makeFolder(name: string, mode = 0o777): Promise<void> {
    if (folders.has(name)) return;
    if (name !== '') await makeFolder(parentOf(name));
    await createFolder(beneath(root, name), mode, umask);
    folders.add(name);
  }

  for await (const entry of entries) {
    const { type, mode, size, pax } = entry.header;
    // Names in pax records are UTF-8, and arrive decoded.
    const bytePath = (text: string, key: string) =>
      Object.hasOwn(pax ?? {}, key) ? Buffer.from(text).toString('latin1') : text;
    const name = confined(bytePath(entry.header.name, 'path'));
    const target = bytePath(entry.header.linkname ?? '', 'linkpath');
    const path = beneath(root, name);
    await (type === 'directory' ? makeFolder(name, mode) : makeFolder(parentOf(name)));

    if (type === 'file') {
      await createFile(
        path,
        { bytes: tally.file(entry as AsyncIterable<Uint8Array>), sizeBytes: size, mode },
        umask,
      );
      files.add(name);
      continue;
    }
    entry.resume();
    if (type === 'symlink') {
      await symlink(Buffer.from(target, 'latin1'), path);
      tally.add(0, 1);
    } else if (type === 'link' && files.has(confined(target))) {
      await link(beneath(root, confined(target)), path);
      tally.add(0, 1);
    } else if (type !== 'directory') {
      tally.skip(name);
    }
  }
}

/** The name without `./` and doubled slashes. The folder itself is the empty name. */
function confined(name: string): string {
  const parts = name.split('/').filter((part) => part !== '' && part !== '.');
  if (
    !name.startsWith('/') &&
    name.length <= MOST_NAME_BYTES &&
    !parts.some((part) => UNSAFE_PART.test(part))
  )
    return parts.join('/');
  throw new ShellError(
    'host_failure',
    `The host sent the name ${JSON.stringify(readable(name.slice(0, 200)))}, which cannot be written beneath the destination. Nothing was changed.`,
  );
}

function parentOf(name: string): string {
  return name.includes('/') ? posix.dirname(name) : '';
}
