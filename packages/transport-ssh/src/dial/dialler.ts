import { setTimeout as sleep } from 'node:timers/promises';
import { ShellError } from '@longshell/core';
import pLimit, { type LimitFunction } from 'p-limit';
import type { SshSettings } from '../config/settings.ts';
import { type HostKeyReport, reportHostKey } from '../host-keys/report.ts';
import { verifyHostKey } from '../host-keys/verify.ts';
import { LoginMemory } from '../login/attempt.ts';
import { listIdentities } from '../login/by-key.ts';
import { LoginExchange } from '../login/exchange.ts';
import { logIn } from '../login/log-in.ts';
import { sourcesFor } from '../login/sources.ts';
import type { SshHostOptions } from '../options.ts';
import { type Carrier, connectByCommand, connectDirectly } from './carrier.ts';
import { Connection } from './connection.ts';
import { explainDialFailure, wasTurnedAway } from './failure.ts';
import { applySessionSettings } from './session-settings.ts';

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
    applySessionSettings(connection, settings);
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
    for (let tries = 0; ; tries++) {
      let connection: Connection | undefined;
      try {
        request.signal.throwIfAborted();
        connection = new Connection(await this.#openCarrier(settings, request), settings);
        await this.#enter(connection, settings, request, { subject, isJump });
        connection.keepAlive();
        return connection;
      } catch (error) {
        connection?.close(new Error('the dial failed'));
        const pauseMs = REDIAL_PAUSES_MS[tries];
        // Through a proxy, each try could ask a person again.
        const isDirect = !settings.jump && !settings.proxyCommand;
        if (pauseMs === undefined || !isDirect || connection?.software || !wasTurnedAway(error)) {
          throw explainDialFailure(error, subject, settings);
        }
        await sleep(pauseMs * (0.5 + Math.random()), undefined, { signal: request.signal }).catch(() => {});
      }
    }
  }

  async #openCarrier(settings: SshSettings, request: DialRequest): Promise<Carrier> {
    if (settings.proxyCommand)
      return connectByCommand(settings.proxyCommand, this.#options.env ?? process.env);
    if (!settings.jump) return connectDirectly(request.address ?? settings.hostName, settings);
    const jump = await this.#dialJump(settings.jump, request);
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

  /** Checks the host's key and logs in. */
  async #enter(
    connection: Connection,
    settings: SshSettings,
    { attended, onHostKey, signal }: DialRequest,
    { subject, isJump }: { subject: string; isJump: boolean },
  ): Promise<void> {
    const { name } = this.#options;
    const memory = this.#memoryOf(settings);
    const exchange = new LoginExchange(connection, settings.user);
    const identities = listIdentities(settings, memory.acceptedKey);
    const sources = sourcesFor(connection, {
      name,
      person: attended && !settings.batchMode ? this.#options.person : undefined,
      password: attended && !isJump ? this.#options.password : undefined,
      keyPassphrase: attended ? this.#options.keyPassphrase : undefined,
    });

    let verdict: Promise<unknown> = Promise.resolve();
    const seeThrough = <T>(pending: Promise<T>) => (verdict = pending);
    const close = () => connection.close(signal.reason as Error);
    const cancel = () => void verdict.then(close, close);
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    try {
      const report = reportHostKey(await connection.hostKey, settings, { name, isJump });
      onHostKey?.(report);
      await verifyHostKey(report, settings.unknownHostKey, sources.confirm, this.#acceptedHostKeys);
      const attempt = {
        ...sources,
        exchange,
        settings,
        isJump,
        memory,
        seeThrough,
        findings: new Set<string>(),
      };
      await logIn(attempt, await identities, subject);
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  #memoryOf({ user, hostName, port, jump, proxyCommand }: SshSettings): LoginMemory {
    const account = JSON.stringify([user, hostName, port, jump?.hostName, proxyCommand]);
    const memory = this.#memories.get(account) ?? new LoginMemory();
    this.#memories.set(account, memory);
    return memory;
  }
}
