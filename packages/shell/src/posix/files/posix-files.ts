import {
  type FetchedFile,
  type FetchedFolder,
  type FileWindow,
  type HostFiles,
  type HostPath,
  type PutFileRequest,
  type PutFolderRequest,
  unlessAborted,
  type WindowRequest,
} from '@longshell/core';
import { failureOf } from '../../wire/file-failure.ts';
import { randomToken } from '../../wire/token.ts';
import type { Launchers } from '../launchers.ts';
import type { PosixHost } from '../posix-host.ts';
import { fetchPath } from './fetch.ts';
import { fileScript, printing } from './file-script.ts';
import { outcomeUnknown, send } from './send.ts';

/** Up to here, content rides in the request, as one word that may be four times as long. More gets its own channel. */
const INLINE_BYTES = 32 * 1024;

const ON_A_LAUNCHER = { purpose: 'work', demand: 'likely' } as const;

/** The files of a host that has `sh`. Small jobs take one round trip, on a ready launcher. */
export class PosixFiles implements HostFiles {
  readonly #host: PosixHost;
  readonly #launchers: Launchers;
  #conditionalWrites: Promise<unknown> = Promise.resolve();

  constructor(host: PosixHost, launchers: Launchers) {
    this.#host = host;
    this.#launchers = launchers;
  }

  async read(request: WindowRequest, signal: AbortSignal): Promise<FileWindow> {
    const { path, sudo = false, fromLine, skipBytes, maxBytes, maxHashedBytes } = request;
    const text = fileScript(
      { name: 'window', path },
      `window ${fromLine} ${skipBytes + 1} ${maxBytes} ${maxHashedBytes}`,
    );
    const { code, stdout, stderr } = await this.#launchers.runScript(
      text,
      { ...ON_A_LAUNCHER, sudo },
      signal,
    );
    const bytes = stdout.subarray(stdout.indexOf('\n') + 1);
    // A pipeline hides the exit code of its reader, whose complaint matters unless it was merely cut off.
    if (code !== 0 || (stderr !== '' && bytes.length < maxBytes))
      throw failureOf(stderr, path, this.#host.options.name);
    const [size, sha256] = stdout.toString('latin1', 0, stdout.indexOf('\n')).split(' ');
    return { bytes, sizeBytes: Number(size), sha256: sha256 || undefined };
  }

  write(request: PutFileRequest, signal: AbortSignal): Promise<void> {
    if (request.ifSha256 === undefined) return this.#write(request, signal);
    // One at a time, or two writes that start from the same hash could both pass their check.
    const earlier = this.#conditionalWrites;
    const write = unlessAborted(earlier, signal).then(() => this.#write(request, signal));
    this.#conditionalWrites = Promise.allSettled([earlier, write]).then(() => {});
    return write;
  }

  unpack({ path, sudo, overwrite, archive }: PutFolderRequest, signal: AbortSignal): Promise<void> {
    const inputs = { stage_name: stageName(), overwrite };
    return send(this.#host, this.#launchers, { name: 'put_folder', path, sudo, inputs }, archive, signal);
  }

  fetch(request: HostPath, signal: AbortSignal): Promise<FetchedFile | FetchedFolder> {
    return fetchPath(this.#host, request, signal);
  }

  async #write(request: PutFileRequest, signal: AbortSignal): Promise<void> {
    const { path, sudo = false, content, sizeBytes, defaultMode = 0o666 } = request;
    const inputs = {
      stage_name: stageName(),
      size: sizeBytes,
      if_exists: request.ifExists,
      mode: request.mode?.toString(8),
      default_mode: defaultMode.toString(8),
      create_folders: request.createFolders,
      if_sha256: request.ifSha256,
    };
    const call = { name: 'put_file', path, sudo, inputs } as const;
    if (sizeBytes > INLINE_BYTES) return send(this.#host, this.#launchers, call, content, signal);

    // Without the subshell and its `exit`, zsh would skip the trap that cleans up.
    const text = fileScript(
      call,
      `${printing(Buffer.concat(await Array.fromAsync(content)))} | (put_file; exit)`,
    );
    const ifLost = () => outcomeUnknown(this.#host, path);
    const { code, stderr } = await this.#launchers.runScript(
      text,
      { ...ON_A_LAUNCHER, sudo, ifLost },
      signal,
    );
    if (code !== 0) throw failureOf(stderr, path, this.#host.options.name);
  }
}

function stageName(): string {
  return `.longshell-${randomToken()}.part`;
}
