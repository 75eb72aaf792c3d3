import { type CommandEvent, readEvents } from '../src/client/events.ts';
import { request } from '../src/client/request.ts';
import type { ConsoleState } from '../src/console/state.ts';

// Not a cookie, which the browser would also send to every other port of this host.
const STORED_KEY = 'longshell-console-key';
const BASE_URL = new URL('console', location.href).href;

/** The page's line to its server. */
export class Session {
  readonly #client: { url: string; token: string };
  /** By handle, the last keys sent. */
  readonly #typing = new Map<number, Promise<unknown>>();

  private constructor(key: string) {
    this.#client = { url: BASE_URL, token: key };
  }

  /** The session that this tab had before a reload. */
  static restore(): Session | undefined {
    const key = sessionStorage.getItem(STORED_KEY);
    return key ? new Session(key) : undefined;
  }

  /** Trades a one-time code, or the API's token, for the console's key. Only that key is kept. */
  static async signIn(token: string): Promise<Session> {
    const response = await request({ url: BASE_URL, token }, '/session', { method: 'POST' });
    const { key } = (await response.json()) as { key: string };
    sessionStorage.setItem(STORED_KEY, key);
    return new Session(key);
  }

  signOut(): void {
    sessionStorage.removeItem(STORED_KEY);
  }

  /** Resolves to `undefined` while nothing differs from the state with this `version`. */
  async state(version: string, signal: AbortSignal): Promise<ConsoleState | undefined> {
    const response = await request(this.#client, `/state?known=${version}`, { signal });
    return response.status === 204 ? undefined : ((await response.json()) as ConsoleState);
  }

  events(id: number, signal: AbortSignal): AsyncIterable<CommandEvent> {
    return readEvents(this.#client, `/commands/${id}/events`, { signal });
  }

  /** Each request waits for the one before, so that keys arrive in the order of their typing. */
  type(id: number, text: string): Promise<unknown> {
    const send = () => this.#post(`/commands/${id}/input`, { text });
    const sent = this.#typing.get(id)?.then(send, send) ?? send();
    this.#typing.set(id, sent);
    return sent;
  }

  stop(id: number): Promise<unknown> {
    return this.#post(`/commands/${id}/kill`, {});
  }

  /** `false` declines any question. */
  answer(id: string, answer: boolean | string): Promise<unknown> {
    return this.#post(`/questions/${id}`, { answer });
  }

  #post(path: string, body: object): Promise<unknown> {
    return request(this.#client, path, { method: 'POST', body });
  }
}
