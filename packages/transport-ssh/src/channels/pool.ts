import { AsyncResource } from 'node:async_hooks';
import { type Channel, type ChannelRequest, ShellError } from '@longshell/core';
import type { Connection } from '../dial/connection.ts';
import { Link, type Opening } from './link.ts';

/** Makes one more connection. `sibling` is one that is up, whose host the new one must reach too. */
export type Dial = (request: {
  attended: boolean;
  sibling: Connection | undefined;
  signal: AbortSignal;
}) => Promise<Connection>;

interface Waiter {
  readonly request: ChannelRequest;
  readonly resolve: (channel: Channel) => void;
  readonly reject: (error: ShellError) => void;
  /** A dial runs in its caller's async context, by which a `Person` may tell whom to ask. */
  readonly context: AsyncResource;
  /** Its caller still waits. */
  wanted: boolean;
  refusals: number;
  losses: number;
  failedDials: number;
}

/** Well under sshd's MaxStartups of 10, which other clients share. */
const MAX_CONCURRENT_DIALS = 4;
const MAX_FAILED_DIALS = 2 * MAX_CONCURRENT_DIALS;
const MAX_REFUSALS = 6;
const FIRST_REFUSAL_PAUSE_MS = 20;
/**
 * Dropbear 2022.82 to 2024.85 closes a session that is still starting whenever another command on the
 * connection exits, and crashes if that session then prints. A connection for each command is safe.
 */
const FRAGILE_DROPBEAR = /^dropbear_202[24]\.8[2-5]\b/;

/**
 * Spreads channels over as few connections as the host's session limit allows. Every change ends in `#serve`,
 * which gives free slots to those who wait and dials for the rest.
 */
export class LinkPool {
  readonly #name: string;
  readonly #dial: Dial;
  readonly #links: Link[] = [];
  readonly #dials = new Set<AbortController>();
  /** In order of arrival; a waiter moves to `#opening` while the host has its request. */
  readonly #waiting = new Set<Waiter>();
  readonly #opening = new Set<Waiter>();
  /** Sessions per connection, as far as refusals have shown. */
  #limit = Number.POSITIVE_INFINITY;
  /** What `#limit` returns to when no link is left, since the host's config may have changed by then. */
  #ceiling = Number.POSITIVE_INFINITY;

  constructor(name: string, dial: Dial) {
    this.#name = name;
    this.#dial = dial;
  }

  get connected(): boolean {
    return this.#links.length > 0;
  }

  async open(request: ChannelRequest, signal: AbortSignal): Promise<Channel> {
    const cancelled = () =>
      new ShellError('cancelled', `Connecting to ${this.#name} was cancelled.`, { cause: signal.reason });
    if (signal.aborted) throw cancelled();
    const { promise, resolve, reject } = Promise.withResolvers<Channel>();
    const context = new AsyncResource('SshOpen');
    const waiter: Waiter = {
      request,
      context,
      resolve,
      reject,
      wanted: true,
      refusals: 0,
      losses: 0,
      failedDials: 0,
    };
    const onAbort = () => {
      this.#fail([waiter], cancelled());
      if (this.#waiting.size === 0) this.#cancelDials();
    };
    signal.addEventListener('abort', onAbort);
    this.#waiting.add(waiter);
    this.#serve();
    return promise.finally(() => signal.removeEventListener('abort', onAbort));
  }

  async disconnect(): Promise<void> {
    const cause = new ShellError(
      'closed',
      `The link to ${this.#name} was closed. The next call connects again.`,
    );
    this.#fail([...this.#waiting, ...this.#opening], cause);
    this.#cancelDials();
    await Promise.all(this.#links.splice(0).map((link) => link.close(cause)));
  }

  #serve(): void {
    if (!this.connected) {
      this.#limit = this.#ceiling;
      const spares = this.#waitingFor('spare');
      if (spares.length > 0)
        this.#fail(spares, new ShellError('unreachable', `There is no link to ${this.#name}.`));
    }
    for (const purpose of ['control', 'work', 'spare'] as const) {
      // The first link keeps its last slot, so that a kill needn't wait for a login.
      const kept = purpose !== 'control' && this.#limit > 2 ? 1 : 0;
      for (const waiter of this.#waitingFor(purpose)) {
        const link = this.#links.find(({ taken }, index) => taken < this.#limit - (index === 0 ? kept : 0));
        if (!link) break;
        void this.#openOn(link, waiter);
      }
    }

    this.#dialForTheRest();
    // Slots are given out from the first link on, so the later ones fall idle when the need has passed.
    for (const [index, link] of this.#links.entries()) link.setSurplus(index > 0 && link.taken === 0);
  }

  #dialForTheRest(): void {
    const waiters = [...this.#waiting];
    const first = waiters.find(({ request }) => request.purpose !== 'spare') ?? waiters[0];
    if (!first) return;
    // The first login goes alone: it may ask a person, and teaches the others what works.
    const wanted = this.connected ? Math.ceil(waiters.length / this.#limit) : 1;
    while (this.#dials.size < Math.min(wanted, MAX_CONCURRENT_DIALS)) {
      void first.context.runInAsyncScope(() => this.#addLink(first.request.purpose !== 'spare'));
    }
  }

  async #openOn(link: Link, waiter: Waiter): Promise<void> {
    this.#waiting.delete(waiter);
    this.#opening.add(waiter);
    const opening = await link.open(waiter.request, FIRST_REFUSAL_PAUSE_MS * 2 ** waiter.refusals);
    this.#opening.delete(waiter);
    if (opening.kind === 'open') {
      if (waiter.wanted) waiter.resolve(opening.channel);
      else opening.channel.close();
      return;
    }
    if (opening.kind === 'full' && opening.held > 0) this.#limit = Math.min(this.#limit, opening.held);
    // A fragile Dropbear that hides its version.
    if (opening.kind === 'refused' && link.connection.software?.startsWith('dropbear')) {
      this.#limit = this.#ceiling = 1;
    }
    // sshd can go on counting a session that it has closed. Such a link has no slot left to give.
    const clogged = opening.kind === 'full' && opening.held === 0 && link.hasServed && link.taken === 0;
    if (clogged) link.connection.close(new Error('the link took no more sessions'));
    const error = clogged ? undefined : this.#giveUp(waiter, opening);
    if (error) waiter.reject(error);
    else if (waiter.wanted) this.#waiting.add(waiter);
    this.#serve();
  }

  /** Asking again is safe: a bootstrap does nothing until it is written to. */
  #giveUp(waiter: Waiter, opening: Exclude<Opening, { kind: 'open' }>): ShellError | undefined {
    if (opening.kind === 'lost') {
      if (++waiter.losses < 2) return undefined;
      const message = `The link to ${this.#name} broke before anything ran: ${opening.cause.message}. Try again.`;
      return new ShellError('unreachable', message, { cause: opening.cause });
    }
    if ((opening.kind === 'full' && opening.held > 0) || ++waiter.refusals < MAX_REFUSALS) return undefined;
    const wanted = waiter.request.pty ? 'a command with a terminal' : 'a command';
    return new ShellError(
      'no_shell',
      `${this.#name} let us log in but would not start ${wanted}. Check MaxSessions and PermitTTY in its sshd_config, and the options of our key in authorized_keys.`,
    );
  }

  async #addLink(attended: boolean): Promise<void> {
    const dial = new AbortController();
    this.#dials.add(dial);
    try {
      const connection = await this.#dial({
        attended,
        sibling: this.#links[0]?.connection,
        signal: dial.signal,
      });
      if (dial.signal.aborted) connection.close(dial.signal.reason as Error);
      else this.#adopt(connection);
    } catch (cause) {
      const error = ShellError.from(cause);
      // A login that could ask nobody says nothing about one that can.
      const concerned = attended ? [...this.#waiting] : this.#waitingFor('spare');
      // While a link is up the host is only busy, and a slot or the next dial may well come.
      const busy = this.connected && error.code === 'unreachable';
      const hopeless = (waiter: Waiter) => !busy || ++waiter.failedDials >= MAX_FAILED_DIALS;
      if (!dial.signal.aborted) this.#fail(concerned.filter(hopeless), error);
    }
    this.#dials.delete(dial);
    this.#serve();
  }

  #adopt(connection: Connection): void {
    connection.ended.throwIfAborted();
    if (FRAGILE_DROPBEAR.test(connection.software ?? '')) this.#limit = this.#ceiling = 1;
    const link = new Link(connection, () => this.#serve());
    this.#links.push(link);
    connection.onEnd(() => {
      if (this.#links.includes(link)) this.#links.splice(this.#links.indexOf(link), 1);
      this.#serve();
    });
  }

  #waitingFor(purpose: ChannelRequest['purpose']): Waiter[] {
    return [...this.#waiting].filter((waiter) => waiter.request.purpose === purpose);
  }

  #fail(waiters: Waiter[], error: ShellError): void {
    for (const waiter of waiters) {
      waiter.wanted = false;
      this.#waiting.delete(waiter);
      waiter.reject(error);
    }
  }

  #cancelDials(): void {
    for (const dial of this.#dials) dial.abort(new ShellError('cancelled', 'Nobody waits for this link.'));
  }
}
