export { listSshAliases } from './config/aliases.ts';
export { sshConfigVersion } from './config/evaluate.ts';
export { resolveSshHost } from './config/resolve.ts';
export type { SshSettings } from './config/settings.ts';
export { type HostKeyReport, trustHostKey } from './host-keys/report.ts';
export { inspectHostKey } from './inspect-host-key.ts';
export { whyOpenSshIsNeeded } from './openssh-need.ts';
export type { SshHostOptions } from './options.ts';
export { createSshTransport } from './transport.ts';
