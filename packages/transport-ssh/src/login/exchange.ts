import type { Connection } from '../dial/connection.ts';
import { internalsOf, type Protocol } from '../dial/ssh2-internals.ts';
import { keyTypeOf } from '../keys/wire.ts';

/** The host's answer to one request of RFC 4252 or RFC 4256. */
export type Reply =
  | { readonly kind: 'success' | 'key_would_do' | 'password_expired' }
  /** `partial`: this step passed, and the host wants another. */
  | { readonly kind: 'failure'; readonly methods: string[]; readonly partial: boolean }
  | { readonly kind: 'questions'; readonly preamble: string; readonly prompts: string[] };

/** The requests of a login, one at a time, each resolving to its reply. */
export class LoginExchange {
  readonly #connection: Connection;
  readonly #user: string;
  readonly #protocol: Protocol;
  #serviceAccepted = false;
  #signatureAlgorithms: string[] | undefined;
  #onService = () => {};
  #onReply: (reply: Reply) => void = () => {};

  /** Must be made before the key exchange ends, since the host's first messages follow it at once. */
  constructor(connection: Connection, user: string) {
    this.#connection = connection;
    this.#user = user;
    this.#protocol = internalsOf(connection.client)._protocol;
    const handlers = this.#protocol._handlers;
    handlers.SERVICE_ACCEPT = () => {
      this.#serviceAccepted = true;
      connection.acknowledge();
      this.#onService();
    };
    handlers.EXT_INFO = (_, extensions) => {
      this.#signatureAlgorithms ??= extensions.find(({ name }) => name === 'server-sig-algs')?.algs;
    };
    handlers.USERAUTH_SUCCESS = () => this.#onReply({ kind: 'success' });
    handlers.USERAUTH_PK_OK = () => this.#onReply({ kind: 'key_would_do' });
    handlers.USERAUTH_PASSWD_CHANGEREQ = () => this.#onReply({ kind: 'password_expired' });
    handlers.USERAUTH_FAILURE = (_, methods, partial) => this.#onReply({ kind: 'failure', methods, partial });
    handlers.USERAUTH_INFO_REQUEST = (_, title, instructions, prompts = []) => {
      const preamble = `${title}\n${instructions}`.trim();
      this.#onReply({ kind: 'questions', preamble, prompts: prompts.map(({ prompt }) => prompt) });
    };
  }

  none(): Promise<Reply> {
    return this.#send(() => this.#protocol.authNone(this.#user));
  }

  password(password: string): Promise<Reply> {
    return this.#send(() => this.#protocol.authPassword(this.#user, password));
  }

  startQuestions(): Promise<Reply> {
    return this.#send(() => this.#protocol.authKeyboard(this.#user));
  }

  answer(answers: string[]): Promise<Reply> {
    return this.#send(() => this.#protocol.authInfoRes(answers));
  }

  async askAboutKey(publicKey: Buffer): Promise<Reply> {
    const algorithm = await this.#algorithmFor(publicKey);
    return this.#send(() => this.#protocol.authPK(this.#user, publicKey, algorithm));
  }

  /** Resolves to `undefined`, with nothing sent, when `sign` gives no signature. */
  async proveKey(
    publicKey: Buffer,
    sign: (algorithm: string, data: Buffer) => Promise<Buffer | undefined> | Buffer,
  ): Promise<Reply | undefined> {
    const algorithm = await this.#algorithmFor(publicKey);
    const [data, send] = await this.#connection.request<[Buffer, (signature: Buffer) => void]>((resolve) => {
      this.#protocol.authPK(this.#user, publicKey, algorithm, (...toSign) => resolve(toSign));
    });
    const signature = await sign(algorithm, data);
    return signature && this.#send(() => send(signature));
  }

  async #send(request: () => void): Promise<Reply> {
    // These two are known to take a request right behind the one for the service, which saves a round trip.
    if (!/^(OpenSSH|dropbear)/.test(this.#connection.software ?? '')) await this.#service();
    return this.#connection.expect((resolve) => {
      this.#onReply = resolve;
      request();
    });
  }

  async #service(): Promise<void> {
    if (!this.#serviceAccepted) await this.#connection.expect<void>((resolve) => (this.#onService = resolve));
  }

  async #algorithmFor(publicKey: Buffer): Promise<string> {
    const type = keyTypeOf(publicKey);
    if (type !== 'ssh-rsa') return type;
    // A host that lists its algorithms does so before it accepts the service (RFC 8308).
    if (!this.#signatureAlgorithms) await this.#service();
    return ['rsa-sha2-512', 'rsa-sha2-256'].find((name) => this.#signatureAlgorithms?.includes(name)) ?? type;
  }
}
