import { Changes } from '@longshell/core';

/** One stdin for many hosts. Each reads it from the start, so all of it is kept, up to a limit. */
export class SharedInput implements AsyncIterable<Uint8Array> {
  readonly #source: AsyncIterable<Uint8Array>;
  readonly #limitBytes: number;
  readonly #onTooLong: () => void;
  readonly #chunks: Uint8Array[] = [];
  readonly #changes = new Changes();
  #reading: Promise<void> | undefined;
  #ended = false;

  /** Past the limit, `onTooLong` has to end the readers: they see no end, which they could take for the real one. */
  constructor(source: AsyncIterable<Uint8Array>, limitBytes: number, onTooLong: () => void) {
    this.#source = source;
    this.#limitBytes = limitBytes;
    this.#onTooLong = onTooLong;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array, void> {
    if (!this.#reading) {
      this.#reading = this.#read();
      // Each reader meets the failure when it gets there.
      this.#reading.catch(() => {});
    }
    for (let next = 0; ; next++) {
      await this.#changes.until(() => next < this.#chunks.length || this.#ended);
      const chunk = this.#chunks[next];
      if (!chunk) return await this.#reading;
      yield chunk;
    }
  }

  async #read(): Promise<void> {
    let bytes = 0;
    try {
      for await (const chunk of this.#source) {
        bytes += chunk.length;
        if (bytes > this.#limitBytes) return this.#onTooLong();
        this.#chunks.push(chunk);
        this.#changes.announce();
      }
    } finally {
      this.#ended = bytes <= this.#limitBytes;
      this.#changes.announce();
    }
  }
}
