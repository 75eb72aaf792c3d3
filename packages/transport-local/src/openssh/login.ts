import { type Question, ShellError } from '@longshell/core';
import type { Prompt } from './askpass.ts';
import type { OpenSshTransportOptions } from './options.ts';
import { unknownHostKey } from './refusal.ts';

/** What one login teaches the next. It lives only in memory. */
export interface LoginMemory {
  /** The configured password that the host turned down. More attempts could lock the account. */
  rejectedPassword?: string;
  /** Passwords and passphrases that a person typed for a login that worked, by their prompt. */
  readonly typed: Map<string, string>;
}

// A prompt that a server wrote starts with "(user@host) ", so it can't pass for one of ssh's own.
const HOST_KEY = /^(The authenticity of host|Warning: the \S+ host key for)/;
const PASSPHRASE = /^Enter passphrase for /;
const PASSWORD = /^(\S+@\S+'s password|\(\S+\) Password( for \S+)?): *$/i;

/** Answers the questions of one attempt to log in. Throwing ends the attempt, with nothing more sent. */
export class Login {
  readonly #options: OpenSshTransportOptions;
  readonly #memory: LoginMemory;
  readonly #signal: AbortSignal;
  readonly #typed = new Map<string, string>();
  #passwordSent = false;
  /** The configured password, while it is the last thing that the host was told. */
  #passwordOnTrial: string | undefined;

  constructor(options: OpenSshTransportOptions, memory: LoginMemory, signal: AbortSignal) {
    this.#options = options;
    this.#memory = memory;
    this.#signal = signal;
  }

  /** `fromTarget` is false for a jump host, which must never be given the target's password. */
  async answer({ text, hint }: Prompt, fromTarget: boolean): Promise<string | undefined> {
    const { person, keyPassphrase } = this.#options;
    if (hint === 'none') return undefined;
    if (hint === 'confirm' || HOST_KEY.test(text)) {
      const question = this.#question('host_key', text.replace(/ *\(yes\/no.*\s*$/, '?'));
      if (await person?.confirm(question, this.#signal)) return 'yes';
      if (hint === 'confirm') return undefined;
      throw unknownHostKey(this.#options.name, text);
    }
    // Without an answer, ssh just goes on to its next key.
    if (PASSPHRASE.test(text))
      return (await keyPassphrase?.(this.#signal)) ?? this.#recall('key_passphrase', text);

    const answer = await this.#answerHost(text, fromTarget);
    // Here ssh would send an empty answer, which the host counts as a failed attempt.
    if (answer === undefined) {
      const remedy = 'Configure a key or a password for it, or connect where a person can answer.';
      throw this.#refused(`it asks ${JSON.stringify(text.trim())}, and nobody answered. ${remedy}`);
    }
    return answer;
  }

  succeeded(): void {
    for (const [prompt, secret] of this.#typed) this.#memory.typed.set(prompt, secret);
  }

  /** The host said no. */
  wasRefused(): void {
    this.#memory.rejectedPassword = this.#passwordOnTrial ?? this.#memory.rejectedPassword;
    this.#memory.typed.clear();
  }

  async #answerHost(text: string, fromTarget: boolean): Promise<string | undefined> {
    if (!PASSWORD.test(text)) {
      this.#passwordOnTrial = undefined;
      return this.#options.person?.askSecret(this.#question('login_prompt', text), this.#signal);
    }
    if (!fromTarget) return this.#recall('password', text);

    const rejected =
      'it rejected the password, which is not sent again. Correct it, or restart longshell if the host was at fault.';
    if (this.#passwordSent) throw this.#refused(rejected);
    this.#passwordSent = true;
    const configured = await this.#options.password?.(this.#signal);
    if (configured === undefined) return this.#recall('password', text);
    if (configured === this.#memory.rejectedPassword) throw this.#refused(rejected);
    this.#passwordOnTrial = configured;
    return configured;
  }

  async #recall(topic: Question['topic'], text: string): Promise<string | undefined> {
    const secret =
      this.#memory.typed.get(text) ??
      (await this.#options.person?.askSecret(this.#question(topic, text), this.#signal));
    if (secret !== undefined) this.#typed.set(text, secret);
    return secret;
  }

  #question(topic: Question['topic'], text: string): Question {
    return { topic, host: this.#options.name, text: text.trim() };
  }

  #refused(reason: string): ShellError {
    return new ShellError('login_refused', `Could not log in to ${this.#options.name}: ${reason}`);
  }
}
