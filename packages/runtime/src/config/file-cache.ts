import { ShellError } from '@longshell/core';
import { fileVersion } from '@longshell/transport-ssh';

/** What was read from some files, until one of them changes. Asking costs one `stat` for each. */
export class FileCache<T> {
  readonly #read: (dependOn: (path: string) => void) => T;
  #stamps = new Map<string, string>();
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
        this.#result = { value: this.#read((path) => this.#stamps.set(path, fileVersion(path))) };
      } catch (cause) {
        this.#result = ShellError.from(cause);
      }
    }
    if (this.#result instanceof ShellError) throw this.#result;
    return this.#result.value;
  }

  #changed(): boolean {
    for (const [path, stamp] of this.#stamps) if (stamp !== fileVersion(path)) return true;
    return false;
  }
}
