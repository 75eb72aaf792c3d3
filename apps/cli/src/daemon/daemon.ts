import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Changes, LONGEST_TIMER_MS } from '@longshell/core';
import { type Command, type ConfigLocation, createLongshell, type Longshell } from '@longshell/runtime';
import { BUILD } from '../wire/address.ts';
import type { Claim } from './claim.ts';
import { perform } from './operations.ts';
import { Session } from './session.ts';
import { WebConsole } from './web-console.ts';

/** How long the end of a command that nobody has seen is kept, when all else is idle. */
const UNSEEN_KEPT_MS = 24 * 60 * 60_000;
/** How long clients get to hear what became of their commands. */
const FAREWELL_MS = 2_000;

interface DaemonOptions {
  readonly config: ConfigLocation;
  readonly address: string;
  readonly idleMs: number;
  readonly claim: Claim;
}

/** One engine for all of a user's calls, kept for as long as it is of use. */
export class Daemon {
  readonly longshell: Longshell;
  readonly console: WebConsole;
  /** Commands that their callers left running, and whose end nobody has looked at since. */
  readonly unseen = new WeakSet<Command>();

  readonly #options: DaemonOptions;
  readonly #startedAt = new Date();
  readonly #clients = new Set<Socket>();
  readonly #changes = new Changes();
  readonly #ended = Promise.withResolvers<void>();
  #lastUsedAt = Date.now();
  #idleTimer: NodeJS.Timeout | undefined;
  #stopping: Promise<void> | undefined;

  constructor(options: DaemonOptions) {
    this.#options = options;
    this.longshell = createLongshell({ config: options.config.named ? options.config.path : true });
    this.console = new WebConsole(this.longshell);
    this.#reviewIn(options.idleMs);
  }

  /** Resolves when the process may exit. */
  get ended(): Promise<void> {
    return this.#ended.promise;
  }

  accept(socket: Socket): void {
    if (this.#stopping || socket.destroyed) return void socket.destroy();
    this.#clients.add(socket);
    socket.on('close', () => {
      this.#clients.delete(socket);
      this.#lastUsedAt = Date.now();
      this.#changes.announce();
      this.#reviewIn(this.#options.idleMs);
    });
    new Session(socket, this, perform);
  }

  /** The commands that depend on this process. Tasks don't. */
  running(): Command[] {
    return this.longshell.history().filter(({ outcome, kind }) => !outcome && kind !== 'task');
  }

  describe() {
    return {
      pid: process.pid,
      build: BUILD,
      config: this.#options.config.path,
      socket: this.#options.address,
      start_time: this.#startedAt.toISOString(),
      running_commands: this.running().length,
      memory_bytes: process.memoryUsage.rss(),
    };
  }

  /** Ends local and terminal commands, and leaves remote ones under their deadline. */
  stop(): Promise<void> {
    this.#stopping ??= this.#shutDown().finally(() => void this.#farewell());
    return this.#stopping;
  }

  async #shutDown(): Promise<void> {
    await Promise.allSettled([this.#options.claim.release(), this.longshell.close()]);
    await this.console.close();
  }

  async #farewell(): Promise<void> {
    await Promise.race([this.#changes.until(() => this.#clients.size === 0), sleep(FAREWELL_MS)]);
    this.#ended.resolve();
  }

  #reviewIn(delayMs: number): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#review(), Math.min(delayMs, LONGEST_TIMER_MS));
  }

  #review(): void {
    const { idleMs } = this.#options;
    if (this.#clients.size > 0 || this.console.watched || this.running().length > 0) {
      return this.#reviewIn(Math.max(idleMs, 1_000));
    }
    const unseen = this.longshell.history().filter((command) => this.unseen.has(command));
    const exitAt = Math.max(
      this.#lastUsedAt + idleMs,
      ...unseen.map(({ endedAt = 0 }) => endedAt + UNSEEN_KEPT_MS),
    );
    if (exitAt > Date.now()) this.#reviewIn(exitAt - Date.now());
    else void this.stop();
  }
}
