/** A longer line is broken, so that memory stays bounded. */
const LONGEST_LINE_BYTES = 64 * 1024;

/** Turns one stream into whole lines that start with a prefix, so that several hosts' can share an output. */
export class LinePrefixer {
  // All text here is Latin-1, in which every byte stays what it is.
  readonly #prefix: string;
  #unfinished = '';

  constructor(prefix: string) {
    this.#prefix = Buffer.from(prefix).toString('latin1');
  }

  /** The lines that `bytes` completes. */
  push(bytes: Uint8Array): Buffer {
    const [first = '', ...rest] = Buffer.from(bytes).toString('latin1').split('\n');
    const lines = [this.#unfinished + first, ...rest];
    this.#unfinished = lines.pop() ?? '';
    return Buffer.concat([
      this.#prefixed(lines),
      ...(this.#unfinished.length > LONGEST_LINE_BYTES ? [this.flush()] : []),
    ]);
  }

  /** The unfinished line, if there is one, with a newline added. */
  flush(): Buffer {
    const lines = this.#unfinished === '' ? [] : [this.#unfinished];
    this.#unfinished = '';
    return this.#prefixed(lines);
  }

  #prefixed(lines: string[]): Buffer {
    return Buffer.from(lines.map((line) => `${this.#prefix}${line}\n`).join(''), 'latin1');
  }
}
