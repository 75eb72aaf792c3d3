import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { matchedRoutes } from 'hono/route';

/** One line of the log. No field holds text that a caller chose. */
export interface LogEntry {
  readonly time: string;
  readonly level: 'info' | 'warn' | 'error';
  readonly message: string;
  readonly [field: string]: string | number | undefined;
}

/** Where log entries go. */
export type Log = (entry: LogEntry) => void;

/** They are asked all day long, so only their failures are logged. */
const POLLED = new Set(['/healthz', '/console/state']);

/** An entry for this moment. */
export function entry(message: string, fields: Partial<LogEntry> = {}): LogEntry {
  return { time: new Date().toISOString(), level: 'info', message, ...fields };
}

/** Logs each request as its reply begins. It names the route and not the URL, which may hold anything. */
export function requestLog(log: Log): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (context, next) => {
    const startMs = performance.now();
    const remote = context.env.incoming.socket.remoteAddress;
    await next();
    const { status } = context.res;
    const route = matchedRoutes(context).find(({ path }) => !path.endsWith('*'))?.path;
    if (status < 400 && POLLED.has(route ?? '')) return;
    log(
      entry('request', {
        level: status >= 500 ? 'error' : status >= 400 ? 'warn' : 'info',
        method: context.req.method,
        route,
        status,
        duration_ms: Math.round(performance.now() - startMs),
        remote,
      }),
    );
  };
}
