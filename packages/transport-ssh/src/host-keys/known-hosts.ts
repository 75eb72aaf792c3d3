import { createHmac, randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { cacheByFile, readText } from '../file-cache.ts';
import { isLiteral, matchesPatterns } from '../host-patterns.ts';
import { keyTypeOf } from '../keys/wire.ts';

/** A line of a known_hosts file, whose format is in sshd(8). */
export interface KnownHost {
  readonly file: string;
  readonly line: number;
  readonly marker: '@revoked' | '@cert-authority' | undefined;
  readonly keyType: string;
  readonly key: Buffer;
}

const readIndex = cacheByFile(indexKnownHosts);

/** The entries that cover `name`, which is `host` or `[host]:port`. */
export function findKnownHosts(name: string, files: readonly string[]): KnownHost[] {
  return files.flatMap((file) => readIndex(file)?.(name) ?? []);
}

/** Adds a line. A single append, so that it can't mingle with another program's. */
export function appendKnownHost(file: string, name: string, key: Buffer, hashed: boolean): void {
  const salt = randomBytes(20);
  const field = hashed ? `|1|${salt.toString('base64')}|${hashName(name, salt)}` : name;
  const lastLineIsOpen = /[^\n]/.test(readText(file)?.slice(-1) ?? '');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  appendFileSync(file, `${lastLineIsOpen ? '\n' : ''}${field} ${keyTypeOf(key)} ${key.toString('base64')}\n`);
}

function indexKnownHosts(text: string, file: string): (name: string) => KnownHost[] {
  const byLiteral = new Map<string, KnownHost[]>();
  const others: { entry: KnownHost; covers: (name: string) => boolean }[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const [, marker, hosts, keyType, base64] =
      /^(?:(@revoked|@cert-authority)\s+)?([^#@\s]\S*)\s+(\S+)\s+(\S+)/.exec(line.trim()) ?? [];
    const key = Buffer.from(base64 ?? '', 'base64');
    if (!hosts || !keyType || keyTypeOf(key) !== keyType) continue;
    const entry = { file, line: index + 1, marker: marker as KnownHost['marker'], keyType, key };
    const patterns = hosts.toLowerCase().split(',');
    if (hosts.startsWith('|1|')) {
      const [, , salt = '', hash] = hosts.split('|');
      const saltBytes = Buffer.from(salt, 'base64');
      others.push({ entry, covers: (name) => hashName(name, saltBytes) === hash });
    } else if (isLiteral(hosts)) {
      for (const name of patterns) byLiteral.set(name, [...(byLiteral.get(name) ?? []), entry]);
    } else others.push({ entry, covers: (name) => matchesPatterns(name, patterns) });
  }

  // Each hashed line costs an HMAC per name, and a dial looks its name up more than once.
  const found = new Map<string, KnownHost[]>();
  return (name) => {
    const entries = found.get(name) ?? [
      ...(byLiteral.get(name) ?? []),
      ...others.filter(({ covers }) => covers(name)).map(({ entry }) => entry),
    ];
    found.set(name, entries);
    return entries;
  };
}

function hashName(name: string, salt: Buffer): string {
  return createHmac('sha1', salt).update(name).digest('base64');
}
