/** Wakes whoever waits for some state to change. It carries no data: they look for themselves. */
export class Changes {
  readonly #listeners = new Set<() => void>();

  /** Returns what stops the listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Resolves once `condition` holds, or `signal` aborts. */
  until(condition: () => boolean, signal?: AbortSignal): Promise<void> {
    if (condition() || signal?.aborted) return Promise.resolve();
    return new Promise((resolve) => {
      const finish = () => {
        stop();
        signal?.removeEventListener('abort', finish);
        resolve();
      };
      const stop = this.listen(() => condition() && finish());
      signal?.addEventListener('abort', finish);
    });
  }
}
