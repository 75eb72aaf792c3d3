import { hash } from 'node:crypto';
import { ShellError } from '@longshell/core';
import { checkCounts, checkOptionNames } from '../check-options.ts';
import type { HostAccess, HostOptions } from '../hosts/host-access.ts';
import { checkPath } from './check-path.ts';

/** Hashing more than this would make each page of a large file wait for seconds. */
const MAX_HASHED_BYTES = 256 * 1024 * 1024;

/** UTF-8 spends at most this on one UTF-16 unit. */
const BYTES_PER_CHAR = 3;

export const FILE_OPTION_NAMES = ['host', 'signal', 'sudo'];

/** Which host's file, and who opens it. */
export interface FileOptions extends HostOptions {
  /** Opens it as root. `~` stays the login account's home. */
  readonly sudo?: boolean;
}

/** What `readFile` takes. To read on, pass a page's `next`. */
export interface ReadOptions extends FileOptions {
  /** Default: 1, the first. */
  readonly fromLine?: number;
  /** Bytes to leave out from the start of that line. */
  readonly skipBytes?: number;
  /** The most lines to give. Default: as many as fit. */
  readonly lines?: number;
  /** The most characters to give. Default: the `inputBytes` limit. */
  readonly maxChars?: number;
}

/** A text file, or whole lines of it. Only a line that is longer than a page is cut. */
export interface FilePage {
  /** Exact: nothing is masked or converted, and a byte order mark stays. */
  readonly content: string;
  /** Of the whole file. Absent when that is over 256 MiB. */
  readonly sha256: string | undefined;
  readonly sizeBytes: number;
  /** Where the next page starts; absent at the end of the file. */
  readonly next: { readonly fromLine: number; readonly skipBytes: number } | undefined;
}

/** Reads one page of a file, and moves little more than that page. */
export async function readFile(access: HostAccess, path: string, options: ReadOptions): Promise<FilePage> {
  const { sudo, fromLine = 1, skipBytes = 0, lines, maxChars = access.config().limits.inputBytes } = options;
  checkOptionNames(options, [...FILE_OPTION_NAMES, 'fromLine', 'skipBytes', 'lines', 'maxChars']);
  checkPath(path);
  checkCounts(0, { skipBytes });
  checkCounts(1, { fromLine, lines });
  checkCounts(2, { maxChars });
  // Two characters more than a page, so that a full window always shows that the file goes on.
  const maxBytes = (maxChars + 2) * BYTES_PER_CHAR;
  const request = { path, sudo, fromLine, skipBytes, maxBytes, maxHashedBytes: MAX_HASHED_BYTES };

  return access.perform(options, { kind: 'read', details: { path, sudo } }, async ({ files }, signal) => {
    const { bytes, sha256, sizeBytes } = await files.read(request, signal);
    const reachesEnd = bytes.length < maxBytes;
    const text = decode(bytes, reachesEnd, path);
    const { end, wholeLines } = pageOf(text, lines ?? Infinity, maxChars);
    const content = text.slice(0, end);
    const next =
      wholeLines > 0
        ? { fromLine: fromLine + wholeLines, skipBytes: 0 }
        : { fromLine, skipBytes: skipBytes + Buffer.byteLength(content) };
    const page = { content, next: end < text.length ? next : undefined };
    // Our own hash of a whole file fits the content even if the file was being changed.
    return reachesEnd && fromLine === 1 && skipBytes === 0
      ? { ...page, sha256: hash('sha256', bytes), sizeBytes: bytes.length }
      : { ...page, sha256, sizeBytes };
  });
}

function decode(bytes: Uint8Array, reachesEnd: boolean, path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes, { stream: !reachesEnd });
  } catch (cause) {
    throw new ShellError(
      'invalid_argument',
      `${JSON.stringify(path)} is not UTF-8 text. Download it, or convert it with a command such as iconv or base64.`,
      { cause },
    );
  }
}

function pageOf(text: string, maxLines: number, maxChars: number): { end: number; wholeLines: number } {
  let end = 0;
  let wholeLines = 0;
  while (wholeLines < maxLines && end < text.length) {
    const lineEnd = text.indexOf('\n', end) + 1 || text.length;
    if (lineEnd > maxChars) break;
    end = lineEnd;
    wholeLines++;
  }
  if (wholeLines > 0 || text === '') return { end, wholeLines };
  return { end: text.slice(0, maxChars).isWellFormed() ? maxChars : maxChars - 1, wholeLines };
}
