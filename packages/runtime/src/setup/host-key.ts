import { ShellError } from '@longshell/core';
import { type HostKeyReport, inspectHostKey } from '@longshell/transport-ssh';
import { kindOf } from '../hosts/host.ts';
import type { HostAccess, HostOptions } from '../hosts/host-access.ts';
import { sshOptionsOf } from '../hosts/transports.ts';

/** The key that a host shows, and what known_hosts says of it. It neither logs in to the host nor records anything. */
export function fetchHostKey(access: HostAccess, { host, signal }: HostOptions): Promise<HostKeyReport> {
  return access.cancellable(signal, (signal) => {
    const target = access.find(host);
    if (kindOf(target.host) === 'ssh') return inspectHostKey(sshOptionsOf(access.routeTo(target)), signal);
    throw new ShellError(
      'invalid_argument',
      `${target.host.name} is not reached over SSH, so it has no host key to trust.`,
    );
  });
}
