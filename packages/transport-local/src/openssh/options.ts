import { type Person, type SecretSource, ShellError } from '@longshell/core';
import type { InheritanceOptions, Inherited } from '../inheritance.ts';
import { runHelper, startError } from '../program.ts';

/** A host that is reached with the system's `ssh`. Whatever is left out, `ssh` resolves as it always does. */
export interface OpenSshTransportOptions extends InheritanceOptions {
  /** The host's name, for messages and questions. */
  readonly name: string;
  /** An address, or an alias in the ssh config. */
  readonly host: string;
  readonly port?: number;
  readonly user?: string;
  readonly keyfile?: string;
  readonly knownHosts?: string;
  /** The config file to read instead of the user's and the system's, or `none`. */
  readonly sshConfig?: string;
  readonly password?: SecretSource;
  readonly keyPassphrase?: SecretSource;
  /** Is asked about an unknown host key, and for secrets that aren't configured. */
  readonly person?: Person;
}

/** Settings of the user's that would disturb a channel. On the command line, ours win. */
const UNDISTURBED = [
  'RemoteCommand=none',
  'ClearAllForwardings=yes',
  'PermitLocalCommand=no',
  'ForkAfterAuthentication=no',
  'StdinNull=no',
  'Tunnel=no',
  'ControlPersist=no',
  'EscapeChar=none',
];

/** The arguments, ending in the host, that every run of `ssh` takes after its own. */
export function targetArgs(options: OpenSshTransportOptions): string[] {
  const { host, port, user, keyfile, knownHosts, sshConfig } = options;
  return [
    ...(sshConfig === undefined ? [] : ['-F', sshConfig]),
    ...(port === undefined ? [] : ['-p', String(port)]),
    ...(user === undefined ? [] : ['-l', user]),
    ...asArgs([
      ...UNDISTURBED,
      ...(keyfile === undefined ? [] : [`IdentityFile=${quotePath(keyfile)}`, 'IdentitiesOnly=yes']),
      ...(knownHosts === undefined ? [] : [`UserKnownHostsFile=${quotePath(knownHosts)}`]),
    ]),
    '--',
    host,
  ];
}

/** The settings for a master connection: the user's where they are safe, with ours filling the gaps. */
export async function masterArgs(options: OpenSshTransportOptions, inherited: Inherited): Promise<string[]> {
  const resolved = await runHelper(['ssh', '-G', ...targetArgs(options)], inherited);
  if (resolved.code !== undefined)
    throw startError('ssh', { ...inherited, failure: 'unreachable' }, resolved);
  if (resolved.failed) {
    const message = `ssh refuses the settings for ${options.name}. Mend what it names (longshell needs OpenSSH 8.7 or later): ${resolved.stderr}`;
    throw new ShellError('invalid_config', message);
  }
  const has = (setting: string) => resolved.stdout.split(/\r?\n/).includes(setting);
  return asArgs([
    // With "no", ssh would go on past a changed key.
    ...(has('stricthostkeychecking false') ? ['StrictHostKeyChecking=accept-new'] : []),
    ...(has('serveraliveinterval 0') ? ['ServerAliveInterval=5'] : []),
    ...(has('connecttimeout none') ? ['ConnectTimeout=15'] : []),
    ...(options.password || options.keyPassphrase ? ['BatchMode=no'] : []),
    'NumberOfPasswordPrompts=1',
    'RequestTTY=no',
    'LogLevel=INFO',
  ]);
}

/** Spells `Name=value` settings as arguments. */
export function asArgs(settings: readonly string[]): string[] {
  return settings.flatMap((setting) => ['-o', setting]);
}

/** In a setting, ssh splits a path at spaces and expands `%`. */
function quotePath(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;
}
