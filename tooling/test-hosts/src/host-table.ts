import type { SshLogin } from './ssh-host.ts';

/** A `[hosts.NAME]` table of longshell's config file, for a test host. */
export function hostTable(name: string, login: SshLogin, more: object = {}): string {
  const { host, port, user, keyfile, knownHosts } = login;
  const settings = { host, port, user, keyfile, known_hosts: knownHosts, ...more };
  const lines = Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return `[hosts.${name}]\n${lines.join('')}`;
}
