import { Block, LF } from './block.ts';
import { FULL_BLOCK_BYTES, type SpareBuffers } from './spare-buffers.ts';

/** How much of one stream is kept. */
export interface OutputLimits {
  readonly headBytes: number;
  readonly tailBytes: number;
}

/** Absolute offsets, from `start` up to but not including `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/**
 * The bytes of one stream: its first `headBytes` and at least its last `tailBytes`. Offsets and line
 * numbers are absolute, so they stay true when the middle is dropped.
 */
export class OutputLog {
  readonly limits: OutputLimits;
  readonly #blockBytes: number;
  readonly #spares: SpareBuffers | undefined;
  /** In order: the head's, then the tail's. */
  #blocks: Block[] = [];
  /** The block that ends at `length`, unless a gap does. */
  #open: Block | undefined;
  #newlinesAtGapEnd = 0;
  #length = 0;
  #tailLength = 0;
  #retainedBytes = 0;
  #finished = false;

  constructor(limits: OutputLimits, spares?: SpareBuffers) {
    this.limits = limits;
    this.#spares = spares;
    this.#blockBytes = Math.min(FULL_BLOCK_BYTES, Math.max(16, Math.ceil(limits.tailBytes / 8)));
  }

  /** The absolute end offset: every byte so far, kept or not. */
  get length(): number {
    return this.#length;
  }

  /** Newlines so far, kept or not. */
  get newlines(): number {
    return this.#open?.newlinesAtEnd ?? this.#newlinesAtGapEnd;
  }

  /** The memory held. */
  get retainedBytes(): number {
    return this.#retainedBytes;
  }

  get finished(): boolean {
    return this.#finished;
  }

  /** Adds a copy of the bytes. */
  append(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      const block = this.#blockWithRoom();
      const capacity = this.#capacityOf(block);
      const piece = bytes.subarray(at, at + capacity - block.length);
      this.#retainedBytes -= block.buffer.length;
      block.write(piece, capacity);
      this.#retainedBytes += block.buffer.length;
      if (block.start >= this.limits.headBytes) this.#tailLength += piece.length;
      this.#length += piece.length;
      at += piece.length;
    }
  }

  /**
   * Records bytes that were dropped before they reached us. `newlinesBefore` is the stream's newline count
   * at the gap's end; without it, later line numbers leave out the gap's lines.
   */
  skip(bytes: number, newlinesBefore?: number): void {
    if (bytes <= 0) return;
    this.#newlinesAtGapEnd = Math.max(this.newlines, newlinesBefore ?? 0);
    this.#open = undefined;
    this.#length += bytes;
  }

  /** Says that no more comes, so text views stop holding back what looked incomplete. */
  finish(): void {
    this.#finished = true;
  }

  /** Frees memory down to `bytes`. The middle goes first; the head stays only if it fits in half of that. */
  shrinkTo(bytes: number): void {
    if (this.#retainedBytes <= bytes) return;
    const head = this.#blocks.slice(0, this.#tailIndex());
    const headLength = totalLength(head);
    const blocks =
      headLength <= bytes / 2
        ? [...lastBytes(head, headLength), ...lastBytes(this.#blocks.slice(head.length), bytes - headLength)]
        : lastBytes(this.#blocks, bytes);
    this.#newlinesAtGapEnd = this.newlines;
    this.#open = this.#open && blocks.find((block) => block.end === this.#length);
    for (const dropped of new Set(this.#blocks).difference(new Set(blocks)))
      this.#spares?.give(dropped.buffer);
    this.#blocks = blocks;
    this.#tailLength = totalLength(blocks.slice(this.#tailIndex()));
    this.#retainedBytes = totalLength(blocks);
  }

  /** Copies consecutive bytes from the first kept offset at or after `offset`, or none at `length`. */
  read(offset: number, maxBytes: number): { offset: number; bytes: Uint8Array } {
    const first = this.#blocks[this.#firstIndex((block) => block.end > offset)];
    if (!first) return { offset: this.#length, bytes: new Uint8Array(0) };
    const start = Math.max(offset, first.start);
    const parts: Uint8Array[] = [];
    let end = start;
    for (const block of this.#blocksIn(start, start + maxBytes)) {
      if (block.start > end) break;
      parts.push(block.view(start, start + maxBytes));
      end = Math.min(block.end, start + maxBytes);
    }
    const bytes = new Uint8Array(end - start);
    let at = 0;
    for (const part of parts) {
      bytes.set(part, at);
      at += part.length;
    }
    return { offset: start, bytes };
  }

  /** What is kept, in order, with a gap between each two. */
  ranges(): ByteRange[] {
    const ranges: { start: number; end: number }[] = [];
    for (const { start, end } of this.#blocks) {
      const last = ranges.at(-1);
      if (last?.end === start) last.end = end;
      else ranges.push({ start, end });
    }
    return ranges;
  }

  /** Newlines before an offset. Inside a gap, those before the gap. */
  newlinesBefore(offset: number): number {
    if (offset >= this.#length) return this.newlines;
    const block = this.#blocks.findLast(({ start }) => start <= offset);
    return block?.newlinesAt(offset) ?? 0;
  }

  /** The first kept offset in or after a line (the first line is 1), or `length`. */
  offsetOfLine(line: number): number {
    const block = this.#blocks[this.#firstIndex(({ newlinesAtEnd }) => newlinesAtEnd >= line - 1)];
    return block?.afterNewline(line - 1) ?? this.#length;
  }

  /** The offset just after the first kept newline in a range. */
  afterFirstNewline(start: number, end: number): number | undefined {
    for (const block of this.#blocksIn(start, end)) {
      const at = hasNewline(block) ? block.view(start, end).indexOf(LF) : -1;
      if (at >= 0) return Math.max(start, block.start) + at + 1;
    }
    return undefined;
  }

  /** The offset just after the last kept newline in a range. */
  afterLastNewline(start: number, end: number): number | undefined {
    for (const block of this.#blocksIn(start, end, -1)) {
      const at = hasNewline(block) ? block.view(start, end).lastIndexOf(LF) : -1;
      if (at >= 0) return Math.max(start, block.start) + at + 1;
    }
    return undefined;
  }

  /** The index of the first block that passes a test which all later blocks pass too. */
  #firstIndex(test: (block: Block) => boolean): number {
    let low = 0;
    for (let high = this.#blocks.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (test(this.#blocks[middle] as Block)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #tailIndex(): number {
    return this.#firstIndex((block) => block.start >= this.limits.headBytes);
  }

  /** Lazy, because a search for a newline nearly always ends in the first block. */
  *#blocksIn(start: number, end: number, step: 1 | -1 = 1): Iterable<Block> {
    const first = this.#firstIndex((block) => block.end > start);
    const last = this.#firstIndex((block) => block.start >= end) - 1;
    for (let at = step > 0 ? first : last; first <= at && at <= last; at += step)
      yield this.#blocks[at] as Block;
  }

  #capacityOf(block: Block): number {
    const headRoom = this.limits.headBytes - block.start;
    return headRoom > 0 ? Math.min(headRoom, this.#blockBytes) : this.#blockBytes;
  }

  #blockWithRoom(): Block {
    if (this.#open && this.#open.length < this.#capacityOf(this.#open)) return this.#open;
    const isLong =
      this.#blockBytes === FULL_BLOCK_BYTES && this.#length >= this.limits.headBytes + FULL_BLOCK_BYTES;
    const block = new Block(
      this.#length,
      this.newlines,
      this.#evict() ?? (isLong ? this.#spares?.take() : undefined),
    );
    this.#retainedBytes += block.buffer.length;
    this.#blocks.push(block);
    this.#open = block;
    return block;
  }

  /** Drops the blocks that the tail can spare, and returns a buffer to reuse: a flood allocates nothing. */
  #evict(): Uint8Array | undefined {
    const index = this.#tailIndex();
    let freed: Uint8Array | undefined;
    for (let oldest = this.#blocks[index]; oldest; oldest = this.#blocks[index]) {
      if (this.#tailLength - oldest.length < this.limits.tailBytes) break;
      freed = oldest.buffer;
      this.#tailLength -= oldest.length;
      this.#retainedBytes -= freed.length;
      this.#blocks.splice(index, 1);
    }
    return freed;
  }
}

function hasNewline(block: Block): boolean {
  return block.newlinesAtEnd > block.newlinesBefore;
}

function totalLength(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + block.length, 0);
}

/** The last `bytes` of the blocks, in buffers without spare room. */
function lastBytes(blocks: readonly Block[], bytes: number): Block[] {
  const kept: Block[] = [];
  let room = Math.floor(bytes);
  for (const block of blocks.toReversed()) {
    if (room <= 0) break;
    const length = Math.min(room, block.length);
    kept.push(length === block.buffer.length ? block : block.copyFrom(block.end - length));
    room -= length;
  }
  return kept.reverse();
}
