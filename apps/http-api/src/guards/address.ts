import { BlockList, isIP, isIPv6 } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { problem } from '../problem.ts';

/** Refuses pages of other sites, also ones that have pointed their own name at this machine (DNS rebinding). */
export function sameSite(otherHosts: readonly string[]): MiddlewareHandler {
  const allowed = new Set(otherHosts.map((host) => URL.parse(`http://${bracketed(host)}`)?.hostname));
  return async ({ req }, next) => {
    const host = req.header('Host')?.toLowerCase() ?? '';
    // Any port will do, so that a tunnel or a container's port mapping works.
    const name = host.replace(/:\d+$/, '');
    if (!allowed.has(name) && !isLoopback(name.replace(/^\[(.*)\]$/, '$1'))) {
      return problem(
        'forbidden',
        'The Host header is not a name of this server. Add yours with --allow-host.',
      );
    }
    const origin = req.header('Origin');
    if (origin !== undefined && URL.parse(origin)?.host !== host) {
      return problem(
        'forbidden',
        'The Origin header names another site. Only the console may call from a browser.',
      );
    }
    return next();
  };
}

/** Whether a name or an address can only mean this machine. */
export function isLoopback(host: string): boolean {
  if (host === 'localhost' || host === '127.0.0.1') return true;
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return isIP(host) !== 0 && loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

/** A name or an address as a URL spells it. */
export function bracketed(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}
