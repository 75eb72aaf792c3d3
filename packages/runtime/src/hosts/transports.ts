import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import type { Transport } from '@longshell/core';
import { createLocalTransport, createOpenSshTransport, createViaTransport } from '@longshell/transport-local';
import { createSshTransport, type SshHostOptions, whyOpenSshIsNeeded } from '@longshell/transport-ssh';
import { Caller } from '../caller.ts';
import { LOCAL } from '../config/host-settings.ts';
import type { HostSecrets } from '../secrets/host-secrets.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Host } from './host.ts';

/** All that it takes to reach a host for a caller. */
export interface Route {
  readonly host: Host;
  readonly sshConfig: string | undefined;
  readonly caller: Caller;
  readonly secrets: Secrets;
  readonly hostSecrets: HostSecrets;
}

/** The transport that a host's settings call for. It dials nothing until it is used. */
export function createTransport(route: Route): Transport {
  const { name, settings } = route.host;
  if (name === LOCAL) return createLocalTransport({ ...inheritanceOf(route), umask: route.caller.umask });
  if (settings.via) return createViaTransport({ ...inheritanceOf(route), name, argv: settings.via });
  if (settings.transport) return settings.transport;
  if (settings.client === 'openssh') return createOpenSsh(route);
  return settings.client === 'builtin' ? createSshTransport(sshOptionsOf(route)) : createEitherClient(route);
}

/** A route as the SSH client takes it. */
export function sshOptionsOf({ host, sshConfig, caller, secrets, hostSecrets }: Route): SshHostOptions {
  const { name, settings } = host;
  return {
    name,
    host: settings.host ?? name,
    port: settings.port,
    user: settings.user,
    keyfile: settings.keyfile,
    knownHosts: settings.known_hosts,
    sshConfig,
    password: hostSecrets.source('password'),
    keyPassphrase: hostSecrets.source('key_passphrase'),
    person: secrets.person,
    // A ProxyCommand gets the environment of whoever has it dial: the first caller's credentials may have expired.
    get env() {
      return secrets.withoutSecrets((Caller.current() ?? caller).variables);
    },
  };
}

/** Chooses at each dial, since a certificate can be issued, or an authority trusted, at any time. */
function createEitherClient(route: Route): Transport {
  const options = sshOptionsOf(route);
  const builtin = createSshTransport(options);
  let openSsh: Transport | undefined;
  let chosen = builtin;
  return {
    get connected() {
      return chosen.connected;
    },
    async open(request, signal) {
      if (!chosen.connected && request.purpose !== 'spare') {
        chosen = (await whyOpenSshIsNeeded(options)) ? (openSsh ??= createOpenSsh(route)) : builtin;
      }
      return chosen.open(request, signal);
    },
    async disconnect() {
      await Promise.all([builtin.disconnect(), openSsh?.disconnect()]);
    },
  };
}

function createOpenSsh(route: Route): Transport {
  // Assigned rather than spread, which would fix `env`.
  return createOpenSshTransport(
    Object.assign(sshOptionsOf(route), { sshConfig: configForOpenSsh(route.sshConfig) }),
  );
}

/** Given its own file with -F, ssh would pass over the machine-wide one; given a missing one, it would fail. */
function configForOpenSsh(path: string | undefined): string | undefined {
  if (path === join(userInfo().homedir, '.ssh', 'config')) return undefined;
  return path && existsSync(path) ? path : 'none';
}

function inheritanceOf({ caller, secrets }: Route) {
  return { env: caller.env, cwd: caller.cwd, withholdEnv: () => secrets.withheldFrom(caller.variables) };
}
