import { readable } from './byte-path.ts';

const MOST_SKIPPED_NAMED = 100;

/** How far a transfer has come. */
export interface TransferProgress {
  /** Of files' content. */
  readonly bytes: number;
  /** Absent until it is known, which for a folder's download is never. */
  readonly totalBytes: number | undefined;
  /** The files and links that are done. */
  readonly files: number;
}

/** Counts what a transfer moves, and tells whoever asked. */
export class Tally {
  bytes = 0;
  totalBytes: number | undefined;
  files = 0;
  readonly skipped: string[] = [];
  readonly #onProgress: ((progress: TransferProgress) => void) | undefined;

  constructor(onProgress?: (progress: TransferProgress) => void) {
    this.#onProgress = onProgress;
  }

  add(bytes: number, files = 0): void {
    this.bytes += bytes;
    this.files += files;
    this.#onProgress?.({ bytes: this.bytes, totalBytes: this.totalBytes, files: this.files });
  }

  skip(name: string): void {
    if (this.skipped.length < MOST_SKIPPED_NAMED) this.skipped.push(readable(name));
  }

  /** Passes one file's content on, and counts it. */
  async *file(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      yield chunk;
      this.add(chunk.length);
    }
    this.add(0, 1);
  }
}
