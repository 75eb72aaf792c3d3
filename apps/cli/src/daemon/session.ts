import type { Socket } from 'node:net';
import { type Person, type Question, type Scope, ShellError } from '@longshell/runtime';
import { admitting } from '../admitting.ts';
import type {
  ClientMessage,
  Control,
  DaemonMessage,
  Progress,
  Request,
  Surroundings,
} from '../wire/messages.ts';
import { Wire } from '../wire/wire.ts';
import { CallerInput } from './caller-input.ts';
import type { Daemon } from './daemon.ts';

const PROGRESS_INTERVAL_MS = 100;

/** One call, from its request to its reply, as an operation sees it. */
export class Session {
  readonly daemon: Daemon;
  /** The client's stdin, which it reads only once this is iterated. */
  readonly input: CallerInput;
  /** Set it to hear of Ctrl-C, a closed reader and a resized terminal. */
  onControl: (control: Control) => void = () => {};

  readonly #wire: Wire<ClientMessage, DaemonMessage>;
  readonly #gone = new AbortController();
  readonly #answers = new Map<number, (value?: string | boolean) => void>();
  #surroundings: Surroundings | undefined;
  #lastQuestion = 0;

  constructor(
    socket: Socket,
    daemon: Daemon,
    perform: (request: Request, session: Session) => Promise<unknown>,
  ) {
    this.daemon = daemon;
    this.input = new CallerInput((bytes) => void this.#wire.send({ kind: 'want_input', bytes }));
    this.#wire = new Wire(socket, {
      onBytes: (_, bytes) => this.input.push(bytes),
      onMessage: (message) => {
        if (message.kind === 'request') void this.#serve(message, perform);
        else if (message.kind === 'input_end') this.input.end(message.whole);
        else if (message.kind === 'answer') this.#answers.get(message.id)?.(message.value);
        else this.onControl(message);
      },
    });
    socket.on('close', () => {
      this.input.abandon();
      for (const answer of this.#answers.values()) answer();
      this.#gone.abort(new ShellError('cancelled', 'The caller has gone.'));
    });
  }

  /** Aborts once the client has gone, whether it got its reply or not. */
  get signal(): AbortSignal {
    return this.#gone.signal;
  }

  /** The daemon's hosts and handles, with this caller's directory, environment and person, and able to reach `selectors`. */
  scope(selectors: readonly string[] = []): Scope {
    const hosts = admitting(selectors);
    return this.daemon.longshell.scope({
      ...this.#surroundings,
      hosts,
      label: 'CLI',
      person: this.#person,
      shareHandles: true,
    });
  }

  /** Writes to the client's own stream. Awaiting it is the backpressure. */
  write(stream: 'stdout' | 'stderr', bytes: Uint8Array): Promise<void> {
    return this.#wire.sendBytes(stream, bytes);
  }

  notice(text: string): void {
    void this.#wire.send({ kind: 'notice', text });
  }

  /** Tells the client what `progress` gives, several times a second, until the result is disposed of. */
  reportProgress(progress: () => Progress): Disposable {
    let sending = false;
    return setInterval(() => {
      // A client that is not reading needs no queue of these.
      if (sending) return;
      sending = true;
      void this.#wire.send({ kind: 'progress', progress: progress() }).then(() => (sending = false));
    }, PROGRESS_INTERVAL_MS);
  }

  /** The client's terminal, else the console. */
  readonly #person: Person = {
    confirm: async (question, signal) =>
      (await this.#ask<boolean>(question, false, signal)) ??
      this.daemon.console.person.confirm(question, signal),
    askSecret: async (question, signal) =>
      (await this.#ask<string>(question, true, signal)) ??
      this.daemon.console.person.askSecret(question, signal),
  };

  async #ask<Answer>(question: Question, secret: boolean, signal: AbortSignal): Promise<Answer | undefined> {
    if (this.signal.aborted || signal.aborted) return undefined;
    const id = ++this.#lastQuestion;
    const { promise, resolve } = Promise.withResolvers<unknown>();
    const withdraw = () => void this.#wire.send({ kind: 'question_withdrawn', id });
    this.#answers.set(id, resolve);
    signal.addEventListener('abort', withdraw);
    void this.#wire.send({ kind: 'question', id, question, secret });
    const answer = await promise;
    signal.removeEventListener('abort', withdraw);
    this.#answers.delete(id);
    return answer as Answer | undefined;
  }

  async #serve(
    request: Request,
    perform: (request: Request, session: Session) => Promise<unknown>,
  ): Promise<void> {
    const { cwd, env, umask } = request;
    this.#surroundings = { cwd, env, umask };
    await this.#wire.send({ kind: 'accepted' });
    // The client gave up before we got to its request, and takes it that nothing was done.
    if (this.#wire.broken) return;
    try {
      await this.#wire.send({ kind: 'reply', value: await perform(request, this) });
    } catch (cause) {
      const { code, message } = ShellError.from(cause);
      if (code === 'internal') console.error(cause);
      await this.#wire.send({ kind: 'failure', code, message });
    }
  }
}
