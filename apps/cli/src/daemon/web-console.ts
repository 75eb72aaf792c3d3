import type { ConsoleServer } from '@longshell/http-api';
import { type Longshell, type Person, ShellError } from '@longshell/runtime';

/** The daemon's console. No port is open until someone asks for it. */
export class WebConsole {
  readonly #longshell: Longshell;
  #starting: Promise<ConsoleServer> | undefined;
  #served: ConsoleServer | undefined;

  /** Whoever has a page open. */
  readonly person: Person = {
    confirm: async (question, signal) => this.#served?.person.confirm(question, signal),
    askSecret: async (question, signal) => this.#served?.person.askSecret(question, signal),
  };

  constructor(longshell: Longshell) {
    this.#longshell = longshell;
  }

  /** Whether a page is open. */
  get watched(): boolean {
    return this.#served?.watched ?? false;
  }

  /** A link that signs in once. */
  async signInUrl(port: number | undefined): Promise<string> {
    this.#starting ??= import('../http.ts').then(({ serveConsole }) =>
      serveConsole(this.#longshell, { port }),
    );
    this.#served = await this.#starting.catch((error: unknown) => {
      this.#starting = undefined;
      throw error;
    });
    const { url } = this.#served;
    if (!port || Number(new URL(url).port) === port) return this.#served.signInUrl();
    throw new ShellError(
      'conflict',
      `The console is already at ${url}. Leave --port out, or run \`longshell daemon stop\` first.`,
    );
  }

  async close(): Promise<void> {
    await this.#served?.close();
  }
}
