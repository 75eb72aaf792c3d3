/** The byte that ends a line. */
export const LF = 0x0a;

const STRIDE_BYTES = 2048;

/** A run of consecutive bytes of one stream, which knows its place by offset and by line. */
export class Block {
  readonly start: number;
  readonly newlinesBefore: number;
  #buffer: Uint8Array;
  #length = 0;
  #countedBytes = 0;
  #countedNewlines = 0;

  constructor(start: number, newlinesBefore: number, buffer: Uint8Array = new Uint8Array(0)) {
    this.start = start;
    this.newlinesBefore = newlinesBefore;
    this.#buffer = buffer;
  }

  get length(): number {
    return this.#length;
  }

  get end(): number {
    return this.start + this.#length;
  }

  /** The memory behind this block, of which the first `length` bytes are in use. */
  get buffer(): Uint8Array {
    return this.#buffer;
  }

  /** Newlines in the stream up to this block's end. Each byte is counted once, when first asked about. */
  get newlinesAtEnd(): number {
    if (this.#countedBytes < this.#length) {
      this.#countedNewlines += countNewlines(this.#buffer.subarray(this.#countedBytes, this.#length));
      this.#countedBytes = this.#length;
    }
    return this.newlinesBefore + this.#countedNewlines;
  }

  /** Newlines in the stream before an absolute offset. */
  newlinesAt(offset: number): number {
    if (offset >= this.end) return this.newlinesAtEnd;
    return this.newlinesBefore + countNewlines(this.view(this.start, offset));
  }

  /** The absolute offset just after the stream's nth newline, which must not lie beyond this block. */
  afterNewline(nth: number): number {
    let at = 0;
    let wanted = nth - this.newlinesBefore;
    for (; at + STRIDE_BYTES < this.#length; at += STRIDE_BYTES) {
      const newlines = countNewlines(this.#buffer.subarray(at, at + STRIDE_BYTES));
      if (newlines >= wanted) break;
      wanted -= newlines;
    }
    for (; wanted > 0; at++) if (this.#buffer[at] === LF) wanted--;
    return this.start + at;
  }

  /** Copies bytes in. The buffer doubles up to `maxBytes`, so that a small output stays small. */
  write(bytes: Uint8Array, maxBytes: number): void {
    const length = this.#length + bytes.length;
    if (length > this.#buffer.length) {
      const grown = new Uint8Array(Math.min(maxBytes, Math.max(length, this.#buffer.length * 2)));
      grown.set(this.#buffer);
      this.#buffer = grown;
    }
    this.#buffer.set(bytes, this.#length);
    this.#length = length;
  }

  /** The part of this block between two absolute offsets, not copied. */
  view(from: number, to: number): Uint8Array {
    const end = Math.min(this.#length, Math.max(0, to - this.start));
    return this.#buffer.subarray(Math.max(0, from - this.start), end);
  }

  /** A copy of this block from an absolute offset on, without spare room. */
  copyFrom(offset: number): Block {
    const copy = new Block(offset, this.newlinesAt(offset));
    copy.write(this.view(offset, this.end), this.end - offset);
    return copy;
  }
}

/** Every byte of a flood passes through here, so it tests four at a time, without a branch. */
function countNewlines(bytes: Uint8Array): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const wordsEnd = bytes.length & ~3;
  let count = 0;
  for (let at = 0; at < wordsEnd; at += 4) {
    const word = words.getInt32(at, true) ^ 0x0a0a0a0a;
    const zeroBytes = ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f) >>> 7;
    count += Math.imul(zeroBytes, 0x01010101) >>> 24;
  }
  for (let at = wordsEnd; at < bytes.length; at++) if (bytes[at] === LF) count++;
  return count;
}
