import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Channel, ChannelEnd } from '@longshell/core';

/** After `close`, how long a program has to take what was written. A pending write holds the event loop. */
const SEND_GRACE_MS = 5_000;

/** What a transport adds to the life of a channel. */
export interface ChannelHooks {
  /** Says what the program's exit means. Default: the channel exited with that code. */
  readonly judgeExit?: (code: number | null) => ChannelEnd | Promise<ChannelEnd>;
  /** Called once, when we let go. Must not reject. Default: the program is left to itself. */
  readonly onRelease?: () => Promise<void> | void;
}

/** A channel made of a program's three pipes. */
export class ProgramChannel implements Channel {
  readonly stdout: AsyncIterable<Uint8Array>;
  readonly stderr: AsyncIterable<Uint8Array>;
  readonly closed: Promise<ChannelEnd>;
  /** Resolves when nothing of the channel is left for us to look after. */
  readonly finished: Promise<void>;
  readonly #child: ChildProcess;
  readonly #stdin: Socket;
  readonly #hooks: ChannelHooks;
  readonly #end = Promise.withResolvers<ChannelEnd>();
  readonly #finish = Promise.withResolvers<void>();
  readonly #waitingWriters = new Set<() => void>();
  #released = false;

  constructor(child: ChildProcess, hooks: ChannelHooks = {}) {
    this.#child = child;
    this.#stdin = child.stdin as Socket;
    this.#hooks = hooks;
    this.stdout = chunksOf(child.stdout);
    this.stderr = chunksOf(child.stderr);
    this.closed = this.#end.promise;
    this.finished = this.#finish.promise;
    // At 'exit' a daemon that the program started may still hold the pipes; at 'close' nothing does.
    child.once('exit', (code) => {
      if (!this.#released) this.#end.resolve(hooks.judgeExit?.(code) ?? { kind: 'exited', code });
    });
    child.once('close', () => this.#finish.resolve());
  }

  write(bytes: Uint8Array): Promise<void> {
    if (!this.#stdin.writable) return Promise.resolve();
    return new Promise((resolve) => {
      this.#waitingWriters.add(resolve);
      this.#stdin.write(bytes, () => {
        this.#waitingWriters.delete(resolve);
        resolve();
      });
    });
  }

  endInput(): void {
    this.#stdin.end();
  }

  close(): void {
    this.#release({ kind: 'exited', code: null });
  }

  /** Ends the channel as a dropped link would: what has not been sent is lost. */
  drop(cause: unknown): void {
    if (this.#released) return;
    this.#stdin.destroy();
    this.#release({ kind: 'lost', cause });
  }

  #release(end: ChannelEnd): void {
    if (this.#released) return;
    this.#released = true;
    this.#end.resolve(end);
    this.#stdin.end().unref();
    if (this.#stdin.writableLength > 0) setTimeout(() => this.#stdin.destroy(), SEND_GRACE_MS).unref();
    this.#child.stdout?.destroy();
    this.#child.stderr?.destroy();
    this.#child.unref();
    for (const resolve of this.#waitingWriters) resolve();
    this.#finish.resolve(this.#hooks.onRelease?.());
  }
}

/** The channels of one transport that have yet to finish. */
export class OpenChannels {
  readonly #channels = new Set<ProgramChannel>();

  add(channel: ProgramChannel): ProgramChannel {
    this.#channels.add(channel);
    void channel.finished.then(() => this.#channels.delete(channel));
    return channel;
  }

  /** Open channels end as `lost`. Those that were closed first may finish sending. */
  async dropAll(): Promise<void> {
    const channels = [...this.#channels];
    for (const channel of channels) channel.drop(new Error('Disconnected.'));
    await Promise.all(channels.map(({ finished }) => finished));
  }
}

function chunksOf(stream: ChildProcess['stdout']): AsyncIterable<Uint8Array> {
  return {
    async *[Symbol.asyncIterator]() {
      try {
        if (stream) yield* stream.iterator({ destroyOnReturn: false });
      } catch {
        // A broken pipe is just the end of the stream. `closed` says why.
      }
    },
  };
}
