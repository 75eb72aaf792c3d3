import { type Dialect, ShellError, type Transport } from '@longshell/core';
import { createDialect, type HostLimits } from '@longshell/shell';
import { systemClock } from '../system-clock.ts';
import { kindOf } from './host.ts';
import { createTransport, type Route } from './transports.ts';

/** A transport to one host and the dialect over it, shared by all callers that would have made the same. */
export class Connection {
  readonly route: Route;
  readonly transport: Transport;
  readonly #dialect: Dialect;
  readonly #onUse: () => void;
  #users = 0;
  #lastUsedAtMs = systemClock.now();

  constructor(route: Route, limits: HostLimits, onUse: () => void) {
    const { name, settings } = route.host;
    this.route = route;
    this.#onUse = onUse;
    this.transport = createTransport(route);
    this.#dialect = createDialect({
      name,
      transport: this.transport,
      clock: systemClock,
      shell: settings.shell,
      spool: settings.spool,
      local: kindOf(route.host) === 'local',
      sudoPassword: route.hostSecrets.source('sudo_password'),
      person: route.secrets.person,
      limits,
    });
  }

  /** `Infinity` while it is in use. */
  get idleSinceMs(): number {
    return this.#users > 0 ? Infinity : this.#lastUsedAtMs;
  }

  /** Says that it is about to be used. */
  touch(): void {
    this.#lastUsedAtMs = systemClock.now();
  }

  /** Keeps the connection from being let go until `work` is over. */
  async use<T>(work: (dialect: Dialect) => Promise<T>): Promise<T> {
    this.#onUse();
    this.#users++;
    try {
      return await work(this.#dialect);
    } catch (error) {
      this.noteFailure(error);
      throw error;
    } finally {
      this.#users--;
      this.touch();
    }
  }

  /** After a refusal, secrets are fetched afresh. */
  noteFailure(error: unknown): void {
    const refused =
      error instanceof ShellError && (error.code === 'login_refused' || error.code === 'sudo_required');
    if (refused) this.route.hostSecrets.forget();
  }

  /** Commands go on, and later use dials again. */
  disconnect(): Promise<void> {
    return this.#dialect.disconnect();
  }
}
