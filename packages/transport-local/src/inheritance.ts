import { statSync } from 'node:fs';
import type { ChannelRequest } from '@longshell/core';

/** What the programs that a transport starts inherit. */
export interface InheritanceOptions {
  /** The whole environment. Default: this process's, at the time of each open. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Default: this process's, at the time of each open. */
  readonly cwd?: string;
  /** Names of variables that hold secrets, which no child may see. */
  readonly withholdEnv?: () => Iterable<string>;
}

/** A directory and an environment to start a program in. */
export interface Inherited {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Absent when this process's own directory has been removed. */
  readonly cwd: string | undefined;
}

/** Follows this process's directory and environment, where the options don't fix them. */
export class Inheritance {
  readonly #options: InheritanceOptions;
  #lastSeen = '';
  #changes = 0;

  constructor(options: InheritanceOptions) {
    this.#options = options;
  }

  /** Changes whenever what a program would inherit does. It is a count, so that it gives no value away. */
  get context(): string {
    const seen = JSON.stringify(this.#current());
    if (seen !== this.#lastSeen) this.#changes++;
    this.#lastSeen = seen;
    return String(this.#changes);
  }

  /** A command must not run in another directory than was meant, but a kill has to work anywhere. */
  for(purpose: ChannelRequest['purpose']): Inherited {
    return purpose === 'control' ? this.anywhere() : this.#current();
  }

  /** For a program that can do without its directory, should that have been removed. */
  anywhere(): Inherited {
    const inherited = this.#current();
    return isDirectory(inherited.cwd) ? inherited : { ...inherited, cwd: '/' };
  }

  #current(): Inherited {
    const withheld = new Set(Array.from(this.#options.withholdEnv?.() ?? [], foldCase));
    const variables = Object.entries(this.#options.env ?? process.env);
    return {
      env: Object.fromEntries(variables.filter(([name]) => !withheld.has(foldCase(name)))),
      cwd: this.#options.cwd ?? ownDirectory(),
    };
  }
}

/** Whether a program could be started in `path`. */
export function isDirectory(path: string | undefined): boolean {
  try {
    return path !== undefined && statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function foldCase(name: string): string {
  return process.platform === 'win32' ? name.toUpperCase() : name;
}

function ownDirectory(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
