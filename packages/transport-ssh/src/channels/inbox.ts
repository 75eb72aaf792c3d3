/** Holding a chunk costs this much beside its bytes, which matters when they come one at a time. */
const CHUNK_OVERHEAD_BYTES = 128;

/** The received bytes of one stream that its reader hasn't pulled yet. */
export class Inbox implements AsyncIterable<Uint8Array> {
  /** What it holds, overhead included. */
  heldBytes = 0;
  /** Whether anyone has begun to read. */
  claimed = false;
  #arriving: Uint8Array[] = [];
  /** Newest first, so that taking one is a pop. */
  #leaving: Uint8Array[] = [];
  #ended = false;
  #wake: (() => void) | undefined;
  readonly #onRoom: () => void;

  constructor(onRoom: () => void) {
    this.#onRoom = onRoom;
  }

  add(chunk: Uint8Array): void {
    if (this.#ended) return;
    this.#arriving.push(chunk);
    this.heldBytes += chunk.length + CHUNK_OVERHEAD_BYTES;
    this.#wake?.();
  }

  /** The reader gets what is held and then the end. Later chunks are dropped. */
  end(): void {
    this.#ended = true;
    this.#wake?.();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<Uint8Array> {
    this.claimed = true;
    try {
      for (;;) {
        if (this.#leaving.length === 0)
          [this.#leaving, this.#arriving] = [this.#arriving.reverse(), this.#leaving];
        const chunk = this.#leaving.pop();
        if (chunk) {
          this.heldBytes -= chunk.length + CHUNK_OVERHEAD_BYTES;
          this.#onRoom();
          yield chunk;
        } else if (this.#ended) return;
        else await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    } finally {
      // A reader that has left must not hold up the other stream.
      this.#ended = true;
      this.#arriving = [];
      this.#leaving = [];
      this.heldBytes = 0;
      this.#onRoom();
    }
  }
}
