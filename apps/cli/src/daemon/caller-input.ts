import { Changes } from '@longshell/core';
import { ShellError } from '@longshell/runtime';

/** How far the client may read ahead of the command. */
const WINDOW_BYTES = 1024 * 1024;

/** A client's stdin, for one reader. It throws rather than pass off a part as the whole. */
export class CallerInput implements AsyncIterable<Buffer> {
  readonly #ask: (bytes: number) => void;
  readonly #changes = new Changes();
  readonly #queue: Buffer[] = [];
  #begun = false;
  #ending: 'whole' | 'cut' | undefined;

  constructor(ask: (bytes: number) => void) {
    this.#ask = ask;
  }

  /** Some of it has come, and its end has not. */
  get unfinished(): boolean {
    return this.#begun && this.#ending === undefined;
  }

  push(bytes: Buffer): void {
    this.#begun = true;
    this.#queue.push(bytes);
    this.#changes.announce();
  }

  end(whole: boolean): void {
    this.#ending ??= whole ? 'whole' : 'cut';
    this.#changes.announce();
  }

  /** The client has left. A stdin that never said anything, such as an idle terminal, counts as empty. */
  abandon(): void {
    this.end(!this.#begun);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer, void> {
    this.#ask(WINDOW_BYTES);
    for (;;) {
      await this.#changes.until(() => this.#queue.length > 0 || this.#ending !== undefined);
      if (this.#queue.length === 0) break;
      const chunks = this.#queue.splice(0);
      this.#ask(chunks.reduce((bytes, chunk) => bytes + chunk.length, 0));
      yield* chunks;
    }
    if (this.#ending === 'cut') throw new ShellError('cancelled', "The caller's stdin was cut short.");
  }
}
