import type { ByteRange, OutputLog } from './output-log.ts';
import { SecretMask } from './secret-mask.ts';
import { MAX_ESCAPE_BYTES, plainText, unfinishedEscape } from './terminal-text.ts';
import { decode, encode, orphanedBytes, unfinishedCharacterBytes } from './utf8.ts';

/** An amount of output that a view leaves out. */
export interface Omitted {
  readonly lines: number;
  readonly bytes: number;
}

/** Text, and the bytes that it stands for. */
export interface Excerpt extends ByteRange {
  readonly text: string;
}

/** The stump of a line beside a gap would pass for a whole line, so up to this size it joins the gap. */
const MAX_STUMP_BYTES = 1024;
const REDRAW_WINDOW_BYTES = 128 * 1024;
const CR = 0x0d;

/** A log as text at one moment: what every view is built from. Don't keep one across an `await`. */
export class LogText {
  readonly log: OutputLog;
  /** What can be shown, in order. */
  readonly ranges: readonly ByteRange[];
  /** The log's end, less a character, escape or secret that is still arriving. */
  readonly end: number;
  readonly #kept: readonly ByteRange[];
  readonly #mask: SecretMask;

  constructor(log: OutputLog, secrets: readonly string[]) {
    this.log = log;
    this.#mask = new SecretMask(secrets);
    this.#kept = log.ranges();
    this.end = log.length - this.#heldBackBytes();
    this.ranges = this.#kept.map((range) => this.#trim(range)).filter(({ start, end }) => start < end);
  }

  /** Lines so far, dropped ones and an unfinished last one included. */
  get totalLines(): number {
    const ended = this.end === 0 || this.log.afterLastNewline(this.end - 1, this.end) !== undefined;
    const endIsKept = this.#kept.at(-1)?.end === this.log.length;
    return this.log.newlines + (ended || (!endIsKept && this.log.newlines > 0) ? 0 : 1);
  }

  /** What can be shown from an offset on. */
  rangesFrom(offset: number): ByteRange[] {
    return this.ranges
      .map(({ start, end }) => ({ start: Math.max(start, offset), end }))
      .filter(({ start, end }) => start < end);
  }

  /** The amount of output between two offsets. */
  between(start: number, end: number): Omitted {
    if (end <= start) return { lines: 0, bytes: 0 };
    return { lines: this.log.newlinesBefore(end) - this.log.newlinesBefore(start), bytes: end - start };
  }

  /** The amount of output from an offset on that can no longer be shown. */
  droppedFrom(offset: number): Omitted {
    let { lines, bytes } = this.between(offset, this.end);
    for (const { start, end } of this.rangesFrom(offset)) {
      const shown = this.between(start, end);
      lines -= shown.lines;
      bytes -= shown.bytes;
    }
    return { lines, bytes };
  }

  /** The text of consecutive kept bytes. */
  render(start: number, end: number): string {
    const raw = decode(this.#bytes(start, end));
    const reach = this.#mask.reachBytes;
    const kept = reach > 0 && this.#kept.find((range) => range.end >= end);
    if (!kept) return plainText(raw);
    const from = Math.max(kept.start, start - reach);
    const to = Math.min(kept.end, end + reach);
    const gapBefore = from === kept.start && from > 0;
    const gapAfter = to === kept.end && to < this.log.length;
    const masked = this.#mask.apply(raw, {
      before: decode(this.#bytes(gapBefore ? Math.min(start, this.characterAfter(from)) : from, start)),
      after: decode(this.#bytes(end, gapAfter ? Math.max(end, this.#characterBefore(to)) : to)),
      gapBefore,
      gapAfter,
    });
    const plain = plainText(masked);
    // Colour inside a secret, as grep adds it, hides it from the first pass.
    return plain === masked ? plain : this.#mask.apply(plain);
  }

  /** One line, or as much of one side of it as fits in `maxChars`. */
  line(line: ByteRange, maxChars: number, keep: 'start' | 'end'): Excerpt {
    const from = this.#skipRedraws(line);
    let size = Math.min(line.end - from, maxChars * 4 + MAX_ESCAPE_BYTES);
    for (;;) {
      const whole = size === line.end - from;
      const start =
        whole || keep === 'start' ? from : Math.min(line.end, this.characterAfter(line.end - size));
      const end = whole || keep === 'end' ? line.end : Math.max(from, this.#characterBefore(from + size));
      const text = this.render(start, end);
      if (text.length <= maxChars || size === 0)
        return { start: start === from ? line.start : start, end, text };
      size = Math.max(0, Math.floor((size * maxChars) / text.length));
    }
  }

  /** The first offset at or after this one that is not inside a character. */
  characterAfter(offset: number): number {
    return offset + orphanedBytes(this.#bytes(offset, offset + 3));
  }

  #characterBefore(offset: number): number {
    return offset - unfinishedCharacterBytes(this.#bytes(Math.max(0, offset - 3), offset));
  }

  #bytes(start: number, end: number): Uint8Array {
    const { offset, bytes } = this.log.read(start, Math.max(0, end - start));
    return bytes.subarray(0, Math.max(0, end - offset));
  }

  /** A progress bar can be megabytes of one line, of which only the end needs decoding. */
  #skipRedraws({ start, end }: ByteRange): number {
    if (end - start <= MAX_ESCAPE_BYTES) return start;
    const from = Math.max(start, end - REDRAW_WINDOW_BYTES);
    const redraw = this.#bytes(from, end - MAX_ESCAPE_BYTES / 2).lastIndexOf(CR);
    return redraw < 0 ? start : from + redraw;
  }

  #trim(kept: ByteRange): ByteRange {
    let { start, end } = kept;
    if (start > 0) {
      const limit = Math.min(end - 1, start + MAX_STUMP_BYTES);
      start = this.log.afterFirstNewline(start, limit) ?? this.characterAfter(start);
    }
    if (end < this.log.length) {
      end =
        this.log.afterLastNewline(Math.max(start, end - MAX_STUMP_BYTES), end) ?? this.#characterBefore(end);
    }
    return { start, end: Math.min(end, this.end) };
  }

  #heldBackBytes(): number {
    const last = this.#kept.at(-1);
    if (this.log.finished || last?.end !== this.log.length) return 0;
    const from = Math.max(last.start, last.end - MAX_ESCAPE_BYTES - this.#mask.reachBytes);
    const bytes = this.#bytes(this.log.afterLastNewline(from, last.end) ?? from, last.end);
    const partial = unfinishedCharacterBytes(bytes);
    const text = decode(bytes.subarray(0, bytes.length - partial));
    const held = unfinishedEscape(text) || this.#mask.unfinished(text);
    return Math.min(bytes.length, partial + encode(held).length);
  }
}
