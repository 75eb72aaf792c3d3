import type { Command } from '@longshell/core';

/** Whoever holds handles: a scope, as the code that starts commands sees it. */
export interface Holder {
  /** What the engine files its commands under. */
  readonly owner: object;
  /** Told of each command that it has started or adopted. */
  readonly took: (command: Command) => void;
}

/** Which scope started each command that the engine still has. */
export class Roster<Scope extends { command(id: number): Command | undefined }> {
  readonly #scopes = new Map<number, Scope>();
  #pruneAt = 0;

  add({ id }: Command, scope: Scope): void {
    if (!this.#scopes.has(id)) this.#scopes.set(id, scope);
    if (this.#scopes.size > this.#pruneAt) this.#pruneAt = 2 * this.list().length;
  }

  /** Oldest first. Listing drops those that the engine has forgotten. */
  list(): { command: Command; scope: Scope }[] {
    return [...this.#scopes].flatMap(([id, scope]) => {
      const command = scope.command(id);
      if (!command) this.#scopes.delete(id);
      return command ? [{ command, scope }] : [];
    });
  }
}
