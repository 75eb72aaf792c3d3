import { type Channel, type Clock, STREAMS, type StreamName } from '@longshell/core';
import { type Backpressure, MarkerScanner, splitMarker } from './marker-scanner.ts';
import { randomToken } from './token.ts';

const NOISE_CHARS = 8_192;

export interface SessionListener {
  data(stream: StreamName, bytes: Buffer): Backpressure;
  marker(stream: StreamName, verb: string, rest: string): void;
  end?(stream: StreamName): void;
}

/**
 * A channel with one of our scripts on it. The script says `hello` on each stream; what precedes that
 * is start-up noise. From then on nothing is read until someone listens.
 */
export class Session {
  readonly channel: Channel;
  /** The script's markers carry this. */
  readonly token = randomToken();
  /** The end of what the host said before `hello`. */
  noise = '';
  /** Called when there is more noise. */
  onNoise: (() => void) | undefined;
  /** Whether the script said hello before the channel ended. */
  readonly greeted: Promise<boolean>;
  /** Resolves when both streams have ended and everything on them was delivered. */
  readonly drained: Promise<unknown>;

  readonly #listener = Promise.withResolvers<SessionListener>();

  constructor(channel: Channel, clock: Clock) {
    this.channel = channel;
    const greeting = Promise.withResolvers<boolean>();
    this.greeted = greeting.promise;
    this.drained = Promise.all(
      STREAMS.map((stream) => this.#pump(stream, clock, () => greeting.resolve(true))),
    );
    void this.drained.then(() => greeting.resolve(false));
  }

  listen(listener: SessionListener): void {
    this.#listener.resolve(listener);
  }

  write(text: string): Promise<void> {
    return this.channel.write(Buffer.from(text));
  }

  close(): void {
    this.listen({ data: () => undefined, marker: () => {} });
    this.channel.close();
  }

  async #pump(stream: StreamName, clock: Clock, onHello: () => void): Promise<void> {
    const chunks = this.channel[stream][Symbol.asyncIterator]();
    const early = await this.#skipNoise(chunks);
    if (!early) return;
    onHello();
    const listener = await this.#listener.promise;
    const scanner = new MarkerScanner(this.token, clock, {
      data: (bytes) => listener.data(stream, bytes),
      marker: (text) => listener.marker(stream, ...splitMarker(text)),
    });
    await scanner.push(early);
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      const pressure = scanner.push(next.value);
      if (pressure) await pressure;
    }
    // Half a marker, if the link was lost. If it was output, a resumed stream brings it again.
    scanner.discard();
    listener.end?.(stream);
  }

  /** Resolves to the bytes that came right after `hello`, or to nothing if the stream ended first. */
  async #skipNoise(chunks: AsyncIterator<Uint8Array>): Promise<Buffer | undefined> {
    const hello = Buffer.from(`\x1e${this.token} hello\x1f`);
    let seen = Buffer.alloc(0);
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      seen = Buffer.concat([seen.subarray(-hello.length), next.value]);
      const at = seen.indexOf(hello);
      if (at >= 0) return seen.subarray(at + hello.length);
      this.noise = (this.noise + seen.toString('utf8', seen.length - next.value.length)).slice(-NOISE_CHARS);
      this.onNoise?.();
    }
    return undefined;
  }
}
