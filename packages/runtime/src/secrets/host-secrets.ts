import { type SecretSource, ShellError, unlessAborted } from '@longshell/core';
import { Caller } from '../caller.ts';
import type { SecretKind } from '../config/host-settings.ts';
import type { Host } from '../hosts/host.ts';
import { readVariable, type Secrets } from './secrets.ts';

/** Long enough for a person to unlock a password manager. */
const COMMAND_TIMEOUT_MS = 120_000;

/** Fetches one host's secrets, each when it is first needed. */
export class HostSecrets {
  readonly #host: Host;
  readonly #caller: Caller;
  readonly #secrets: Secrets;
  readonly #closing: AbortSignal;
  /** By argv, so that one command that gives two secrets asks its person once. */
  readonly #printed = new Map<string, Promise<string>>();

  constructor(host: Host, caller: Caller, secrets: Secrets, closing: AbortSignal) {
    this.#host = host;
    this.#caller = caller;
    this.#secrets = secrets;
    this.#closing = closing;
  }

  /** Absent when the host has no such secret. */
  source(kind: SecretKind): SecretSource | undefined {
    const {
      [kind]: literal,
      [`${kind}_env` as const]: variable,
      [`${kind}_command` as const]: argv,
    } = this.#host.settings;
    if (argv) return (signal) => unlessAborted(this.#fromCommand(kind, argv), signal);
    if (variable) return async () => this.#secrets.add(this.#fromVariable(kind, variable));
    return literal === undefined ? undefined : async () => literal;
  }

  /** Has commands run again at the next need, because a secret was refused and may have been changed since. */
  forget(): void {
    this.#printed.clear();
  }

  #fromVariable(kind: SecretKind, variable: string): string {
    const value = readVariable(this.#caller.variables, variable);
    if (value) return value;
    throw this.#missing(kind, `the variable ${variable}, which is not set. Set it where longshell starts`);
  }

  #fromCommand(kind: SecretKind, argv: readonly string[]): Promise<string> {
    const key = argv.join('\0');
    const printed = this.#printed.get(key) ?? this.#run(kind, argv);
    this.#printed.set(key, printed);
    printed.catch(() => this.#printed.delete(key));
    return printed;
  }

  async #run(kind: SecretKind, [program = '', ...words]: readonly string[]): Promise<string> {
    const { cwd, variables } = Caller.current() ?? this.#caller;
    const { execa } = await import('execa');
    const { stdout, failed, exitCode, timedOut, code } = await execa(program, words, {
      cwd,
      env: this.#secrets.withoutSecrets(variables),
      extendEnv: false,
      stdio: ['ignore', 'pipe', 'ignore'],
      maxBuffer: 65_536,
      timeout: COMMAND_TIMEOUT_MS,
      cancelSignal: this.#closing,
      // Its clean-up would install signal handlers.
      cleanup: false,
      reject: false,
    });
    const [secret] = failed ? [] : stdout.split(/\r?\n/, 1);
    if (secret) {
      this.#secrets.add(secret);
      return secret;
    }
    // Neither its arguments nor what it printed are shown: either may hold the secret.
    const ending =
      exitCode === undefined ? `could not run (${code ?? 'stopped'})` : `exited with ${exitCode}`;
    const fault = timedOut ? 'did not finish in time' : failed ? ending : 'printed nothing';
    throw this.#missing(kind, `${program}, which ${fault}. Run its ${kind}_command yourself to see why`);
  }

  #missing(kind: SecretKind, origin: string): ShellError {
    const code = kind === 'sudo_password' ? 'sudo_required' : 'invalid_config';
    return new ShellError(code, `The ${kind} of ${this.#host.name} comes from ${origin}.`);
  }
}
