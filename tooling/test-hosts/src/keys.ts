import { readFile } from 'node:fs/promises';
import { run } from './programs.ts';

/** What kind of key to make. */
export interface KeyOptions {
  readonly type?: 'ed25519' | 'ecdsa' | 'rsa';
  readonly passphrase?: string;
}

/** Writes a key pair to `path` and `path.pub`, and gives the public key as `TYPE BASE64`. */
export async function generateKey(path: string, options: KeyOptions = {}): Promise<string> {
  const { type = 'ed25519', passphrase = '' } = options;
  const size = type === 'rsa' ? ['-b', '2048'] : [];
  await run('ssh-keygen', '-q', '-t', type, ...size, '-a', '1', '-N', passphrase, '-C', '', '-f', path);
  return (await readFile(`${path}.pub`, 'utf8')).trim();
}
