import type { Clock } from '@longshell/core';

/** A marker is `\x1eTOKEN words\x1f`. */
const OPEN = 0x1e;
const CLOSE = 0x1f;

/** Output may end in this much of a marker by chance. More than that is a marker. */
const CHANCE_BYTES = 4;
const CHANCE_HOLD_MS = 250;

const NOTHING: Buffer = Buffer.alloc(0);

/** A promise means: deliver nothing more until it settles. */
export type Backpressure = Promise<void> | undefined;

export interface ScannerListener {
  data(bytes: Buffer): Backpressure;
  marker(text: string): void;
}

/** Separates a script's markers from the bytes around them, however the stream is split. */
export class MarkerScanner {
  readonly #opening: Buffer;
  readonly #clock: Clock;
  readonly #listener: ScannerListener;
  /** What may be the start of a marker. */
  #held = NOTHING;
  /** How much of `#held` was passed on all the same. */
  #passedBytes = 0;
  #cancelHold: (() => void) | undefined;

  constructor(token: string, clock: Clock, listener: ScannerListener) {
    this.#opening = Buffer.from(`\x1e${token} `);
    this.#clock = clock;
    this.#listener = listener;
  }

  push(chunk: Uint8Array): Backpressure {
    this.#cancelHold?.();
    const bytes =
      this.#held.length > 0
        ? Buffer.concat([this.#held, chunk])
        : Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    let pressure: Backpressure;
    let passed = this.#passedBytes;
    let scanned = 0;
    for (;;) {
      const start = bytes.indexOf(this.#opening, scanned);
      const dataEnd = start >= 0 ? start : this.#partialOpening(bytes, scanned);
      if (dataEnd > passed) pressure = this.#listener.data(bytes.subarray(passed, dataEnd)) ?? pressure;
      const end = start >= 0 ? bytes.indexOf(CLOSE, start + 1) : -1;
      if (end < 0) {
        this.#hold(bytes.subarray(dataEnd), Math.max(0, passed - dataEnd));
        return pressure;
      }
      this.#listener.marker(bytes.toString('utf8', start + this.#opening.length, end));
      passed = scanned = end + 1;
    }
  }

  /** At the stream's end or a gap in it: what was held back was no marker, unless it is too long for chance. */
  flush(): void {
    this.#pass();
    this.discard();
  }

  /** Forgets what was held back. */
  discard(): void {
    this.#cancelHold?.();
    this.#held = NOTHING;
    this.#passedBytes = 0;
  }

  #partialOpening(bytes: Buffer, from: number): number {
    for (let at = Math.max(from, bytes.length - this.#opening.length + 1); at < bytes.length; at++) {
      if (bytes[at] === OPEN && this.#opening.compare(bytes, at, bytes.length, 0, bytes.length - at) === 0)
        return at;
    }
    return bytes.length;
  }

  // A program that speaks a binary protocol waits for an answer to its last byte, which can't be held for good.
  #hold(held: Buffer, passedBytes: number): void {
    this.#held = held.length > 0 ? held : NOTHING;
    this.#passedBytes = passedBytes;
    this.#cancelHold =
      held.length > passedBytes
        ? this.#clock.at(this.#clock.now() + CHANCE_HOLD_MS, () => this.#pass())
        : undefined;
  }

  #pass(): void {
    if (this.#held.length > CHANCE_BYTES || this.#held.length <= this.#passedBytes) return;
    void this.#listener.data(this.#held.subarray(this.#passedBytes));
    this.#passedBytes = this.#held.length;
  }
}

/** A marker's first word and the rest. */
export function splitMarker(text: string): [verb: string, rest: string] {
  const space = text.indexOf(' ');
  return space < 0 ? [text, ''] : [text.slice(0, space), text.slice(space + 1)];
}
