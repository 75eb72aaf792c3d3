import { dirname } from 'node:path';
import { ShellError } from '@longshell/core';
import { FileCache } from './file-cache.ts';
import { type HostSettings, SECRET_KINDS } from './host-settings.ts';
import { type Limits, STANDARD_LIMITS } from './limits.ts';
import { type ConfigLocation, usualSshConfig } from './location.ts';
import { assertPrivate } from './privacy.ts';
import { type Settings, settingsFromFile } from './schema.ts';
import { parseToml, readText } from './toml-file.ts';

/** The settings in force at one moment. An edit makes a new object. */
export interface Config {
  readonly hosts: ReadonlyMap<string, HostSettings>;
  readonly sshConfig?: string;
  readonly auditLog?: string;
  readonly transferRoot?: string;
  readonly limits: Limits;
}

/** A program's settings over those of a config file, which is read again when it changes. */
export class ConfigSource {
  readonly location: ConfigLocation | undefined;
  readonly #cache: FileCache<Config>;
  #lastGood: Config;

  constructor(given: Settings, location?: ConfigLocation) {
    this.location = location;
    this.#lastGood = merge({}, given);
    this.#cache = new FileCache((dependOn) => {
      if (!location) return this.#lastGood;
      dependOn(location.path);
      const settings = readSettings(location);
      this.#lastGood = merge({ ...settings, sshConfig: settings.sshConfig ?? usualSshConfig() }, given);
      return this.#lastGood;
    });
  }

  /** Throws while the file is bad. For whatever starts something new. */
  current(): Config {
    return this.#cache.get();
  }

  /** Never throws: while the file is bad, what it last said. For looking after what already runs. */
  latest(): Config {
    try {
      return this.current();
    } catch {
      return this.#lastGood;
    }
  }
}

function readSettings({ path, named }: ConfigLocation): Settings {
  const text = readText(path);
  if (text === undefined) {
    if (!named) return {};
    throw new ShellError(
      'invalid_config',
      `The config file ${path} does not exist. Create it, or name another.`,
    );
  }
  const settings = settingsFromFile(parseToml(text, path), path, dirname(path));
  if (Object.values(settings.hosts ?? {}).some((host) => SECRET_KINDS.some((kind) => host[kind])))
    assertPrivate(path);
  return settings;
}

function merge(file: Settings, given: Settings): Config {
  const limits = [file, given].flatMap((settings) => Object.entries(settings.limits ?? {}));
  return {
    hosts: new Map(Object.entries({ ...file.hosts, ...given.hosts })),
    sshConfig: (given.sshConfig ?? file.sshConfig) || undefined,
    auditLog: given.auditLog ?? file.auditLog,
    transferRoot: given.transferRoot ?? file.transferRoot,
    limits: { ...STANDARD_LIMITS, ...Object.fromEntries(limits.filter(([, value]) => value !== undefined)) },
  };
}
