import type { Readable } from 'node:stream';
import type { Channel, ChannelEnd, TerminalSize } from '@longshell/core';
import type { ClientChannel } from 'ssh2';
import { Inbox } from './inbox.ts';

/** Past this in either stream, the host gets no more window. What it already has is at most 2 MiB. */
const PAUSE_AT_BYTES = 512 * 1024;
/** The two streams share a window, so a stderr that nobody reads can't pause. It keeps its start. */
const UNREAD_STDERR_BYTES = 8 * 1024 * 1024;

/** A `Channel` on an SSH session. */
export class SshChannel implements Channel {
  readonly stdout = new Inbox(() => this.#resume());
  readonly stderr = new Inbox(() => this.#resume());
  readonly closed: Promise<ChannelEnd>;
  readonly resize?: (size: TerminalSize) => void;
  /** Its user has let go, and the host has yet to. */
  closing = false;
  readonly #stream: ClientChannel;
  readonly #resolveClosed: (end: ChannelEnd) => void;
  readonly #writers = new Set<() => void>();
  #lastWrite = Promise.resolve();
  #inputEnded = false;
  #paused = false;

  /** Must be made in ssh2's callback, before it parses the next packet. */
  constructor(stream: ClientChannel, hasTerminal: boolean) {
    this.#stream = stream;
    const { promise, resolve } = Promise.withResolvers<ChannelEnd>();
    this.closed = promise;
    this.#resolveClosed = resolve;
    if (hasTerminal) this.resize = ({ rows, columns }) => stream.setWindow(rows, columns, 0, 0);

    this.#divert(stream, this.stdout);
    this.#divert(stream.stderr, this.stderr);
    stream.on('error', (cause: Error) => this.end({ kind: 'lost', cause }));
    stream.on('close', (code?: number | null) => this.end({ kind: 'exited', code: code ?? null }));
  }

  write(bytes: Uint8Array): Promise<void> {
    if (this.#inputEnded || !this.#stream.writable) return Promise.resolve();
    this.#lastWrite = new Promise((resolve) => {
      const done = () => {
        this.#writers.delete(done);
        resolve();
      };
      this.#writers.add(done);
      this.#stream.write(bytes, done);
    });
    return this.#lastWrite;
  }

  /** Resolves when all that was written has left, or the channel has ended. */
  flushed(): Promise<void> {
    return this.#lastWrite;
  }

  endInput(): void {
    this.#inputEnded = true;
    this.#stream.end();
  }

  close(): void {
    this.closing = this.#inputEnded = true;
    this.stdout.end();
    this.stderr.end();
    this.#resume();
    if (this.#writers.size === 0) this.#stream.close();
    else void this.#lastWrite.then(() => this.#stream.close());
  }

  /** The first end counts. */
  end(how: ChannelEnd): void {
    this.#inputEnded = true;
    this.stdout.end();
    this.stderr.end();
    for (const done of this.#writers) done();
    this.#resolveClosed(how);
  }

  /**
   * Takes packets as ssh2 pushes them, and answers for both streams at once. Left alone, ssh2 reopens the shared
   * window whenever either stream has room, so the other could grow without bound.
   */
  #divert(source: Readable, inbox: Inbox): void {
    const early = source.read() as Buffer | null;
    if (early) inbox.add(early);
    const push = source.push.bind(source);
    source.push = (chunk: Buffer | null) => {
      if (chunk === null) {
        inbox.end();
        return push(null);
      }
      inbox.add(chunk);
      if (!this.stderr.claimed && this.stderr.heldBytes > UNREAD_STDERR_BYTES) this.stderr.end();
      this.#paused = this.#isFull();
      return !this.#paused;
    };
    source.resume();
  }

  #isFull(): boolean {
    if (this.closing) return false;
    return (
      this.stdout.heldBytes > PAUSE_AT_BYTES ||
      (this.stderr.claimed && this.stderr.heldBytes > PAUSE_AT_BYTES)
    );
  }

  #resume(): void {
    if (!this.#paused || this.#isFull()) return;
    this.#paused = false;
    this.#stream._read(0);
  }
}
