import { sep } from 'node:path';
import type { HostFiles, HostPath } from '@longshell/core';
import { checkOptionNames } from '../check-options.ts';
import { LOCAL } from '../config/host-settings.ts';
import type { HostAccess } from '../hosts/host-access.ts';
import type { Action } from '../oversight/action.ts';
import { checkPath } from './check-path.ts';
import { download } from './download.ts';
import { localFailure, locate } from './local-path.ts';
import { FILE_OPTION_NAMES, type FileOptions } from './read.ts';
import { Tally, type TransferProgress } from './tally.ts';
import { upload } from './upload.ts';

const DIRECTIONS = { upload, download };

/** What `upload` and `download` take. Aborting leaves the destination as it was. */
export interface TransferOptions extends FileOptions {
  /** Replaces a file that exists, or adds to a folder that does. Default: either is a `conflict`. */
  readonly overwrite?: boolean;
  /** Called for every chunk. */
  readonly onProgress?: (progress: TransferProgress) => void;
}

/** What a transfer moved. */
export type TransferKind = 'file' | 'folder';

/** A transfer that is complete. */
export interface TransferResult extends Omit<TransferProgress, 'totalBytes'> {
  readonly kind: TransferKind;
  /** Absolute, with links followed. */
  readonly localPath: string;
  /** The first hundred FIFOs, sockets and devices in a folder, which are left out. */
  readonly skipped: readonly string[];
}

/** What each direction works from. */
export interface TransferJob {
  readonly files: HostFiles;
  readonly remote: HostPath;
  /** The local path as it resolves now. */
  readonly locate: () => string;
  /** The local path was written with a slash at its end. */
  readonly namesFolder: boolean;
  readonly overwrite: boolean;
  readonly umask: number | undefined;
  readonly tally: Tally;
  readonly signal: AbortSignal;
}

/** Copies a file or a folder between this machine and a host, once that is approved. */
export async function transfer(
  access: HostAccess,
  direction: keyof typeof DIRECTIONS,
  paths: { readonly local: string; readonly remote: string },
  options: TransferOptions,
): Promise<TransferResult> {
  checkOptionNames(options, [...FILE_OPTION_NAMES, 'overwrite', 'onProgress']);
  checkPath(paths.local);
  checkPath(paths.remote);
  const { sudo, overwrite = false } = options;
  const { host } = access.find(options.host);
  const localPath = locate(access, paths.local);
  const action: Action = {
    kind: 'transfer',
    details: { direction, local_path: localPath, remote_path: paths.remote, sudo, overwrite },
  };
  const tally = new Tally(options.onProgress);
  const job = {
    remote: { path: paths.remote, sudo },
    locate: () => locate(access, localPath),
    namesFolder: paths.local.endsWith('/') || paths.local.endsWith(sep),
    overwrite,
    umask: access.caller.umask,
    tally,
  };

  if (host.name !== LOCAL) await approveLocalSide(access, action, options.signal);
  const moving = access.perform(
    options,
    action,
    ({ files }, signal) =>
      DIRECTIONS[direction]({ ...job, files, signal }).catch((cause: unknown) => {
        throw localFailure(cause);
      }),
    () => ({ status: 'success', bytes: tally.bytes, files: tally.files }),
  );
  const kind = await access.services.tidyBeforeClose(moving);
  return { kind, bytes: tally.bytes, files: tally.files, localPath, skipped: tally.skipped };
}

/** Where this machine needs approval, a transfer to another host is no way around it. */
async function approveLocalSide(
  access: HostAccess,
  action: Action,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (!access.reach.includesLocal || access.find(LOCAL).host.settings.approve !== 'always') return;
  await access.perform(
    { host: LOCAL, signal },
    action,
    () => Promise.resolve(),
    () => ({ status: 'approved' }),
  );
}
