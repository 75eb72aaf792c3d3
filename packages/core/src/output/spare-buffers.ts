/** The size of a long output's blocks. */
export const FULL_BLOCK_BYTES = 64 * 1024;

/**
 * Passes buffers from logs that had to shrink to those that grow. Left to the garbage collector, which is slow
 * to notice old buffers, they would double the memory that floods take.
 */
export class SpareBuffers {
  readonly #buffers: Uint8Array[] = [];

  give(buffer: Uint8Array): void {
    if (buffer.length === FULL_BLOCK_BYTES) this.#buffers.push(buffer);
  }

  take(): Uint8Array | undefined {
    return this.#buffers.pop();
  }

  /** Lets go of all but `bytes`. */
  trimTo(bytes: number): void {
    this.#buffers.splice(Math.max(0, Math.floor(bytes / FULL_BLOCK_BYTES)));
  }
}
