import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type ErrorCode, ShellError } from '@longshell/core';
import { absolutePath } from '../config/location.ts';
import type { HostAccess } from '../hosts/host-access.ts';

const CODES: Readonly<Record<string, ErrorCode>> = {
  ENOENT: 'not_found',
  EACCES: 'forbidden',
  EPERM: 'forbidden',
  EEXIST: 'conflict',
  ENOTEMPTY: 'conflict',
  ENOTDIR: 'invalid_argument',
  ELOOP: 'invalid_argument',
  ENAMETOOLONG: 'invalid_argument',
};

/**
 * Where the local side of a transfer really is, with every link followed. For a caller who may not use this
 * machine, a relative path starts at `transfer_root`, and one that leads out of it is refused.
 */
export function locate(access: HostAccess, path: string): string {
  try {
    if (access.reach.includesLocal) return followLinks(absolutePath(path, access.caller.cwd));
    return beneathRoot(access.config().transferRoot, path);
  } catch (cause) {
    throw localFailure(cause);
  }
}

/** An error of this machine's file system as a `ShellError`. */
export function localFailure(cause: unknown): unknown {
  if (!(cause instanceof Error && 'syscall' in cause && 'code' in cause)) return cause;
  return new ShellError(
    CODES[String(cause.code)] ?? 'host_failure',
    `The transfer failed on this machine (${cause.message}). Check the local path, its permissions and the free space.`,
    { cause },
  );
}

function beneathRoot(transferRoot: string | undefined, path: string): string {
  if (transferRoot === undefined) {
    throw new ShellError(
      'forbidden',
      "This machine is not among your hosts, so transfers need a transfer_root. Set one in longshell's config file, or read and write the host's files directly.",
    );
  }
  const root = followLinks(resolve(transferRoot));
  const asked = absolutePath(path, root);
  try {
    const real = followLinks(asked);
    if (isWithin(root, real)) return real;
  } catch (cause) {
    // Why a path outside fails would tell what is there.
    if (isWithin(root, asked)) throw cause;
  }
  throw new ShellError(
    'forbidden',
    `${JSON.stringify(path)} leads outside the transfer_root, ${root}. Give a path beneath that folder.`,
  );
}

/** Like `realpath`, for a path whose end may not exist yet. A link that leads nowhere is an error. */
function followLinks(path: string): string {
  const exists = dirname(path) === path || lstatSync(path, { throwIfNoEntry: false });
  return exists ? realpathSync.native(path) : join(followLinks(dirname(path)), basename(path));
}

function isWithin(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
