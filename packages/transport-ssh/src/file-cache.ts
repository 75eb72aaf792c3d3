import { readFileSync, statSync } from 'node:fs';

/**
 * Parses a file once per version of it, so that a thousand hosts share the work and an edit is seen at once.
 * A file that is missing or can't be read gives `undefined`, as OpenSSH passes over it too.
 */
export function cacheByFile<T>(parse: (text: string, path: string) => T): (path: string) => T | undefined {
  const cache = new Map<string, { version: string; value: T | undefined }>();
  return (path) => {
    const version = fileVersion(path);
    let entry = cache.get(path);
    if (entry?.version !== version) {
      const text = readText(path);
      entry = { version, value: text === undefined ? undefined : parse(text, path) };
      cache.set(path, entry);
    }
    return entry.value;
  };
}

/** Differs whenever the file changes. It trusts even a fresh date, since a needless reread can ask a person again. */
export function fileVersion(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}` : 'missing';
  } catch {
    return 'unreadable';
  }
}

/** The file's text without a byte order mark, or `undefined` when it can't be read. */
export function readText(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  } catch {
    return undefined;
  }
}
