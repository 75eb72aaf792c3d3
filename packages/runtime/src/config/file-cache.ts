import { statSync } from 'node:fs';
import { ShellError } from '@longshell/core';

/** A file's times move in ticks, so a second edit this soon after the first could leave them as they were. */
const TICK_MS = 20;

/** What was read from some files, until one of them changes. Asking costs one `stat` for each. */
export class FileCache<T> {
  readonly #read: (dependOn: (path: string) => void) => T;
  #stamps = new Map<string, string | undefined>();
  #result: { value: T } | ShellError | undefined;

  /** `read` calls `dependOn` with each file or folder before it looks at it. */
  constructor(read: (dependOn: (path: string) => void) => T) {
    this.#read = read;
  }

  /** The value, or the error that reading gave. */
  get(): T {
    if (!this.#result || this.#changed()) {
      this.#stamps = new Map();
      try {
        this.#result = { value: this.#read((path) => this.#stamps.set(path, stampOf(path))) };
      } catch (cause) {
        this.#result = ShellError.from(cause);
      }
    }
    if (this.#result instanceof ShellError) throw this.#result;
    return this.#result.value;
  }

  #changed(): boolean {
    for (const [path, stamp] of this.#stamps) if (stamp === undefined || stamp !== stampOf(path)) return true;
    return false;
  }
}

/** `undefined` when the file is too fresh for its stamp to be trusted. */
function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return 'absent';
    // A pipe, as in `--config <(...)`, can be read only once.
    if (stats.isFIFO()) return 'pipe';
    if (Math.abs(Date.now() - stats.ctimeMs) < TICK_MS) return undefined;
    return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  } catch {
    return 'unreachable';
  }
}
