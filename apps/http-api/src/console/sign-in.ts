import { LRUCache } from 'lru-cache';
import { newSecret, sameSecret } from '../guards/bearer.ts';

const CODE_LIFE_MS = 10 * 60_000;
const MAX_CODES = 100;

/** Who may use the console. A page trades a one-time code, or the API's token, for a key that opens nothing else. */
export class SignIn {
  /** It lasts as long as this process. */
  readonly key = newSecret();
  readonly #codes = new LRUCache<string, true>({ max: MAX_CODES, ttl: CODE_LIFE_MS });

  /** A link that works once. Its code is in the fragment, which browsers keep to themselves. */
  link(serverUrl: string): string {
    const code = newSecret();
    this.#codes.set(code, true);
    return `${serverUrl}/#code=${code}`;
  }

  /** Whether this is a code that still works, which uses it up. */
  redeem(given: string): boolean {
    const code = this.#codes.keys().find((code) => sameSecret(code, given));
    return code !== undefined && this.#codes.delete(code);
  }
}
