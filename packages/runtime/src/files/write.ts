import { hash } from 'node:crypto';
import { ShellError } from '@longshell/core';
import { checkOptionNames } from '../check-options.ts';
import type { HostAccess } from '../hosts/host-access.ts';
import type { Action } from '../oversight/action.ts';
import { bytesOf } from '../run/options.ts';
import { checkPath } from './check-path.ts';
import { FILE_OPTION_NAMES, type FileOptions } from './read.ts';

const CHUNK_BYTES = 256 * 1024;

/** What `writeFile` takes. */
export interface WriteOptions extends FileOptions {
  /** Adds to the end of the file instead of replacing it. */
  readonly append?: boolean;
  /** Such as `0o600`. Default: the file's own, or for a new one what the umask gives. */
  readonly mode?: number;
  /** Creates the folders that lead to it. */
  readonly createDirs?: boolean;
  /** Refuses with `conflict` unless the file still has this hash, as `readFile` gave it. */
  readonly ifSha256?: string;
}

/** What was written. */
export interface WriteResult {
  readonly bytesWritten: number;
  /** Of the file as it now is. Absent after an append. */
  readonly sha256: string | undefined;
}

/** Writes a file in one piece, once that is approved. */
export async function writeFile(
  access: HostAccess,
  path: string,
  content: string | Uint8Array,
  options: WriteOptions,
): Promise<WriteResult> {
  const { sudo, append, mode, createDirs, ifSha256 } = options;
  checkOptionNames(options, [...FILE_OPTION_NAMES, 'append', 'mode', 'createDirs', 'ifSha256']);
  checkPath(path);
  checkOptions(options);
  checkContent(content, access.config().limits.inputBytes);
  const bytes = bytesOf(content);
  const action: Action = {
    kind: 'write',
    details: { path, sudo, append, mode: mode?.toString(8), create_dirs: createDirs, bytes: bytes.length },
    unlogged: { content: typeof content === 'string' ? content : new TextDecoder().decode(content) },
  };
  const request = {
    path,
    sudo,
    mode,
    content: chunksOf(bytes),
    sizeBytes: bytes.length,
    ifExists: append ? 'append' : 'replace',
    createFolders: createDirs,
    ifSha256: ifSha256?.toLowerCase(),
  } as const;
  await access.perform(options, action, ({ files }, signal) => files.write(request, signal));
  return { bytesWritten: bytes.length, sha256: append ? undefined : hash('sha256', bytes) };
}

function checkOptions({ mode, ifSha256 }: WriteOptions): void {
  if (mode !== undefined && (mode & 0o7777) !== mode)
    throw new ShellError('invalid_argument', `mode is ${mode}. Give permission bits from 0 to 0o7777.`);
  if (ifSha256 !== undefined && !/^[\da-f]{64}$/i.test(ifSha256))
    throw new ShellError(
      'invalid_argument',
      'The sha256 to check is not 64 hex digits. Pass the one that a read gave.',
    );
}

function checkContent(content: string | Uint8Array, limitBytes: number): void {
  if (Buffer.byteLength(content) > limitBytes) {
    throw new ShellError(
      'limit_exceeded',
      `The content is longer than the limit of ${limitBytes} bytes, so nothing was written. Transfer it as a file.`,
    );
  }
  if (typeof content === 'string' && !content.isWellFormed())
    throw new ShellError(
      'invalid_argument',
      'The content has half a surrogate pair, which UTF-8 cannot hold. Remove it.',
    );
}

function chunksOf(bytes: Uint8Array): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
}
