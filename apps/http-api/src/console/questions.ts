import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { type Person, type Question, ShellError } from '@longshell/runtime';
import type { OpenQuestion } from './state.ts';

/** A browser may wake a tab in the background only once a minute. */
const GONE_AFTER_MS = 75_000;

type Answer = boolean | string | undefined;

/** The person at the console. While no page is open there is nobody to ask, and every answer is `undefined`. */
export class Questions implements Person {
  readonly #open = new Map<string, { question: OpenQuestion; resolve: (answer: Answer) => void }>();
  /** Set while a page is open. */
  #presence: NodeJS.Timeout | undefined;

  /** Whether a page is open. */
  get watched(): boolean {
    return this.#presence !== undefined;
  }

  async confirm(question: Question, signal: AbortSignal): Promise<boolean | undefined> {
    const answer = await this.#ask(question, false, signal);
    return typeof answer === 'boolean' ? answer : undefined;
  }

  async askSecret(question: Question, signal: AbortSignal): Promise<string | undefined> {
    const answer = await this.#ask(question, true, signal);
    return typeof answer === 'string' ? answer : undefined;
  }

  /** The open questions, for a page to show. Looking is what makes a page count as open. */
  look(): OpenQuestion[] {
    this.#presence ??= setTimeout(() => this.leave(), GONE_AFTER_MS).unref();
    this.#presence.refresh();
    return [...this.#open.values()].map(({ question }) => question);
  }

  /** `false` declines any question. */
  answer(id: string, answer: unknown): void {
    const open = this.#open.get(id);
    if (!open) throw new ShellError('not_found', 'This question has been answered or withdrawn.');
    const { secret } = open.question;
    if (answer === false || (secret ? typeof answer === 'string' : answer === true)) {
      return open.resolve(answer as Answer);
    }
    throw new ShellError(
      'invalid_argument',
      `The answer to this question is ${secret ? 'text' : 'true'} or false.`,
    );
  }

  /** Nobody is there any more, so no question is left to wait. */
  leave(): void {
    clearTimeout(this.#presence);
    this.#presence = undefined;
    for (const { resolve } of this.#open.values()) resolve(undefined);
  }

  async #ask({ topic, host, text }: Question, secret: boolean, signal: AbortSignal): Promise<Answer> {
    if (!this.watched || signal.aborted) return undefined;
    const id = randomUUID();
    const { promise, resolve } = Promise.withResolvers<Answer>();
    using _ = addAbortListener(signal, () => resolve(undefined));
    this.#open.set(id, { question: { id, topic, host, text, secret }, resolve });
    return await promise.finally(() => this.#open.delete(id));
  }
}
