import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { problem } from '../problem.ts';

/** Lets a request through only if `accepts` its Bearer token. */
export function bearer(accepts: (token: string) => boolean, remedy: string): MiddlewareHandler {
  return async ({ req }, next) => {
    const token = /^Bearer +(\S+)$/i.exec(req.header('Authorization') ?? '')?.[1];
    if (token !== undefined && accepts(token)) return next();
    return problem('unauthorized', remedy, { headers: { 'WWW-Authenticate': 'Bearer realm="longshell"' } });
  };
}

/** Compares in a time that tells nothing of either text, not even its length. */
export function sameSecret(one: string, other: string): boolean {
  return timingSafeEqual(hash('sha256', one, 'buffer'), hash('sha256', other, 'buffer'));
}

/** 256 random bits, as text that is safe in a header and a URL. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}
