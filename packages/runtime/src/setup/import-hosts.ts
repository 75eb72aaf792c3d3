import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ShellError } from '@longshell/core';
import { stringify } from 'smol-toml';
import type { HostSettings } from '../config/host-settings.ts';
import { absolutePath, locateConfig } from '../config/location.ts';
import { settingsFromFile } from '../config/schema.ts';
import { parseToml, readText } from '../config/toml-file.ts';
import { makeFolders } from '../make-folders.ts';
import { type ForeignHost, readForeignHosts } from './foreign-hosts.ts';

/** Which files `importHosts` reads and writes. */
export interface ImportOptions {
  /** Default: `~/.mcp_ssh_hosts.toml`. */
  readonly from?: string;
  /** Default: the user's config file. It is created if need be. */
  readonly config?: string;
}

/** What became of one host. */
export interface ImportedHost {
  /** Its `user@host` in the file that was read. */
  readonly address: string;
  /** Its name in the config. */
  readonly name: string;
  /** `present`: the config already has it. `name_taken`: other hosts have its names, so it was left out. */
  readonly status: 'added' | 'present' | 'name_taken';
  /** What didn't carry over as it stood. */
  readonly notes: readonly string[];
}

/** What `importHosts` did. */
export interface ImportReport {
  readonly from: string;
  readonly config: string;
  readonly hosts: readonly ImportedHost[];
}

/**
 * Adds the hosts of a `.mcp_ssh_hosts.toml` to the end of a config file, which becomes private to its owner.
 * What the config holds stays as it is, comments included. On any error, nothing is written.
 */
export function importHosts(options: ImportOptions = {}): ImportReport {
  const from = absolutePath(options.from ?? '~/.mcp_ssh_hosts.toml');
  const config = locateConfig(options.config).path;

  const text = readText(config) ?? '';
  const known = new Map(Object.entries(hostsIn(text, config)));
  const tables: string[] = [];
  const hosts = readForeignHosts(from).map((foreign) => {
    const imported = place(foreign, known);
    if (imported.status === 'added') {
      known.set(imported.name, foreign.settings);
      tables.push(
        stringify({ hosts: { [imported.name]: foreign.settings } })
          .replace(/^\[hosts\]\n+/, '')
          .trim(),
      );
    }
    return imported;
  });
  if (tables.length === 0) return { from, config, hosts };

  const addition = `${/[^\n]$/.test(text) ? '\n' : ''}${text && '\n'}${tables.join('\n\n')}\n`;
  const extended = text + (text.includes('\r\n') ? addition.replaceAll('\n', '\r\n') : addition);
  try {
    hostsIn(extended, config);
  } catch {
    throw new ShellError(
      'invalid_config',
      `${config} writes its hosts as one inline table, which can't be added to. Give each a [hosts.NAME] table.`,
    );
  }
  replacePrivately(config, extended);
  return { from, config, hosts };
}

/** Under its alias, or under its `user@host` when another host has that name. */
function place(
  { address, alias, settings, notes }: ForeignHost,
  known: ReadonlyMap<string, HostSettings>,
): ImportedHost {
  const names = alias ? [alias, address] : [address];
  const present = names.find((name) => {
    const { host = name, user, port = 22 } = known.get(name) ?? {};
    return host === settings.host && user === settings.user && port === (settings.port ?? 22);
  });
  if (present) return { address, name: present, status: 'present', notes: [] };
  const name = names.find((name) => !known.has(name));
  if (!name) return { address, name: alias ?? address, status: 'name_taken', notes };
  const renamed = alias && name !== alias ? [`Another host is already named ${alias}.`] : [];
  return { address, name, status: 'added', notes: [...notes, ...renamed] };
}

function replacePrivately(file: string, text: string): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${randomUUID()}`;
  try {
    makeFolders(dirname(target), 0o700);
    writeFileSync(draft, text, { mode: 0o600, flag: 'wx', flush: true });
    renameSync(draft, target);
  } catch (cause) {
    if (existsSync(draft)) rmSync(draft);
    throw new ShellError(
      'invalid_config',
      `${file} can't be written (${ShellError.from(cause).message}). Mend that, or name another config file.`,
      { cause },
    );
  }
}

const hostsIn = (text: string, file: string) =>
  settingsFromFile(parseToml(text, file), file, dirname(file)).hosts ?? {};
