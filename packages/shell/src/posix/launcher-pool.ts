import { Changes } from '@longshell/core';
import { Launcher, type LauncherOptions } from './launcher.ts';
import type { PosixHost } from './posix-host.ts';

/** After this long without a command, used launchers go, and their spools with them. */
const QUIET_MS = 1_000;
/** Opening spares waits for the request to be on its way. */
const REPLENISH_MS = 5;
const SPARES = { plain: { count: 2, keepMs: 5 * 60_000 }, sudo: { count: 1, keepMs: 60_000 } };
const MAX_IDLE = 8;
/** Even under constant use a login is renewed this often, so that changed rights and settings take hold. */
const MAX_AGE_MS = 60_000;

/** A spare is not given up halfway, which could leave it on the host. Its opening has limits of its own. */
const never = () => new AbortController().signal;

export interface Need extends Pick<LauncherOptions, 'purpose' | 'pty'> {
  readonly spool: boolean;
  /** One that has run nothing yet. */
  readonly unused?: boolean;
  /** Which callers' commands this hints at: more of them, maybe none, or (absent) it is our own errand. */
  readonly demand?: 'likely' | 'unlikely';
}

export interface Lease {
  readonly launcher: Launcher;
  /** It logged in before it was asked for. */
  readonly spare: boolean;
}

/**
 * Keeps launchers ready for one host and one privilege, so that a command costs one round trip.
 * While commands come back to back, a launcher serves one after another. In a pause all are replaced,
 * so the next command meets a login that is younger than the last command.
 */
export class LauncherPool {
  readonly #host: PosixHost;
  readonly #sudo: boolean;
  readonly #spool: boolean;
  readonly #onLeftover: (launcher: Launcher) => void;
  readonly #changes = new Changes();
  /** Those that may join `#idle`, with the transport's context when they were opened. */
  readonly #contexts = new WeakMap<Launcher, string | undefined>();
  readonly #chores = new Set<Promise<unknown>>();
  readonly #timers = new Map<'replenish' | 'quiet' | 'expiry', () => void>();
  #idle: Launcher[] = [];
  #opening = 0;
  #recycling = 0;
  #waiting = 0;
  #uses = 0;
  #wanted = 0;
  #startup: string | undefined;
  #sweptAtMs = -Infinity;
  /** Counts drains. A launcher that was on its way during one is let go when it arrives. */
  #epoch = 0;

  constructor(
    host: PosixHost,
    options: { sudo: boolean; spool: boolean },
    onLeftover: (launcher: Launcher) => void,
  ) {
    this.#host = host;
    this.#sudo = options.sudo;
    this.#spool = options.spool;
    this.#onLeftover = onLeftover;
  }

  async take(need: Need, signal: AbortSignal): Promise<Lease> {
    if (need.pty || need.spool !== this.#spool)
      return { launcher: await this.#open(need, signal), spare: false };
    if (need.demand) this.#noteDemand(need.demand);
    for (;;) {
      signal.throwIfAborted();
      const launcher = this.#takeIdle(need.unused);
      if (launcher) return { launcher, spare: true };
      if (need.unused || this.#waiting >= this.#opening + this.#recycling) break;
      this.#waiting++;
      await this.#changes.until(
        () => this.#idle.length > 0 || this.#waiting > this.#opening + this.#recycling,
        signal,
      );
      this.#waiting--;
    }
    return { launcher: await this.#open(need, signal), spare: false };
  }

  /** Takes a launcher back once its command has been read. */
  give(launcher: Launcher): void {
    const young = this.#host.options.clock.now() - launcher.openedAtMs < MAX_AGE_MS;
    if (!young || !this.#contexts.has(launcher) || this.#wanted === 0) this.retire(launcher);
    else this.#chore(this.#recycle(launcher));
    if (this.#wanted > 0) this.#after('quiet', QUIET_MS, () => this.#refresh());
  }

  retire(launcher: Launcher): void {
    this.#chore(launcher.quit().then((clean) => clean || this.#onLeftover(launcher)));
  }

  retireIdle(which: (launcher: Launcher) => boolean = () => true): void {
    const retired = this.#idle.filter(which);
    if (retired.length > 0) this.#idle = this.#idle.filter((launcher) => !retired.includes(launcher));
    for (const launcher of retired) this.retire(launcher);
  }

  /** Lets every spare go, and resolves when they have. */
  async drain(): Promise<void> {
    this.#uses = this.#wanted = 0;
    for (const cancel of this.#timers.values()) cancel();
    this.#timers.clear();
    this.#epoch++;
    this.retireIdle();
    while (this.#chores.size > 0) await Promise.all(this.#chores);
  }

  #noteDemand(demand: Need['demand']): void {
    const { count, keepMs } = this.#sudo ? SPARES.sudo : SPARES.plain;
    const repeated = ++this.#uses > 1;
    this.#wanted = Math.max(this.#wanted, Math.min(count, Number(repeated) + Number(demand === 'likely')));
    this.#after('expiry', keepMs, () => void this.drain());
    if (repeated && this.#idle.length + this.#opening <= this.#wanted && !this.#timers.has('replenish')) {
      this.#after('replenish', REPLENISH_MS, () => this.#openSpares(this.#idle.length + this.#opening));
    }
  }

  #takeIdle(unused = false): Launcher | undefined {
    if (this.#idle.length === 0) return undefined;
    const { context } = this.#host.options.transport;
    this.retireIdle((launcher) => !launcher.ready || this.#contexts.get(launcher) !== context);
    const index = this.#idle.findLastIndex((launcher) => !unused || launcher.rounds === 0);
    return index < 0 ? undefined : this.#idle.splice(index, 1)[0];
  }

  async #open({ purpose, spool, pty }: Need, signal: AbortSignal): Promise<Launcher> {
    const { clock, transport } = this.#host.options;
    const { context } = transport;
    const startupBefore = this.#startup;
    const sweep = spool && clock.now() - this.#sweptAtMs > 60 * 60_000;
    if (sweep) this.#sweptAtMs = clock.now();
    const once = pty !== undefined || spool !== this.#spool || this.#wanted === 0;
    const launcher = await Launcher.open(
      this.#host,
      { purpose, spool, pty, once, sweep, sudo: this.#sudo },
      signal,
    );
    if (once) return launcher;
    // If the start-up files changed while it logged in, nobody knows which version it read.
    if ((startupBefore ?? launcher.startup) === launcher.startup) this.#contexts.set(launcher, context);
    this.#startup = launcher.startup;
    return launcher;
  }

  #openSpares(present: number, afterwards?: () => void): void {
    const epoch = this.#epoch;
    const openOne = async () => {
      this.#opening++;
      // Whatever keeps a spare from opening, the next command meets it too and reports it.
      const launcher = await this.#open({ purpose: 'spare', spool: this.#spool }, never()).catch(
        () => undefined,
      );
      this.#opening--;
      this.#shelve(launcher, epoch === this.#epoch);
    };
    this.#chore(
      Promise.all(Array.from({ length: Math.max(0, this.#wanted - present) }, openOne)).then(afterwards),
    );
  }

  async #recycle(launcher: Launcher): Promise<void> {
    const epoch = this.#epoch;
    this.#recycling++;
    const ready = await launcher.recycle();
    this.#recycling--;
    this.#shelve(launcher, ready && epoch === this.#epoch);
  }

  #shelve(launcher: Launcher | undefined, usable: boolean): void {
    if (launcher && usable && this.#contexts.has(launcher) && this.#idle.length < MAX_IDLE)
      this.#idle.push(launcher);
    else if (launcher) this.retire(launcher);
    this.#changes.announce();
  }

  #refresh(): void {
    this.retireIdle((launcher) => launcher.rounds > 0);
    if (this.#host.options.local && !this.#sudo) return this.#openSpares(this.#idle.length + this.#opening);
    const old = [...this.#idle];
    this.#openSpares(this.#opening, () => this.retireIdle((launcher) => old.includes(launcher)));
  }

  #after(name: 'replenish' | 'quiet' | 'expiry', ms: number, action: () => unknown): void {
    const { clock } = this.#host.options;
    this.#timers.get(name)?.();
    const fire = () => {
      this.#timers.delete(name);
      action();
    };
    this.#timers.set(name, clock.at(clock.now() + ms, fire));
  }

  #chore(work: Promise<unknown>): void {
    const chore = work.finally(() => this.#chores.delete(chore));
    this.#chores.add(chore);
  }
}
