import { createPrivateKey, sign } from 'node:crypto';
import { parseKey } from '../ssh2-parts.ts';
import type { KeyFile } from './key-file.ts';

/** A key that is ready to sign. */
export interface PrivateKey {
  readonly publicKey: Buffer;
  readonly sign: (algorithm: string, data: Buffer) => Buffer;
}

const HASHES: Record<string, string> = {
  'ssh-rsa': 'sha1',
  'rsa-sha2-256': 'sha256',
  'rsa-sha2-512': 'sha512',
  'ecdsa-sha2-nistp256': 'sha256',
  'ecdsa-sha2-nistp384': 'sha384',
  'ecdsa-sha2-nistp521': 'sha512',
};

/** Decrypting takes a good part of a second, so hosts that give the same passphrase share the result. */
const opened = new WeakMap<KeyFile, Map<string | undefined, PrivateKey | undefined>>();

/** `undefined` when the passphrase is wrong or the file holds no private key that ssh2 can read. */
export function openPrivateKey(file: KeyFile, passphrase?: string): PrivateKey | undefined {
  const byPassphrase = opened.get(file) ?? new Map<string | undefined, PrivateKey | undefined>();
  opened.set(file, byPassphrase);
  if (!byPassphrase.has(passphrase)) byPassphrase.set(passphrase, parse(file.text, passphrase));
  return byPassphrase.get(passphrase);
}

function parse(text: string, passphrase: string | undefined): PrivateKey | undefined {
  try {
    const [parsed] = [parseKey(text, passphrase)].flat();
    if (!parsed || parsed instanceof Error || !parsed.isPrivateKey()) return undefined;
    const key = createPrivateKey(parsed.getPrivatePEM());
    return {
      publicKey: parsed.getPublicSSH(),
      sign: (algorithm, data) => sign(HASHES[algorithm], data, key),
    };
  } catch {
    return undefined;
  }
}
