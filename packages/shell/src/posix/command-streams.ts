import { type Clock, type OutputSink, STREAMS, type StreamName } from '@longshell/core';
import { type Backpressure, MarkerScanner, splitMarker } from '../wire/marker-scanner.ts';
import type { Origin, Whereabouts } from './record.ts';

/** A launcher whose streams have carried more than this is not used again, which keeps its spool short-lived. */
const REUSE_BYTES = 64 * 1024;
const NEWLINE = 10;

type Sink = Pick<OutputSink, 'write' | 'gap'>;

interface Position {
  /** In the spool: the next byte that we need. */
  offset: number;
  /** Counted only within REUSE_BYTES. */
  newlines: number;
  /** Bytes still to drop because we have them already. */
  overlap: number;
  ended: boolean;
  readonly scanner: MarkerScanner;
}

/** One command's two streams, put together from a live channel and any number of resumed ones. */
export class CommandStreams {
  /** The words of the end marker, once it has shown on every stream. */
  readonly ending: Promise<string>;
  /** The launcher has passed all of stdin on. */
  fed = false;
  /** Deliver what follows the end marker, which is otherwise some child's and dropped. */
  keepTrailing = false;

  readonly #where: Whereabouts;
  readonly #positions: Record<StreamName, Position>;
  readonly #ending = Promise.withResolvers<string>();
  #trailed = false;
  /** Output can arrive ahead of the news that the command has started, and so of any sink. */
  #early: [StreamName, Buffer][] = [];
  #sink: Sink | undefined;

  constructor(where: Whereabouts, clock: Clock, terminal = false) {
    this.#where = where;
    this.ending = this.#ending.promise;
    const position = (stream: StreamName, ended: boolean): Position => ({
      ...where.origins[stream],
      overlap: 0,
      ended,
      scanner: new MarkerScanner(`${where.mark}.${where.round}`, clock, {
        data: (bytes) => this.#deliver(stream, bytes),
        marker: (text) => this.#onMarker(stream, ...splitMarker(text)),
      }),
    });
    this.#positions = { stdout: position('stdout', false), stderr: position('stderr', terminal) };
  }

  /** Where the launcher's next command would begin, if there should be one. */
  get nextOrigins(): Record<StreamName, Origin> | undefined {
    const { stdout, stderr } = this.#positions;
    if (this.#trailed || !stdout.ended || !stderr.ended || stdout.offset + stderr.offset > REUSE_BYTES)
      return undefined;
    return {
      stdout: { offset: stdout.offset, newlines: stdout.newlines },
      stderr: { offset: stderr.offset, newlines: stderr.newlines },
    };
  }

  offsetOf(stream: StreamName): number {
    return this.#positions[stream].offset;
  }

  hasEnded(stream: StreamName): boolean {
    return this.#positions[stream].ended;
  }

  deliverTo(sink: Sink): void {
    this.#sink = sink;
    for (const [stream, bytes] of this.#early.splice(0)) void sink.write(stream, bytes);
  }

  feed(stream: StreamName, chunk: Buffer): Backpressure {
    const position = this.#positions[stream];
    const bytes = position.overlap > 0 ? chunk.subarray(position.overlap) : chunk;
    position.overlap -= chunk.length - bytes.length;
    position.offset += bytes.length;
    if (position.offset <= REUSE_BYTES) for (const byte of bytes) if (byte === NEWLINE) position.newlines++;
    return position.scanner.push(bytes);
  }

  /** The next bytes fed are from `offset` in the spool, which has `newlines` before it if that is known. */
  seek(stream: StreamName, offset: number, newlines?: number): void {
    const position = this.#positions[stream];
    position.overlap = Math.max(0, position.offset - offset);
    if (offset <= position.offset) return;
    position.scanner.flush();
    const newlinesBefore =
      newlines === undefined ? undefined : newlines - this.#where.origins[stream].newlines;
    if (!position.ended) this.#sink?.gap(stream, offset - position.offset, newlinesBefore);
    position.offset = offset;
  }

  /** Nothing more comes. */
  close(): void {
    for (const stream of STREAMS) this.#positions[stream].scanner.flush();
    this.keepTrailing = false;
  }

  #deliver(stream: StreamName, bytes: Buffer): Backpressure {
    if (this.#positions[stream].ended) {
      this.#trailed = true;
      if (!this.keepTrailing) return undefined;
    }
    if (this.#sink) return this.#sink.write(stream, bytes);
    this.#early.push([stream, bytes]);
    return undefined;
  }

  #onMarker(stream: StreamName, verb: string, rest: string): void {
    if (verb === 'fed') this.fed = true;
    if (verb !== 'end') return;
    this.#positions[stream].ended = true;
    if (STREAMS.every((name) => this.#positions[name].ended)) this.#ending.resolve(rest);
  }
}
