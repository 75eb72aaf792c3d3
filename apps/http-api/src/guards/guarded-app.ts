import type { HttpBindings } from '@hono/node-server';
import { ShellError } from '@longshell/runtime';
import { Hono } from 'hono';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { problem } from '../problem.ts';
import { type Log, requestLog } from '../request-log.ts';
import { sameSite } from './address.ts';

/** A hono app on Node's server. */
export type App = Hono<{ Bindings: HttpBindings }>;

/** What every server of ours takes. */
export interface GuardOptions {
  /** Names and addresses, beside loopback's, by which callers may address the server. */
  readonly allowedHosts?: readonly string[];
  /** Gets one entry per request. Default: nothing is logged. */
  readonly log?: Log;
}

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    // xterm.js draws with generated styles. With nothing to load from, a style can carry nothing away.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** An app without routes that logs, refuses other sites, and turns every failure into a problem. */
export function guardedApp({ allowedHosts = [], log }: GuardOptions): App {
  const app: App = new Hono();
  if (log) app.use(requestLog(log));
  app.use(({ env: { outgoing } }, next) => {
    for (const [name, value] of Object.entries(HEADERS)) outgoing.setHeader(name, value);
    return next();
  });
  app.use(sameSite(allowedHosts));
  app.use(
    methodNotAllowed({
      app,
      onMethodNotAllowed: (_, methods) => wrongMethod(methods.filter((method) => method !== 'HEAD')),
    }),
  );
  app.notFound(() => problem('not_found', 'There is no such route. /openapi.json lists them.'));
  app.onError((cause) => {
    const { code, message } = ShellError.from(cause);
    return problem(code, message);
  });
  return app;
}

/** The reply to a method that a route lacks. */
export function wrongMethod(allowed: readonly string[]): Response {
  const Allow = allowed.join(', ');
  return problem('method_not_allowed', `This route takes ${Allow}.`, { headers: { Allow } });
}
