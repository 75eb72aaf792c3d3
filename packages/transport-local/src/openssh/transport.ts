import { type Channel, type ChannelRequest, ShellError, type Transport } from '@longshell/core';
import { Inheritance } from '../inheritance.ts';
import { throwIfCancelled } from '../program.ts';
import { OpenChannels } from '../program-channel.ts';
import { adoptHostTerminal, terminalPrelude } from '../terminal/host-terminal.ts';
import { Link } from './link.ts';
import type { LoginMemory } from './login.ts';
import { Master } from './master.ts';
import type { OpenSshTransportOptions } from './options.ts';
import { openSession, type SessionRequest } from './session.ts';
import { SharedDial } from './shared-dial.ts';

/** How long a connection beyond the first is kept without a channel. */
const EXTRA_LINK_IDLE_MS = 30_000;
/** How many connections one `open` may see die before it gives up. */
const MAX_LOSSES = 2;

/**
 * The transport that uses the system's `ssh` (OpenSSH 8.7 or later), for certificates, FIDO keys and
 * GSSAPI. Its master connections are its own, and end with `disconnect` or with this process.
 */
export function createOpenSshTransport(options: OpenSshTransportOptions): Transport {
  return new OpenSshTransport(options);
}

class OpenSshTransport implements Transport {
  readonly #options: OpenSshTransportOptions;
  readonly #inheritance: Inheritance;
  readonly #channels = new OpenChannels();
  readonly #memory: LoginMemory = { typed: new Map() };
  #links: Link[] = [];
  #dial: SharedDial | undefined;
  #disconnection = new AbortController();

  constructor(options: OpenSshTransportOptions) {
    this.#options = options;
    this.#inheritance = new Inheritance(options);
  }

  get connected(): boolean {
    return this.#links.some(({ master }) => master.alive);
  }

  async open({ bootstrap, purpose, pty }: ChannelRequest, callerSignal: AbortSignal): Promise<Channel> {
    const { name } = this.#options;
    if (process.platform === 'win32') {
      const message = `OpenSSH for Windows can't share a connection. Remove client = "openssh" from ${name}.`;
      throw new ShellError('unsupported', message);
    }
    const signal = AbortSignal.any([callerSignal, this.#disconnection.signal]);
    const commandLine = pty ? `${terminalPrelude(pty)} ${bootstrap.commandLine}` : bootstrap.commandLine;
    const channel = await this.#openPlain({ commandLine, terminal: pty !== undefined }, purpose, signal);
    if (!pty) return channel;
    return adoptHostTerminal(channel, {
      name,
      signal,
      openLine: (line, until) => this.#openPlain({ commandLine: line, terminal: false }, 'control', until),
    });
  }

  async disconnect(): Promise<void> {
    const message = `The link to ${this.#options.name} was closed. The next call connects again.`;
    this.#disconnection.abort(new ShellError('closed', message));
    this.#disconnection = new AbortController();
    const links = this.#links.splice(0);
    await Promise.all([this.#dial?.cancel(), this.#channels.dropAll()]);
    await Promise.all(links.map(({ master }) => master.end()));
  }

  async #openPlain(request: SessionRequest, purpose: ChannelRequest['purpose'], signal: AbortSignal) {
    const options = this.#options;
    // On a slow link a refusal takes longer than it is believed, so asking again could go on for ever.
    const refusedBy = new Set<Link>();
    for (let losses = 0; losses <= MAX_LOSSES; ) {
      throwIfCancelled(signal);
      this.#links = this.#links.filter(({ master }) => master.alive);
      const link =
        this.#links.find(({ hasRoom }) => hasRoom) ??
        this.#links.find((full) => !refusedBy.has(full) && full.claimRetrial());
      if (!link) {
        // A dial may need a person, if only to touch a key.
        if (purpose === 'spare')
          throw new ShellError('unreachable', `${options.name} has no link with room.`);
        if (!this.#dial?.underWay) this.#dial = new SharedDial((until) => this.#addLink(until));
        await this.#dial.join(signal);
        continue;
      }

      const context = { options, inherited: this.#inheritance.anywhere(), signal };
      const channel = await link.take(() => openSession(link.master, request, context));
      if (channel) return this.#channels.add(channel);
      refusedBy.add(link);
      if (!(await link.master.responds())) losses++;
      else if (link.barren) {
        await link.master.end();
        const message = `${options.name} accepts the login but opens no session. Check MaxSessions in its sshd_config.`;
        throw new ShellError('no_shell', message);
      }
    }
    const message = `The connection to ${options.name} keeps dropping, so nothing ran. Check the network and the host's log.`;
    throw new ShellError('unreachable', message);
  }

  async #addLink(signal: AbortSignal): Promise<void> {
    const inherited = this.#inheritance.anywhere();
    const master = await Master.dial(this.#options, { inherited, memory: this.#memory, signal });
    if (signal.aborted) return master.end();

    const retirement = setTimeout(() => {
      if (!link.idle || link === this.#links[0]) return;
      this.#links = this.#links.filter((other) => other !== link);
      void master.end();
    }, EXTRA_LINK_IDLE_MS).unref();
    const link = new Link(master, () => retirement.refresh());
    this.#links.push(link);
  }
}
