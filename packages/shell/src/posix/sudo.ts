import { type ChannelRequest, ShellError, type SudoAccess, unlessAborted } from '@longshell/core';
import type { DialectOptions } from '../dialect-options.ts';

/** Failed attempts can lock an account, so a refused password is not offered again for this long. */
const REFUSAL_MEMORY_MS = 5 * 60_000;

type Purpose = ChannelRequest['purpose'];

/** The sudo password of one host: where it comes from, and what sudo made of it. */
export class Sudo {
  readonly #options: DialectOptions;
  /** Set while the last attempt worked. */
  #proven: { readonly password: string | undefined } | undefined;
  #refusal: { readonly password: string; readonly untilMs: number; readonly error: ShellError } | undefined;
  #prompted = false;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: DialectOptions) {
    this.#options = options;
  }

  /** Until sudo is known to work, attempts go one at a time: a wrong password then costs one, not one per caller. */
  async inTurn<T>(attempt: () => Promise<T>, purpose: Purpose, signal: AbortSignal): Promise<T> {
    if (this.#proven) return attempt();
    if (purpose === 'spare') throw this.#unavailable('has not accepted a password yet.');
    const previous = this.#turn;
    const turn = Promise.withResolvers<void>();
    this.#turn = Promise.all([previous, turn.promise]);
    try {
      await unlessAborted(previous, signal);
      if (this.#proven) turn.resolve();
      await this.#rejectKnownRefusal(signal);
      return await attempt();
    } finally {
      turn.resolve();
    }
  }

  /** Tries sudo afresh, even with a password that it refused before. */
  async check(attempt: () => Promise<unknown>): Promise<SudoAccess> {
    this.#refusal = undefined;
    this.#prompted = false;
    try {
      await attempt();
      return { available: true, passwordless: !this.#prompted, requiresPassword: this.#prompted };
    } catch (cause) {
      const { code, message } = ShellError.from(cause);
      if (code !== 'sudo_required') throw cause;
      return { available: false, passwordless: false, requiresPassword: this.#prompted, reason: message };
    }
  }

  /** Called only when sudo has prompted. Sent unasked, a password would reach the command. */
  async password(purpose: Purpose, signal: AbortSignal): Promise<string> {
    const { name, sudoPassword, person } = this.#options;
    this.#prompted = true;
    const question = { topic: 'sudo_password', host: name, text: `sudo password on ${name}` } as const;
    const password =
      purpose === 'spare'
        ? this.#proven?.password
        : ((await sudoPassword?.(signal)) ??
          this.#proven?.password ??
          (await person?.askSecret(question, signal)));
    if (password !== undefined && !/[\r\n]/.test(password)) return password;
    this.#proven = undefined;
    throw this.#unavailable(
      password === undefined
        ? `needs a password, and none is configured. Set sudo_password_env or sudo_password_command under [hosts.${name}].`
        : 'takes a password of one line, and the configured one has a line break. Remove it.',
    );
  }

  accepted(password: string | undefined): void {
    this.#proven = { password };
    this.#refusal = undefined;
  }

  refused(password: string | undefined, promptedAgain: boolean, said: string): ShellError {
    const error = this.#unavailable(
      promptedAgain
        ? "refused the password as wrong. Correct the host's sudo password; it was tried once."
        : `does not let this account run a shell as root. ${said} Ask an administrator for the right, or run without sudo.`,
    );
    this.#proven = undefined;
    if (password !== undefined)
      this.#refusal = { password, error, untilMs: this.#options.clock.now() + REFUSAL_MEMORY_MS };
    return error;
  }

  missing(): ShellError {
    return this.#unavailable('is not installed. Install it, or log in as root.');
  }

  async #rejectKnownRefusal(signal: AbortSignal): Promise<void> {
    const { clock, sudoPassword } = this.#options;
    const refusal = this.#refusal;
    if (refusal && clock.now() < refusal.untilMs && (await sudoPassword?.(signal)) === refusal.password)
      throw refusal.error;
  }

  #unavailable(why: string): ShellError {
    return new ShellError('sudo_required', `sudo on ${this.#options.name} ${why}`);
  }
}
