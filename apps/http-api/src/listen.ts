import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { ShellError } from '@longshell/runtime';
import { bracketed } from './guards/address.ts';
import type { App } from './guards/guarded-app.ts';

/** The address that only this machine can reach. */
export const DEFAULT_BIND = '127.0.0.1';

/** How long replies that are on their way may take once the server closes. */
const CLOSING_GRACE_MS = 1_000;
const CLOSING_SWEEP_MS = 20;

/** Longer than most clients and proxies keep theirs, so that they never send on a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;

/** Where to listen. */
export interface ListenOptions {
  /** 0 takes a free one. */
  readonly port: number;
  readonly bind?: string;
  /** In PEM. */
  readonly tls?: { readonly cert: string | Buffer; readonly key: string | Buffer };
}

/** A server that is listening. */
export interface Listener {
  readonly url: string;
  /** Takes no more requests, and cuts those that have not ended a moment later. */
  close(): Promise<void>;
}

/** Serves an app. */
export async function listen(app: App, { port, bind = DEFAULT_BIND, tls }: ListenOptions): Promise<Listener> {
  const onRequest = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = tls ? await createTlsServer(tls) : createServer();
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.on('request', (request, response) => void onRequest(request, response));
  await once(server.listen(port, bind), 'listening').catch((cause: Error) => {
    const remedy = 'Choose another --port or --bind, or stop what is using them.';
    throw new ShellError(
      'conflict',
      `Can't listen on ${bracketed(bind)}:${port} (${cause.message}). ${remedy}`,
      { cause },
    );
  });

  const address = server.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address.address) ? 'localhost' : bracketed(bind);
  return {
    url: `${tls ? 'https' : 'http'}://${host}:${address.port}`,
    async close() {
      using _sweep = setInterval(() => server.closeIdleConnections(), CLOSING_SWEEP_MS);
      const closed = new Promise((resolve) => server.close(resolve));
      await Promise.race([closed, sleep(CLOSING_GRACE_MS, undefined, { ref: false })]);
      server.closeAllConnections();
    },
  };
}

async function createTlsServer(tls: NonNullable<ListenOptions['tls']>) {
  const https = await import('node:https');
  try {
    return https.createServer(tls);
  } catch (cause) {
    const remedy = 'Give a certificate and its own unencrypted key, both in PEM.';
    throw new ShellError(
      'invalid_config',
      `TLS can't be set up (${ShellError.from(cause).message}). ${remedy}`,
      { cause },
    );
  }
}
