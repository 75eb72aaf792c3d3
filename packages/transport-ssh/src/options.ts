import type { Person, SecretSource } from '@longshell/core';

/** One SSH host. What is given here wins over the ssh config. */
export interface SshHostOptions {
  /** What messages and questions call the host. */
  readonly name: string;
  /** An address, or an alias in the ssh config. */
  readonly host: string;
  readonly port?: number | undefined;
  readonly user?: string | undefined;
  /** A private key, offered before any other. */
  readonly keyfile?: string | undefined;
  /** Takes the place of the user's known_hosts files. */
  readonly knownHosts?: string | undefined;
  /** The ssh config to apply; none by default. A file that doesn't exist counts as empty. */
  readonly sshConfig?: string | false | undefined;
  /** For this host only, never for a jump host. */
  readonly password?: SecretSource | undefined;
  readonly keyPassphrase?: SecretSource | undefined;
  /** Asked about unknown host keys, and for secrets that aren't configured. */
  readonly person?: Person | undefined;
  /** Gives `HOME`, `PATH` and `SSH_AUTH_SOCK`, and goes to `ssh -G` and ProxyCommand. Defaults to ours. */
  readonly env?: Environment | undefined;
}

export type Environment = Readonly<Record<string, string | undefined>>;
