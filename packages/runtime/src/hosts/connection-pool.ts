import type { HostLimits } from '@longshell/shell';
import { systemClock } from '../system-clock.ts';
import { Connection } from './connection.ts';
import { inheritsFromCaller } from './host.ts';
import type { Route } from './transports.ts';

const SWEEP_MS = 60_000;
const IDLE_MS = 30 * 60_000;

/** Each directory and environment that a daemon's callers come from has a connection of its own to a local or `via` host. */
const MOST_IDLE_PER_HOST = 8;

/** Between two steps of one call, nobody is using its connection. */
const PAUSE_MS = 1_000;

/** The connections in use, each under a key that says all that went into it. Unused ones are let go. */
export class ConnectionPool {
  readonly #byKey = new Map<string, Connection>();
  /** Also holds one that was let go and then used again by a task's handle. */
  readonly #open = new Map<Connection, string>();
  readonly #leaving = new Set<Promise<void>>();
  #timer: NodeJS.Timeout | undefined;

  /** The connection under `key`, made from `route` if there is none. */
  get(key: string, route: Route, limits: HostLimits): Connection {
    const known = this.#byKey.get(key);
    known?.touch();
    if (known) return known;
    if (inheritsFromCaller(route.host)) this.#sweep();
    const connection: Connection = new Connection(route, limits, () => this.#keep(connection, key));
    this.#byKey.set(key, connection);
    this.#keep(connection, key);
    return connection;
  }

  /** Every connection, those made under earlier settings too. */
  all(): Connection[] {
    return [...this.#open.keys()];
  }

  async close(): Promise<void> {
    for (const connection of this.all()) this.#letGo(connection);
    await Promise.all(this.#leaving);
  }

  #keep(connection: Connection, key: string): void {
    this.#open.set(connection, key);
    this.#timer ??= setInterval(() => this.#sweep(), SWEEP_MS).unref();
  }

  #sweep(): void {
    const nowMs = systemClock.now();
    const idle = this.all().filter(({ idleSinceMs }) => nowMs - idleSinceMs >= PAUSE_MS);
    idle.sort((a, b) => b.idleSinceMs - a.idleSinceMs);
    for (const ofOneHost of Map.groupBy(idle, ({ route }) => route.host.name).values()) {
      for (const [rank, connection] of ofOneHost.entries()) {
        if (rank >= MOST_IDLE_PER_HOST || nowMs - connection.idleSinceMs >= IDLE_MS) this.#letGo(connection);
      }
    }
  }

  #letGo(connection: Connection): void {
    const key = this.#open.get(connection) ?? '';
    if (this.#byKey.get(key) === connection) this.#byKey.delete(key);
    this.#open.delete(connection);
    const leaving = connection
      .disconnect()
      .catch(() => {})
      .finally(() => this.#leaving.delete(leaving));
    this.#leaving.add(leaving);
    if (this.#open.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
