import { setTimeout as sleep } from 'node:timers/promises';
import type { ChannelRequest } from '@longshell/core';
import type { Connection } from '../dial/connection.ts';
import { SshChannel } from './channel.ts';

/** How a request for a channel turned out. Unless it is `open`, the bootstrap was given nothing to run. */
export type Opening =
  | { readonly kind: 'open'; readonly channel: SshChannel }
  /** The host would open no further session, while it held at most `held` of ours. */
  | { readonly kind: 'full'; readonly held: number }
  | { readonly kind: 'refused' | 'lost'; readonly cause: Error };

const SURPLUS_IDLE_MS = 30_000;
const TERMINAL_TYPE = 'xterm-256color';
/** How long a goodbye waits for what was written to reach the host, and then for the host to hand it on. */
const FLUSH_TIMEOUT_MS = 2000;
const HAND_ON_TIMEOUT_MS = 250;

/** A logged-in connection and the sessions on it. */
export class Link {
  readonly connection: Connection;
  /** Slots in use: each from its reservation until the host has closed the session. */
  taken = 0;
  /** Whether the host has ever opened a session on it. */
  hasServed = false;
  readonly #channels = new Set<SshChannel>();
  readonly #onRelease: () => void;
  #surplusTimer: NodeJS.Timeout | undefined;
  // sshd frees a slot a moment after we see it close. Its reply to any later request shows that it has.
  #released = 0;
  #releasedForSure = 0;

  constructor(connection: Connection, onRelease: () => void) {
    this.connection = connection;
    this.#onRelease = onRelease;
    connection.onEnd((cause) => {
      this.setSurplus(false);
      for (const channel of this.#channels) channel.end({ kind: 'lost', cause });
    });
  }

  /**
   * Takes a slot at once, and gives it back unless the channel opens. Never rejects.
   * After a refusal it keeps the slot for `pauseMs`: Dropbear has started the bootstrap all the same, and its
   * exit would spoil the next request.
   */
  async open({ bootstrap, pty }: ChannelRequest, pauseMs: number): Promise<Opening> {
    const releasedBefore = this.#released;
    const held = this.taken++ + releasedBefore - this.#releasedForSure;
    const options = pty
      ? { pty: { term: TERMINAL_TYPE, rows: pty.rows, cols: pty.columns, width: 0, height: 0 } }
      : {};
    const opening = await this.connection
      .request<Opening>((resolve) => {
        this.connection.client.exec(bootstrap.commandLine, options, (cause, stream) => {
          this.#releasedForSure = Math.max(this.#releasedForSure, releasedBefore);
          if (cause) return resolve('reason' in cause ? { kind: 'full', held } : { kind: 'refused', cause });
          const channel = new SshChannel(stream, pty !== undefined);
          this.#channels.add(channel);
          resolve({ kind: 'open', channel });
        });
      })
      .catch((cause: Error): Opening => ({ kind: 'lost', cause }));

    if (opening.kind === 'open') {
      this.hasServed = true;
      void opening.channel.closed.then(() => {
        this.#channels.delete(opening.channel);
        this.#released++;
        this.taken--;
        this.#onRelease();
      });
    } else {
      if (opening.kind === 'refused') {
        await this.connection.ping();
        await this.#pause(pauseMs);
        this.#released++;
      }
      this.taken--;
    }
    return opening;
  }

  /** A link that stays surplus for a while closes. */
  setSurplus(isSurplus: boolean): void {
    if (isSurplus) {
      const close = () => this.connection.close(new Error('the link was idle'));
      this.#surplusTimer ??= setTimeout(close, SURPLUS_IDLE_MS).unref();
    } else {
      clearTimeout(this.#surplusTimer);
      this.#surplusTimer = undefined;
    }
  }

  /** Ends the connection after what was written has arrived; on a frozen link, after a short wait. */
  async close(cause: Error): Promise<void> {
    const channels = [...this.#channels];
    if (channels.length > 0) {
      // sshd drops the input that it hasn't yet handed to a program when it reads a goodbye.
      const flushed = Promise.all(channels.map((channel) => channel.flushed())).then(() =>
        this.connection.ping(),
      );
      await Promise.race([flushed, this.#pause(FLUSH_TIMEOUT_MS)]);
      const closing = channels.filter((channel) => channel.closing);
      await Promise.race([
        Promise.all(closing.map((channel) => channel.closed)),
        this.#pause(HAND_ON_TIMEOUT_MS),
      ]);
    }
    this.connection.close(cause);
  }

  async #pause(durationMs: number): Promise<void> {
    await sleep(durationMs, undefined, { signal: this.connection.ended }).catch(() => {});
  }
}
