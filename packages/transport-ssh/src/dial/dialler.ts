import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { ShellError } from '@longshell/core';
import pLimit, { type LimitFunction } from 'p-limit';
import type { SshSettings } from '../config/settings.ts';
import type { HostKeyReport } from '../host-keys/report.ts';
import { LoginMemory } from '../login/attempt.ts';
import type { SshHostOptions } from '../options.ts';
import { type Carrier, connectByCommand, connectDirectly } from './carrier.ts';
import type { Connection } from './connection.ts';
import { explainDialFailure, wasTurnedAway } from './failure.ts';

/** One dial, of a host and of the jump hosts on the way. */
export interface DialRequest {
  /** Whether a person may be asked and a secret fetched, which may itself ask one. */
  readonly attended: boolean;
  /** The host's address, where an earlier connection has settled which of several it is. */
  readonly address?: string | undefined;
  /** Sees each key before it is judged, and may end the dial by throwing. */
  readonly onHostKey?: (report: HostKeyReport) => void;
  readonly signal: AbortSignal;
}

/** Pauses before dialling again a host that hung up without a word, as sshd does past MaxStartups. */
const REDIAL_PAUSES_MS = [50, 150, 400, 900];
/** A fleet behind one jump host must stay under that host's MaxStartups, which is 10 by default. */
const MAX_LOGINS_PER_JUMP_HOST = 8;

const withSsh2 = () => import('./with-ssh2.ts');
const jumpLogins = new Map<string, LimitFunction>();

/** Makes logged-in connections to one host, and carries what it learns from one to the next. */
export class Dialler {
  readonly #options: SshHostOptions;
  readonly #memories = new Map<string, LoginMemory>();
  readonly #acceptedHostKeys = new Set<string>();

  constructor(options: SshHostOptions) {
    this.#options = options;
  }

  async dial(settings: SshSettings, request: DialRequest): Promise<Connection> {
    if (
      !request.attended &&
      this.#memories.values().some((memory) => memory.questionForPerson !== undefined)
    ) {
      throw new ShellError('login_refused', `Another login to ${this.#options.name} would need a person.`);
    }
    const connection = await this.#dialHop(settings, request, false);
    (await withSsh2()).applySessionSettings(connection, settings);
    return connection;
  }

  /** Only the first jump host makes us wait. It paces the later ones, and a wait within a wait could deadlock. */
  #dialJump(settings: SshSettings, request: DialRequest): Promise<Connection> {
    if (settings.jump) return this.#dialHop(settings, request, true);
    const address = `${settings.hostName}:${settings.port}`;
    const inTurn = jumpLogins.get(address) ?? pLimit(MAX_LOGINS_PER_JUMP_HOST);
    jumpLogins.set(address, inTurn);
    return inTurn(() => this.#dialHop(settings, request, true));
  }

  async #dialHop(settings: SshSettings, request: DialRequest, isJump: boolean): Promise<Connection> {
    const { name } = this.#options;
    const subject = isJump ? `${settings.alias}, a jump host of ${name},` : name;
    const hop = {
      options: this.#options,
      settings,
      subject,
      isJump,
      memory: this.#memoryOf(settings),
      acceptedHostKeys: this.#acceptedHostKeys,
    };
    const isDirect = !settings.jump && !settings.proxyCommand;
    for (let tries = 0; ; tries++) {
      let connection: Connection | undefined;
      try {
        request.signal.throwIfAborted();
        const direct = isDirect ? connectDirectly(request.address ?? settings.hostName, settings) : undefined;
        // Loading blocks the event loop, so the socket gets one whole turn first. Its packets travel meanwhile.
        await nextTurn().then(() => nextTurn());
        const { Connection, enter } = await withSsh2();
        connection = new Connection(direct ?? (await this.#openProxy(settings, request)), settings);
        await enter(connection, hop, request);
        connection.keepAlive();
        return connection;
      } catch (error) {
        connection?.close(new Error('the dial failed'));
        const pauseMs = REDIAL_PAUSES_MS[tries];
        // Through a proxy, each try could ask a person again.
        if (pauseMs === undefined || !isDirect || connection?.software || !wasTurnedAway(error)) {
          throw explainDialFailure(error, subject, settings);
        }
        await sleep(pauseMs * (0.5 + Math.random()), undefined, { signal: request.signal }).catch(() => {});
      }
    }
  }

  /** A carrier through the host's ProxyCommand or jump host. */
  async #openProxy(settings: SshSettings, request: DialRequest): Promise<Carrier> {
    if (settings.proxyCommand)
      return connectByCommand(settings.proxyCommand, this.#options.env ?? process.env);
    const jump = await this.#dialJump(settings.jump as SshSettings, request);
    const cancel = () => jump.close(new Error('the dial ended'));
    request.signal.addEventListener('abort', cancel);
    try {
      return await jump.tunnelTo(settings);
    } catch (error) {
      cancel();
      throw error;
    } finally {
      request.signal.removeEventListener('abort', cancel);
    }
  }

  #memoryOf({ user, hostName, port, jump, proxyCommand }: SshSettings): LoginMemory {
    const account = JSON.stringify([user, hostName, port, jump?.hostName, proxyCommand]);
    const memory = this.#memories.get(account) ?? new LoginMemory();
    this.#memories.set(account, memory);
    return memory;
  }
}
