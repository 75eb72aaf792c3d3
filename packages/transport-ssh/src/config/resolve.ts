import { resolve } from 'node:path';
import { ShellError } from '@longshell/core';
import type { SshHostOptions } from '../options.ts';
import { type Destination, evaluateSshConfig } from './evaluate.ts';
import { expandHome } from './paths.ts';
import type { SshSettings } from './settings.ts';
import { toSettings } from './to-settings.ts';

const MAX_JUMPS = 10;
/** Host and user names reach a shell through the tokens of ProxyCommand and `Match exec`. */
const UNSAFE_HOST = /^$|^-|[\s\p{Cc}'`"$\\;&<>|(){},]/u;
const UNSAFE_USER = /^$|^-|\s-|\\$|\$.|[\p{Cc}'`";&<>|(){}]/u;

/** A host's settings as `ssh -G` resolves them, under those in `options`. Sees edits at once. */
export async function resolveSshHost(options: SshHostOptions): Promise<SshSettings> {
  const { keyfile, knownHosts, env = process.env } = options;
  const settings = await resolveHop(options, options, undefined, 0);
  return {
    ...settings,
    ...(keyfile && { keyfile: resolve(expandHome(keyfile, env)) }),
    ...(knownHosts && { userKnownHostsFiles: [resolve(expandHome(knownHosts, env))] }),
  };
}

/** The hosts on the way, nearest first, and then the host itself. */
export function routeOf(settings: SshSettings): SshSettings[] {
  return settings.jump ? [...routeOf(settings.jump), settings] : [settings];
}

/** In `ProxyJump a,b`, b is reached through a whatever b's own config says; only a's own proxy counts. */
async function resolveHop(
  destination: Destination,
  options: SshHostOptions,
  earlierHops: readonly string[] | undefined,
  depth: number,
): Promise<SshSettings> {
  const { name, sshConfig, env = process.env } = options;
  validate(destination, name);
  if (depth > MAX_JUMPS) {
    throw new ShellError(
      'invalid_config',
      `The jump hosts of ${name} form a loop at ${destination.host}. Give it "ProxyJump none" in the ssh config.`,
    );
  }
  const evaluation = await evaluateSshConfig(destination, sshConfig, env);
  const settings = toSettings(destination, evaluation, env);
  const hops = earlierHops ?? evaluation.values.get('proxyjump')?.[0]?.split(',') ?? [];
  const last = hops.at(-1);
  if (last === undefined || last === 'none') return settings;
  const jump = await resolveHop(
    parseHop(last),
    options,
    hops.length > 1 ? hops.slice(0, -1) : undefined,
    depth + 1,
  );
  return { ...settings, jump, proxyCommand: undefined };
}

/** `[ssh://][user@]host[:port]`, with an IPv6 address in brackets. */
function parseHop(hop: string): Destination {
  const [, user, bracketed, plain, port] =
    /^(?:ssh:\/\/)?(?:(.+)@)?(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(hop) ?? [];
  return { host: bracketed ?? plain ?? hop, user, port: port ? Number(port) : undefined };
}

function validate({ host, user, port }: Destination, name: string): void {
  const reject = (what: string, value: unknown, remedy: string) => {
    throw new ShellError('invalid_config', `${name} has the ${what} ${JSON.stringify(value)}. ${remedy}`);
  };
  if (UNSAFE_HOST.test(host))
    reject('address', host, 'Give a host name, an IP address or an ssh config alias.');
  if (user !== undefined && UNSAFE_USER.test(user)) reject('user', user, 'Give a plain account name.');
  if (port !== undefined && !(Number.isInteger(port) && port > 0 && port < 65_536)) {
    reject('port', port, 'Give a number from 1 to 65535.');
  }
}
