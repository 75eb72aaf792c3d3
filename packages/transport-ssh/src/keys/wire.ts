import { createHash } from 'node:crypto';

/** Reads the length-prefixed fields of RFC 4251, section 5. Throws a RangeError past the end. */
export class WireReader {
  readonly #bytes: Buffer;
  #offset: number;

  constructor(bytes: Buffer, offset = 0) {
    this.#bytes = bytes;
    this.#offset = offset;
  }

  uint32(): number {
    this.#offset += 4;
    return this.#bytes.readUInt32BE(this.#offset - 4);
  }

  string(): Buffer {
    const length = this.uint32();
    this.#offset += length;
    if (this.#offset > this.#bytes.length) throw new RangeError('a field is cut short');
    return this.#bytes.subarray(this.#offset - length, this.#offset);
  }
}

export function wireUint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

export function wireString(bytes: Buffer): Buffer {
  return Buffer.concat([wireUint32(bytes.length), bytes]);
}

/** The type that a public key starts with, such as `ssh-ed25519`; empty for what is no key. */
export function keyTypeOf(publicKey: Buffer): string {
  try {
    return new WireReader(publicKey).string().toString();
  } catch {
    return '';
  }
}

/** The type of key that signs by this algorithm. Only RSA has several. */
export function keyTypeFor(algorithm: string): string {
  return /^rsa-sha2-\d+$/.test(algorithm) ? 'ssh-rsa' : algorithm;
}

/** Whether ssh2 can log in with a key of this type: not with certificates or FIDO keys. */
export function isPlainKeyType(type: string): boolean {
  return /^(ssh-(ed25519|rsa)|ecdsa-sha2-nistp\d+)$/.test(type);
}

/** As `ssh-keygen -l` prints it. */
export function fingerprintOf(publicKey: Buffer): string {
  return `SHA256:${createHash('sha256').update(publicKey).digest('base64').replace(/=+$/, '')}`;
}
