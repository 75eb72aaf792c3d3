import * as crypto from 'node:crypto';
import type { SshSettings } from '../config/settings.ts';
import { knownHostsOf } from '../host-keys/report.ts';
import { keyTypeFor } from '../keys/wire.ts';

type Algorithms = Record<keyof SshSettings['algorithms'], string[]>;

/** Fastest first, among those that OpenSSH allows by default and ssh2 has. */
const PREFERRED: Algorithms = {
  kex: [
    // Node has ML-KEM from 24.7 on.
    ...('encapsulate' in crypto ? ['mlkem768x25519-sha256'] : []),
    'curve25519-sha256',
    'curve25519-sha256@libssh.org',
    'ecdh-sha2-nistp256',
    'ecdh-sha2-nistp384',
    'ecdh-sha2-nistp521',
    'diffie-hellman-group14-sha256',
    'diffie-hellman-group16-sha512',
    'diffie-hellman-group18-sha512',
    'diffie-hellman-group-exchange-sha256',
  ],
  cipher: [
    'aes128-gcm@openssh.com',
    'aes256-gcm@openssh.com',
    'aes128-ctr',
    'aes192-ctr',
    'aes256-ctr',
    'chacha20-poly1305@openssh.com',
  ],
  hmac: [
    'hmac-sha2-256-etm@openssh.com',
    'hmac-sha2-512-etm@openssh.com',
    'hmac-sha2-256',
    'hmac-sha2-512',
    'hmac-sha1-etm@openssh.com',
    'hmac-sha1',
  ],
  serverHostKey: [
    'ssh-ed25519',
    'ecdsa-sha2-nistp256',
    'ecdsa-sha2-nistp384',
    'ecdsa-sha2-nistp521',
    'rsa-sha2-512',
    'rsa-sha2-256',
  ],
};

/** Offered only where the ssh config turns them on. */
const LEGACY: Algorithms = {
  kex: ['diffie-hellman-group14-sha1', 'diffie-hellman-group-exchange-sha1', 'diffie-hellman-group1-sha1'],
  cipher: ['aes128-cbc', 'aes192-cbc', 'aes256-cbc', '3des-cbc'],
  hmac: ['hmac-sha1-96', 'hmac-md5'],
  serverHostKey: ['ssh-rsa', 'ssh-dss'],
};

/** What to offer a host. A list is empty when the ssh config allows nothing that ssh2 has. */
export function algorithmsFor(settings: SshSettings): Algorithms {
  const choose = (kind: keyof Algorithms) => {
    const allowed = settings.algorithms[kind];
    return allowed
      ? [...PREFERRED[kind], ...LEGACY[kind]].filter((name) => allowed.includes(name))
      : PREFERRED[kind];
  };
  // A host shows one key of several, so ask first for a type that we can check.
  const { exact, portless } = knownHostsOf(settings);
  const rank = (algorithm: string) => {
    const keyType = keyTypeFor(algorithm);
    return [exact, portless].findIndex((entries) =>
      entries.some((it) => !it.marker && it.keyType === keyType),
    );
  };
  const byRank = Object.groupBy(choose('serverHostKey'), rank);
  return {
    kex: choose('kex'),
    cipher: choose('cipher'),
    hmac: choose('hmac'),
    serverHostKey: [0, 1, -1].flatMap((found) => byRank[found] ?? []),
  };
}
