import type { Command } from '@longshell/core';
import { Caller, type CallerOptions } from './caller.ts';
import { ConfigSource } from './config/config.ts';
import type { HostSettings } from './config/host-settings.ts';
import type { Limits } from './config/limits.ts';
import { locateConfig } from './config/location.ts';
import { settingsFromOptions } from './config/schema.ts';
import { HostAccess } from './hosts/host-access.ts';
import { Reach } from './hosts/reach.ts';
import { Roster } from './run/roster.ts';
import { Scope } from './scope.ts';
import { Services } from './services.ts';

/** What `createLongshell` takes. Each setting wins over the config file's. */
export interface LongshellOptions extends CallerOptions {
  /** By name. `local` is always there, and needs no entry. */
  readonly hosts?: Readonly<Record<string, HostSettings>>;
  /**
   * A config file to read, and to read again when it changes; `true` for the user's own, if they have one.
   * Either brings `~/.ssh/config` with it. Default: neither is read.
   */
  readonly config?: string | boolean;
  /** An ssh config, whose aliases become hosts, or `none`. */
  readonly sshConfig?: string;
  /** A file that gets a JSON line before and after each action. */
  readonly auditLog?: string;
  /** The folder that holds the local side of transfers for scopes without `local`. */
  readonly transferRoot?: string;
  readonly limits?: Partial<Limits>;
}

/**
 * An engine that runs commands here and on other hosts. It dials nothing until it is used, and installs no
 * signal handlers. Bad options throw here; a bad config file throws from each call that needs it, until mended.
 *
 * @example
 * await using shell = createLongshell({ hosts: { prod: { host: '10.0.0.5', user: 'deploy' } } });
 * const { stdout } = await shell.run('uptime', { host: 'prod' });
 */
export function createLongshell(options: LongshellOptions = {}): Longshell {
  const { config, person, env, cwd, umask, ...settings } = options;
  const location = config ? locateConfig(config === true ? undefined : config, env) : undefined;
  const services = new Services(new ConfigSource(settingsFromOptions(settings), location));
  return new Longshell(services, new Caller({ person, env, cwd, umask }));
}

/** An engine, and the scope that may use all of its hosts. */
export class Longshell extends Scope implements AsyncDisposable {
  readonly #services: Services;
  readonly #roster: Roster<Scope>;

  /** It comes from `createLongshell`. */
  constructor(services: Services, caller: Caller) {
    const roster = new Roster<Scope>();
    super(new HostAccess(services, caller, new Reach()), roster);
    this.#services = services;
    this.#roster = roster;
  }

  /** The commands of all scopes, oldest first, each with the scope that started it. For whoever oversees the engine. */
  commands(): { command: Command; scope: Scope }[] {
    return this.#roster.list();
  }

  /** Masks a secret of your own, such as an API token, and withholds any variable that holds it from children. */
  addSecret(secret: string): void {
    this.#services.secrets.add(secret);
  }

  /** Ends local and `pty` commands, and closes every link. Remote commands go on under their deadline, as do tasks. */
  close(): Promise<void> {
    return this.#services.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
