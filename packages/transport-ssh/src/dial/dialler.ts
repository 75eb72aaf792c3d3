import { setTimeout as sleep } from 'node:timers/promises';
import { ShellError } from '@longshell/core';
import type { SshSettings } from '../config/settings.ts';
import { type HostKeyReport, reportHostKey } from '../host-keys/report.ts';
import { verifyHostKey } from '../host-keys/verify.ts';
import { type LoginAttempt, LoginMemory } from '../login/attempt.ts';
import { checkKeyfile, listIdentities } from '../login/by-key.ts';
import { LoginExchange } from '../login/exchange.ts';
import { logIn } from '../login/log-in.ts';
import type { SshHostOptions } from '../options.ts';
import { type Carrier, connectByCommand, connectDirectly } from './carrier.ts';
import { Connection } from './connection.ts';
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

/** Makes logged-in connections to one host, and carries what it learns from one to the next. */
export class Dialler {
  readonly #options: SshHostOptions;
  readonly #memories = new Map<string, LoginMemory>();
  readonly #acceptedHostKeys = new Set<string>();

  constructor(options: SshHostOptions) {
    this.#options = options;
  }

  async dial(settings: SshSettings, request: DialRequest): Promise<Connection> {
    if (!request.attended && this.#memories.values().some((memory) => memory.needsPerson)) {
      throw new ShellError('login_refused', `Another login to ${this.#options.name} would need a person.`);
    }
    return this.#dialHop(settings, request, false);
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
    const jump = await this.#dialHop(settings.jump, request, true);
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
    { attended, onHostKey, signal: cancelled }: DialRequest,
    { subject, isJump }: { subject: string; isJump: boolean },
  ): Promise<void> {
    const { name, password, keyPassphrase } = this.#options;
    const person = attended && !settings.batchMode ? this.#options.person : undefined;
    const signal = AbortSignal.any([cancelled, connection.ended]);
    const memory = this.#memoryOf(settings);
    const exchange = new LoginExchange(connection, settings.user);
    const identities = listIdentities(settings, memory.acceptedKey);

    let verdict: Promise<unknown> = Promise.resolve();
    const cancel = () => {
      const close = () => connection.close(cancelled.reason as Error);
      verdict.then(close, close);
    };
    const attempt: LoginAttempt = {
      exchange,
      settings,
      memory,
      signal,
      password: attended && !isJump ? password : undefined,
      keyPassphrase: attended ? keyPassphrase : undefined,
      ask: person && ((topic, text) => person.askSecret({ topic, host: name, text }, signal)),
      seeThrough: (pending) => (verdict = pending),
      findings: new Set(),
    };

    const steps = async () => {
      const report = reportHostKey(await connection.hostKey, settings, { name, isJump });
      onHostKey?.(report);
      await verifyHostKey(
        report,
        settings.unknownHostKey,
        { person, accepted: this.#acceptedHostKeys },
        signal,
      );
      checkKeyfile(settings, name);
      await logIn(attempt, await identities, subject);
    };
    if (cancelled.aborted) cancel();
    cancelled.addEventListener('abort', cancel);
    // A person, a secret or an agent may keep silent, so the steps get one turn to explain an ending, no more.
    const ended = new Promise<never>((_, reject) => connection.onEnd((cause) => setImmediate(reject, cause)));
    await Promise.race([steps(), ended]).finally(() => cancelled.removeEventListener('abort', cancel));
  }

  #memoryOf({ user, hostName, port, jump, proxyCommand }: SshSettings): LoginMemory {
    const account = JSON.stringify([user, hostName, port, jump?.hostName, proxyCommand]);
    const memory = this.#memories.get(account) ?? new LoginMemory();
    this.#memories.set(account, memory);
    return memory;
  }
}
