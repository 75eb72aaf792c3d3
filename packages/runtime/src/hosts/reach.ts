import { ShellError } from '@longshell/core';
import { listSshAliases } from '@longshell/transport-ssh';
import type { Config } from '../config/config.ts';
import { LOCAL } from '../config/host-settings.ts';
import { type Host, parseAddress } from './host.ts';
import { patternOf } from './selector.ts';

const MOST_NAMES_SHOWN = 20;

/** The hosts that one caller may use. Every name that a caller gives is looked up here, and nowhere else. */
export class Reach {
  /** Whether this machine is among them, which no edit to a config changes. */
  readonly includesLocal: boolean;
  readonly #parent: Reach | undefined;
  readonly #selectors: readonly string[];
  readonly #names: ReadonlySet<string>;
  readonly #patterns: readonly ((host: Host) => boolean)[];

  /** Without arguments, every host that has a name. With them, what `selectors` pick from `parent`. */
  constructor(parent?: Reach, selectors: readonly string[] = []) {
    this.#parent = parent;
    this.#selectors = selectors.map((selector) => selector.trim());
    this.#names = new Set(this.#selectors.filter((selector) => !patternOf(selector)));
    this.#patterns = this.#selectors.flatMap((selector) => patternOf(selector) ?? []);
    this.includesLocal = !parent || (parent.includesLocal && this.#names.has(LOCAL));
  }

  get restricted(): boolean {
    return this.#parent !== undefined;
  }

  /** Whether a name passes the restriction. It reads no file. */
  admits(config: Config, name: string): boolean {
    if (!this.#parent) return true;
    if (!this.#parent.admits(config, name)) return false;
    if (this.#names.has(name)) return true;
    const host = configured(config, name);
    return host !== undefined && this.#patterns.some((matches) => matches(host));
  }

  find(config: Config, name: string): Host {
    const host = this.#lookUp(config, name);
    if (host) return host;
    const quoted = JSON.stringify(name.slice(0, 200));
    if (!this.admits(config, name)) throw this.unknown(config, `${quoted} is not a host that you may use.`);
    const cause = name.includes('@')
      ? `${quoted} is an address, and a call can only name a host.`
      : `No host is named ${quoted}.`;
    throw this.unknown(config, `${cause} Add it to longshell's config file or to the ssh config.`);
  }

  /** Throws when the restriction names something that doesn't exist. */
  all(config: Config): Host[] {
    if (!this.#parent) return this.#existing(config);
    return this.#selectors.length === 0 ? [] : this.select(config, this.#selectors);
  }

  /** The hosts that names, `@groups` and globs pick, each once. One selector that picks nothing fails them all. */
  select(config: Config, selectors: readonly string[]): Host[] {
    if (selectors.length === 0)
      throw new ShellError('invalid_argument', 'No host was named. Give names, @groups or globs.');
    const picked = [...new Set(selectors.map((selector) => selector.trim()))].flatMap((selector) => {
      const matches = patternOf(selector);
      if (!matches) return [this.find(config, selector)];
      const hosts = [...config.hosts.keys()]
        .flatMap((name) => configured(config, name) ?? [])
        .filter((host) => matches(host) && this.admits(config, host.name));
      if (hosts.length > 0) return hosts;
      throw this.unknown(
        config,
        `${JSON.stringify(selector)} matches no host. Groups and globs match only hosts in the config file.`,
      );
    });
    return [...new Map(picked.map((host) => [host.name, host])).values()];
  }

  /** The error for a call that names no host within reach. It lists those that are, and no others. */
  unknown(config: Config, cause: string): ShellError {
    const names = this.#existing(config).map(({ name }) => name);
    const more = names.length > MOST_NAMES_SHOWN ? ` and ${names.length - MOST_NAMES_SHOWN} more` : '';
    return new ShellError(
      'unknown_host',
      `${cause} Hosts: ${names.slice(0, MOST_NAMES_SHOWN).join(', ') || 'none'}${more}.`,
    );
  }

  #lookUp(config: Config, name: string, aliases?: readonly string[]): Host | undefined {
    if (!this.admits(config, name)) return undefined;
    const host = configured(config, name);
    if (host) return host;
    if ((aliases ?? aliasesOf(config)).includes(name)) return { name, source: 'ssh_config', settings: {} };
    // Only whoever sets a restriction can bring in an address: a name that passes one was written in it.
    return this.restricted && name.includes('@')
      ? { name, source: 'address', settings: parseAddress(name) }
      : undefined;
  }

  #existing(config: Config): Host[] {
    const aliases = aliasesOf(config);
    const names = new Set([LOCAL, ...config.hosts.keys(), ...aliases, ...this.#names]);
    return [...names].flatMap((name) => this.#lookUp(config, name, aliases) ?? []);
  }
}

function configured({ hosts }: Config, name: string): Host | undefined {
  const settings = hosts.get(name);
  if (name === LOCAL) return { name, source: 'local', settings: settings ?? {} };
  if (!settings) return undefined;
  const namedByAddress = name.includes('@') && !(settings.host ?? settings.via ?? settings.transport);
  return {
    name,
    source: 'config',
    settings: namedByAddress ? { ...parseAddress(name), ...settings } : settings,
  };
}

const aliasesOf = ({ sshConfig }: Config) => (sshConfig ? listSshAliases(sshConfig) : []);
