import { readFileSync, statSync } from 'node:fs';

/** A file's times move in ticks, so a second edit this soon after the first could leave them as they were. */
const TICK_MS = 20;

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

/** Differs whenever the file's content or mode does. */
export function fileVersion(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return 'missing';
    // A pipe, as in `--config <(...)`, can be read only once.
    if (stats.isFIFO()) return 'pipe';
    if (Math.abs(Date.now() - stats.ctimeMs) < TICK_MS) return crypto.randomUUID();
    return `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`;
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
