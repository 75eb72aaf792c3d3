import { AsyncLocalStorage } from 'node:async_hooks';
import { hash } from 'node:crypto';
import { resolve } from 'node:path';
import { type Person, ShellError } from '@longshell/core';

/** Environment variables, as in `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** Who is calling, and from where. What is left out is inherited, in the end from this process. */
export interface CallerOptions {
  /** Who answers questions: approval, an unknown host key, a password. Without one, the answer is no. */
  readonly person?: Person;
  /** The whole environment of local commands and `via` programs. It also gives `*_env` secrets and the ssh-agent. */
  readonly env?: Environment;
  /** Where local commands and `via` programs start. */
  readonly cwd?: string;
  /** The umask of local commands. */
  readonly umask?: number;
}

const calling = new AsyncLocalStorage<{ caller: Caller; signal?: AbortSignal }>();

/** The one on whose behalf work is done. */
export class Caller implements CallerOptions {
  readonly person?: Person;
  readonly env?: Environment;
  readonly cwd?: string;
  readonly umask?: number;
  #surroundings: string | undefined;

  constructor({ person, env, cwd, umask }: CallerOptions, parent?: Caller) {
    if (umask !== undefined && (umask & 0o777) !== umask) {
      throw new ShellError('invalid_argument', `umask is ${umask}. Give a number from 0 to 0o777.`);
    }
    this.person = person ?? parent?.person;
    this.env = env ? { ...env } : parent?.env;
    this.cwd = cwd === undefined ? parent?.cwd : resolve(parent?.cwd ?? '', cwd);
    this.umask = umask ?? parent?.umask;
  }

  /** The caller whose call led here, however many shared connections and callbacks lie between. */
  static current(): Caller | undefined {
    return calling.getStore()?.caller;
  }

  /** What cancels the call that led here. */
  static currentSignal(): AbortSignal | undefined {
    return calling.getStore()?.signal;
  }

  get variables(): Environment {
    return this.env ?? process.env;
  }

  /** Equal for two callers exactly when their children would start alike. */
  get surroundings(): string {
    const { cwd, umask, env } = this;
    this.#surroundings ??= hash(
      'sha256',
      JSON.stringify([
        cwd,
        umask,
        env &&
          Object.keys(env)
            .sort()
            .map((name) => [name, env[name]]),
      ]),
    );
    return this.#surroundings;
  }

  /** Makes this the current caller of `work` and of all that it starts. */
  act<T>(work: () => T, signal?: AbortSignal): T {
    return calling.run({ caller: this, signal }, work);
  }
}
