import { type Dialect, ShellError, unlessAborted } from '@longshell/core';
import { resolveSshHost, sshConfigVersion } from '@longshell/transport-ssh';
import type { Caller } from '../caller.ts';
import type { Config } from '../config/config.ts';
import { LOCAL, SECRET_KINDS } from '../config/host-settings.ts';
import type { Action, Details } from '../oversight/action.ts';
import { HostSecrets } from '../secrets/host-secrets.ts';
import { readVariable } from '../secrets/secrets.ts';
import type { Services } from '../services.ts';
import type { Connection } from './connection.ts';
import { type Host, inheritsFromCaller, kindOf } from './host.ts';
import type { Reach } from './reach.ts';
import { type Route, sshOptionsOf } from './transports.ts';

/** An edit to these keeps the link. A program's own transport can't change, and isn't data. */
const NOT_OF_A_CONNECTION = { groups: 0, description: 0, approve: 0, max_concurrent: 0, transport: 0 };

/** Which host a call is for, and what cancels it. */
export interface HostOptions {
  /** Default: `local`, or in a scope without it, the scope's only host. */
  readonly host?: string;
  readonly signal?: AbortSignal;
}

/** A host, and the config in which it was found. */
export interface Target {
  readonly host: Host;
  readonly config: Config;
}

/** Work on a host. It must pass `signal` on to whatever it waits for. */
export type HostWork<T> = (dialect: Dialect, signal: AbortSignal, connection: Connection) => Promise<T>;

/** One caller's way to the hosts within their reach. */
export class HostAccess {
  readonly services: Services;
  readonly caller: Caller;
  readonly reach: Reach;
  /** By host, what the ssh config last came to. Working that out can take a run of `ssh -G`. */
  readonly #resolved = new Map<string, { question: string; version: unknown; answer: string }>();

  constructor(services: Services, caller: Caller, reach: Reach) {
    this.services = services;
    this.caller = caller;
    this.reach = reach;
  }

  /** The config for something new, with its secrets known from here on. */
  config(): Config {
    const config = this.services.config();
    this.services.secrets.learn(config, this.caller.variables);
    return config;
  }

  find(name?: string): Target {
    const config = this.config();
    if (name !== undefined || this.reach.includesLocal)
      return { config, host: this.reach.find(config, name ?? LOCAL) };
    const [host, ...others] = this.reach.all(config);
    if (host && others.length === 0) return { config, host };
    throw this.reach.unknown(config, 'Name a host.');
  }

  /** Does work that needs neither approval nor a record. */
  async use<T>({ host, signal }: HostOptions, work: HostWork<T>): Promise<T> {
    const target = this.find(host);
    return this.cancellable(signal, (signal) => this.#work(target, signal, work));
  }

  /** Does work once it is approved and in the audit log, and logs `outcomeOf` its result. */
  async perform<T>(
    options: HostOptions,
    action: Action,
    work: HostWork<T>,
    outcomeOf?: (result: T) => Details,
  ): Promise<T> {
    const target = this.find(options.host);
    return this.cancellable(options.signal, (signal) => {
      const attempt = { host: target.host, action, person: this.caller.person, signal };
      return this.services.oversight.perform(attempt, () => this.#work(target, signal, work), outcomeOf);
    });
  }

  /** Runs `work` as this caller, with a signal that also aborts on `close`. Whatever it throws is a `ShellError`. */
  async cancellable<T>(
    signal: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const either = AbortSignal.any(signal ? [signal, this.services.closing] : [this.services.closing]);
    try {
      either.throwIfAborted();
      return await this.caller.act(() => work(either), either);
    } catch (cause) {
      throw signal?.aborted ? cancellationOf(signal) : ShellError.from(cause);
    }
  }

  routeTo({ host, config }: Target): Route {
    const { secrets, closing } = this.services;
    const hostSecrets = new HostSecrets(host, this.caller, secrets, closing);
    return { host, sshConfig: config.sshConfig, caller: this.caller, secrets, hostSecrets };
  }

  /** The connection that fits the host's settings and this caller as they are now. It may not have dialled yet. */
  async connectionTo(target: Target, signal: AbortSignal): Promise<Connection> {
    const route = this.routeTo(target);
    const { settings } = target.host;
    const { spoolBytes, taskLogBytes, taskKeepMs } = target.config.limits;
    const limits = { spoolBytes, taskLogBytes, taskKeepMs };
    // A caller who lacks a password must not ride on the login of one who has it.
    const passwords = SECRET_KINDS.map((kind) =>
      readVariable(this.caller.variables, settings[`${kind}_env`] ?? ''),
    );
    const given = JSON.stringify([
      target.host.name,
      { ...NOT_OF_A_CONNECTION, ...settings, ...NOT_OF_A_CONNECTION },
      passwords,
      limits,
      route.sshConfig,
    ]);
    const resolved = kindOf(target.host) === 'ssh' ? await this.#resolveSsh(route, given, signal) : '';
    const inherited = inheritsFromCaller(target.host) ? this.caller.surroundings : '';
    signal.throwIfAborted();
    return this.services.pool.get(given + resolved + inherited, route, limits);
  }

  /** The connections that this caller could be using, by host, whatever settings they were made under. */
  connections(): Map<string, Connection[]> {
    const own = this.services.pool.all().filter(({ route: { host, caller } }) => {
      if (inheritsFromCaller(host)) return caller.surroundings === this.caller.surroundings;
      return (
        kindOf(host) === 'custom' || caller.variables.SSH_AUTH_SOCK === this.caller.variables.SSH_AUTH_SOCK
      );
    });
    return Map.groupBy(own, ({ route }) => route.host.name);
  }

  async #work<T>(target: Target, signal: AbortSignal, work: HostWork<T>): Promise<T> {
    const connection = await this.connectionTo(target, signal);
    return connection.use((dialect) => work(dialect, signal, connection));
  }

  async #resolveSsh(route: Route, given: string, signal: AbortSignal): Promise<string> {
    const { host, sshConfig, caller, secrets } = route;
    const agent = caller.variables.SSH_AUTH_SOCK ?? '';
    const question = given + agent;
    const version = sshConfig && sshConfigVersion(sshConfig, caller.variables);
    const last = this.#resolved.get(host.name);
    if (last?.question === question && last.version === version) return last.answer;

    const settings = await unlessAborted(resolveSshHost(sshOptionsOf(route)), signal);
    secrets.addNames(host.name, settings.user, settings.hostName);
    const answer = JSON.stringify([settings, agent]);
    this.#resolved.set(host.name, { question, version, answer });
    return answer;
  }
}

/** The error of a call whose signal aborted. */
export function cancellationOf({ reason }: AbortSignal): ShellError {
  return reason instanceof ShellError
    ? reason
    : new ShellError('cancelled', 'The call was cancelled.', { cause: reason });
}
