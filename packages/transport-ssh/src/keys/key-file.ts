import { statSync } from 'node:fs';
import { ShellError } from '@longshell/core';
import { cacheByFile } from '../file-cache.ts';
import { WireReader } from './wire.ts';

/** What a key file shows without a passphrase. The same object for as long as the file is unchanged. */
export interface KeyFile {
  readonly path: string;
  readonly text: string;
  /** Missing for the PEM formats, which keep it inside the private part. */
  readonly publicKey: Buffer | undefined;
  readonly encrypted: boolean;
  /** Ours, yet open to others: `ssh` ignores such a private key. */
  readonly exposed: boolean;
}

const OPENSSH_PRIVATE = /-----BEGIN OPENSSH PRIVATE KEY-----([^-]+)-----END/;
const OPENSSH_MAGIC = 'openssh-key-v1\0';

const readCached = cacheByFile((text, path): KeyFile => {
  const { uid, mode } = statSync(path);
  return { path, text, exposed: uid === process.getuid?.() && (mode & 0o077) !== 0, ...readHeader(text) };
});

/** Reads a private or a public key file; `undefined` when there is none. */
export function readKeyFile(path: string): KeyFile | undefined {
  return readCached(path);
}

/** The public half of an identity, from its file or from the `.pub` beside it. */
export function publicKeyOf(path: string): Buffer | undefined {
  return readKeyFile(path)?.publicKey ?? readKeyFile(`${path}.pub`)?.publicKey;
}

/** Throws unless the host's `keyfile` looks like a key. `ssh` would pass over it, and hide a slip of the pen. */
export function checkKeyfile(path: string, name: string): void {
  const file = readKeyFile(path);
  if (publicKeyOf(path) || /PRIVATE KEY|^PuTTY/.test(file?.text ?? '')) return;
  const cause = file ? 'holds no SSH key' : "doesn't exist or can't be read";
  throw new ShellError(
    'invalid_config',
    `The keyfile of ${name}, ${path}, ${cause}. Set keyfile to a private key that you can read.`,
  );
}

/** The layout is in OpenSSH's PROTOCOL.key. */
function readHeader(text: string): Pick<KeyFile, 'publicKey' | 'encrypted'> {
  const [, publicLine] = /^\S+ (AAAA\S+)/.exec(text) ?? [];
  if (publicLine) return { publicKey: Buffer.from(publicLine, 'base64'), encrypted: false };
  try {
    const body = Buffer.from(OPENSSH_PRIVATE.exec(text)?.[1] ?? '', 'base64');
    const header = new WireReader(body, OPENSSH_MAGIC.length);
    const cipher = header.string().toString();
    header.string(); // The key derivation function,
    header.string(); // its options,
    header.uint32(); // and the number of keys.
    return { publicKey: header.string(), encrypted: cipher !== 'none' };
  } catch {
    return { publicKey: undefined, encrypted: /ENCRYPTED|^Encryption: aes/m.test(text) };
  }
}
