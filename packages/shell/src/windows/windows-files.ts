import {
  type FetchedFile,
  type FileWindow,
  type HostFiles,
  type HostPath,
  type PutFileRequest,
  ShellError,
  unlessAborted,
  type WindowRequest,
} from '@longshell/core';
import { failureOf } from '../wire/file-failure.ts';
import type { ErrandOptions, Workers } from './workers.ts';

/** The bits that a downloaded file gets, since Windows has none. */
const FETCHED_MODE = 0o666;

/** The engine's end of files.ps1. */
export class WindowsFiles implements HostFiles {
  readonly #workers: Workers;

  constructor(workers: Workers) {
    this.#workers = workers;
  }

  async read(request: WindowRequest, signal: AbortSignal): Promise<FileWindow> {
    const chunks: Buffer[] = [];
    const { sizeBytes, sha256 } = await this.#errand<Omit<FileWindow, 'bytes'>>(
      'Read-Window',
      request,
      signal,
      { data: (bytes) => void chunks.push(bytes) },
    );
    return { bytes: Buffer.concat(chunks), sizeBytes, sha256 };
  }

  async write({ content, ...request }: PutFileRequest, signal: AbortSignal): Promise<void> {
    if (request.mode !== undefined) {
      throw new ShellError(
        'unsupported',
        'Windows files have no mode, so nothing was written. Leave mode out, and use icacls for permissions.',
      );
    }
    let failure: unknown;
    async function* input() {
      try {
        yield* content;
      } catch (error) {
        throw (failure = error);
      }
    }
    await this.#errand('Write-File', request, signal, { input: input() }).catch((error: unknown) => {
      throw failure ?? error;
    });
  }

  async unpack(): Promise<void> {
    throw new ShellError(
      'unsupported',
      'Only files can be moved to and from Windows, so nothing was sent. Pack the folder with tar first.',
    );
  }

  async fetch(request: HostPath, signal: AbortSignal): Promise<FetchedFile> {
    const size = Promise.withResolvers<number>();
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const writer = writable.getWriter();
    const sent = this.#errand('Send-File', request, signal, {
      marker: (_verb, rest) => size.resolve(Number(rest)),
      data: (bytes) => unlessAborted(writer.write(bytes), signal).catch(() => {}),
    });
    sent
      .then(
        () => writer.close(),
        (error: unknown) => {
          size.reject(error);
          return writer.abort(error);
        },
      )
      .catch(() => {});
    return { kind: 'file', sizeBytes: await size.promise, mode: FETCHED_MODE, bytes: readable };
  }

  #errand<T>(call: string, request: HostPath, signal: AbortSignal, options: ErrandOptions): Promise<T> {
    const explain = (word: string) => failureOf(`failed: ${word}`, request.path, this.#workers.options.name);
    return this.#workers.errand({ ...request, call }, signal, { ...options, explain });
  }
}
