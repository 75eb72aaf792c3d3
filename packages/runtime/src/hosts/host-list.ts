import { type Host, kindOf } from './host.ts';
import type { HostAccess } from './host-access.ts';

/** A host, as any caller who may use it may know it. It holds no secret. */
export interface HostInfo {
  readonly name: string;
  /** `custom` has a transport that a program gave it. */
  readonly kind: 'local' | 'ssh' | 'via' | 'custom';
  /** Where its name comes from. */
  readonly source: Host['source'];
  readonly groups: readonly string[];
  readonly description?: string;
  readonly approve: 'never' | 'always';
  /** Whether a link is up right now. */
  readonly connected: boolean;
}

/** The hosts within a caller's reach. It dials nothing. */
export function listHosts(access: HostAccess): HostInfo[] {
  const connections = access.connections();
  return access.reach.all(access.config()).map((host) => {
    const { name, source, settings } = host;
    const { groups = [], description, approve = 'never' } = settings;
    const connected =
      source === 'local' || (connections.get(name) ?? []).some(({ transport }) => transport.connected);
    return { name, kind: kindOf(host), source, groups, description, approve, connected };
  });
}
