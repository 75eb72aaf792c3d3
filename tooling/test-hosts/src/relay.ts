import { connect, createServer } from 'node:net';
import { DelayLine } from './delay-line.ts';
import { LOOPBACK, listen } from './loopback.ts';

/** Where a relay leads, and how slowly. */
export interface RelayOptions {
  /** A loopback server. The known_hosts file of an `SshHost` gains the relay's port. */
  readonly target: { readonly port: number; trustPort?(port: number): void };
  /** In each direction: 20 makes a round trip of 40 ms. */
  readonly delayMs?: number;
}

/** A link that a test can slow down and break. It runs on this process's event loop. */
export interface Relay extends AsyncDisposable {
  readonly host: string;
  readonly port: number;
  /** How many connections it has ever accepted, and how many are open now. */
  connections(): { total: number; open: number };
  /** Closes every connection at both ends, losing what was under way. New ones pass. */
  cut(): void;
  /** Open connections go silent without closing. New ones pass, unless `newOnesToo`. */
  freeze(options?: { newOnesToo?: boolean }): void;
  /** New connections are reset at once. Open ones go on. */
  refuse(): void;
  /** Undoes `refuse` and `freeze`. Frozen connections go on where they stopped. */
  resume(): void;
  stop(): Promise<void>;
}

/** Starts a TCP relay on a free loopback port. */
export async function startRelay({ target, delayMs = 0 }: RelayOptions): Promise<Relay> {
  const links = new Set<{ setFrozen(frozen: boolean): void; cut(): void }>();
  let newcomers: 'pass' | 'freeze' | 'refuse' = 'pass';
  let total = 0;

  const socketOptions = { noDelay: true, allowHalfOpen: true };
  const server = createServer(socketOptions, (client) => {
    total++;
    if (newcomers === 'refuse') return void client.resetAndDestroy();

    const upstream = connect({ host: LOOPBACK, port: target.port, ...socketOptions });
    const sockets = [client, upstream];
    const lines = [new DelayLine(client, upstream, delayMs), new DelayLine(upstream, client, delayMs)];
    const link = {
      setFrozen: (frozen: boolean) => lines.forEach((line) => line.setFrozen(frozen)),
      cut: () => sockets.forEach((socket) => socket.destroy()),
    };
    links.add(link);
    link.setFrozen(newcomers === 'freeze');
    for (const socket of sockets) {
      socket.on('close', () => sockets.every(({ destroyed }) => destroyed) && links.delete(link));
    }
  });
  const port = await listen(server);
  target.trustPort?.(port);

  const cut = () => {
    for (const link of links) link.cut();
    links.clear();
  };
  const stop = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      cut();
    });
  return {
    host: LOOPBACK,
    port,
    connections: () => ({ total, open: links.size }),
    cut,
    freeze({ newOnesToo = false } = {}) {
      if (newOnesToo) newcomers = 'freeze';
      for (const link of links) link.setFrozen(true);
    },
    refuse() {
      newcomers = 'refuse';
    },
    resume() {
      newcomers = 'pass';
      for (const link of links) link.setFrozen(false);
    },
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
