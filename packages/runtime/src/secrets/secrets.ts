import { hostname } from 'node:os';
import { type Person, SecretMask } from '@longshell/core';
import { Caller, type Environment } from '../caller.ts';
import type { Config } from '../config/config.ts';
import { SECRET_KINDS } from '../config/host-settings.ts';

const TOKEN_VARIABLE = 'LONGSHELL_TOKEN';

/** Masking anything shorter would garble output, and so give the secret away. */
const SHORTEST_MASKED = 8;

/** What is derived from the secrets, until one is added. */
interface Derived {
  readonly maskable: readonly string[];
  readonly mask: SecretMask;
  readonly withheld: WeakMap<Environment, readonly string[]>;
}

/** Every secret that an engine has met. It forgets none, since old output may hold one that has left the config. */
export class Secrets {
  readonly #values = new Set<string>();
  readonly #variables = new Set([TOKEN_VARIABLE]);
  readonly #names = new Set<string>();
  readonly #learnt = new WeakMap<Environment, Config>();
  #derived: Derived | undefined;

  /** Asks the current caller's person, and keeps what they type out of sight. */
  readonly person: Person = {
    confirm: async (question, signal) => Caller.current()?.person?.confirm(question, signal),
    askSecret: async (question, signal) =>
      this.add(await Caller.current()?.person?.askSecret(question, signal)),
  };

  /** Masks `value` from now on, and returns it. */
  add(value: string | undefined): string | undefined {
    this.#note(this.#values, value);
    return value;
  }

  /** Says that users or hosts have these names. A secret that equals one is not masked. */
  addNames(...names: (string | undefined)[]): void {
    for (const name of names) this.#note(this.#names, name);
  }

  /** Takes in the literal and `*_env` secrets of every host, so that they are hidden before their first use. */
  learn(config: Config, env: Environment): void {
    if (this.#learnt.get(env) === config) return;
    this.#learnt.set(env, config);
    this.addNames(hostname(), env.USER, env.USERNAME);
    for (const [name, host] of config.hosts) {
      this.addNames(name, host.host, host.user);
      for (const kind of SECRET_KINDS) {
        this.add(host[kind]);
        this.#note(this.#variables, host[`${kind}_env`]);
      }
    }
    for (const name of this.#variables) this.add(readVariable(env, name));
  }

  /** What text views mask. The same array until it changes. */
  maskable(): readonly string[] {
    return this.#derive().maskable;
  }

  mask(text: string): string {
    return this.#derive().mask.apply(text);
  }

  /** The variables of `env` that no child gets: those named for a secret, and any other that holds one. */
  withheldFrom(env: Environment): readonly string[] {
    const { withheld, maskable } = this.#derive();
    let names = withheld.get(env);
    if (!names) {
      const named = new Set(this.#variables.values().map(folded));
      const held = Object.keys(env).filter(
        (name) => named.has(folded(name)) || maskable.includes(env[name] ?? ''),
      );
      names = [...new Set([...this.#variables, ...held])];
      withheld.set(env, names);
    }
    return names;
  }

  /** A copy of `env` that a child may have. */
  withoutSecrets(env: Environment): Environment {
    const withheld = this.withheldFrom(env);
    return Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.includes(name)));
  }

  #note(set: Set<string>, item: string | undefined): void {
    if (!item || set.has(item)) return;
    set.add(item);
    this.#derived = undefined;
  }

  #derive(): Derived {
    if (this.#derived) return this.#derived;
    const maskable = [...this.#values].filter(
      (value) => value.length >= SHORTEST_MASKED && !this.#names.has(value),
    );
    this.#derived = { maskable, mask: new SecretMask(maskable), withheld: new WeakMap() };
    return this.#derived;
  }
}

/** A variable's value, without the line ending that a `.env` file saved on Windows leaves on it. */
export function readVariable(env: Environment, name: string): string | undefined {
  const spelt =
    name in env || process.platform !== 'win32'
      ? name
      : Object.keys(env).find((key) => folded(key) === folded(name));
  return env[spelt ?? name]?.replace(/[\r\n]+$/, '');
}

const folded = (name: string) => (process.platform === 'win32' ? name.toUpperCase() : name);
