import type { Transport } from '@longshell/core';

/** The secrets that a host can be given, each as a literal, as `*_env` or as `*_command`. */
export const SECRET_KINDS = ['password', 'key_passphrase', 'sudo_password'] as const;

/** One of a host's secrets. */
export type SecretKind = (typeof SECRET_KINDS)[number];

/** A secret itself, the name of the variable that holds it, or the argv of a program that prints it. */
type SecretSettings = { readonly [Kind in SecretKind | `${SecretKind}_env`]?: string } & {
  readonly [Kind in `${SecretKind}_command`]?: readonly string[];
};

/** One host, under the keys of a `[hosts.NAME]` table in the config file. All are optional. */
export interface HostSettings extends SecretSettings {
  /** An address, or an alias in the ssh config. Default: the host's name. */
  readonly host?: string;
  readonly port?: number;
  readonly user?: string;
  /** A private key's file. */
  readonly keyfile?: string;
  /** The file that holds the host's key. */
  readonly known_hosts?: string;
  /** `openssh` uses the system's `ssh`. Default: `builtin`, unless the ssh config needs more than it has. */
  readonly client?: 'builtin' | 'openssh';
  /** Reaches the host through a program that runs the argv appended to it, such as `docker exec -i app`. */
  readonly via?: readonly string[];
  /** A way of your own to reach the host. It has no key in the config file. */
  readonly transport?: Transport;
  /** Selected as `@name`. */
  readonly groups?: readonly string[];
  /** Shown in lists of hosts. */
  readonly description?: string;
  /** How many calls may wait on it at once. Default: 32. */
  readonly max_concurrent?: number;
  /** With `always`, a person confirms each action first. Default: `never`. */
  readonly approve?: 'never' | 'always';
  /** With `false`, no output touches the host's disk, so none survives a dropped link. Default: `true`. */
  readonly spool?: boolean;
  /** Default: bash where the host has it, else sh. */
  readonly shell?: string;
}

/** The name of this machine. */
export const LOCAL = 'local';

const SSH_ONLY = /^(host|port|user|keyfile|known_hosts|client|(password|key_passphrase)(_env|_command)?)$/;

/** What is wrong with a host's name, if anything. */
export function nameProblem(name: string): string | undefined {
  if (/^[^-@\s,*?[\]{}!\p{C}][^\s,*?[\]{}!\p{C}]*$/u.test(name)) return undefined;
  return "can't be a name: use no spaces, commas or glob characters, and start with neither @ nor -";
}

/** What is wrong with settings that are each valid alone, if anything. */
export function combinationProblem(name: string, settings: HostSettings): string | undefined {
  const keys = Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : [key]));
  for (const kind of SECRET_KINDS) {
    const forms = keys.filter((key) => key.startsWith(kind));
    if (forms.length > 1) return `has both ${forms.join(' and ')}. Keep one`;
  }
  if (name === LOCAL) {
    const key = keys.find((key) => SSH_ONLY.test(key) || ['via', 'transport', 'groups'].includes(key));
    return key && `is this machine, which takes no ${key}. Remove it, or give the host another name`;
  }
  const way = keys.find((key) => key === 'via' || key === 'transport');
  const other =
    way && keys.find((key) => key !== way && (SSH_ONLY.test(key) || key === 'via' || key === 'transport'));
  return other && `has both ${way} and ${other}, which are for different ways of reaching a host. Keep one`;
}
