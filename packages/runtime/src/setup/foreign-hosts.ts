import { dirname } from 'node:path';
import { ShellError } from '@longshell/core';
import { type HostSettings, LOCAL, nameProblem } from '../config/host-settings.ts';
import { settingsFromFile } from '../config/schema.ts';
import { parseToml, readText } from '../config/toml-file.ts';

/** One table of a `.mcp_ssh_hosts.toml`, in our terms. */
export interface ForeignHost {
  /** Its `user@host`. */
  readonly address: string;
  /** Its alias, where that can be a name of ours. */
  readonly alias: string | undefined;
  readonly settings: HostSettings;
  /** What didn't carry over as it stood. */
  readonly notes: readonly string[];
}

/** Reads a file that has one `["user@host"]` table for each host. */
export function readForeignHosts(file: string): ForeignHost[] {
  const text = readText(file);
  if (text === undefined)
    throw new ShellError('not_found', `${file} does not exist. Name the hosts file to import.`);
  return Object.entries(parseToml(text, file)).map(([key, table]) => {
    const address = key.trim();
    const [, user, host] = /^(.+)@([^@]+)$/.exec(address) ?? [];
    if (!user || !host || typeof table !== 'object' || !table || Array.isArray(table)) {
      throw new ShellError(
        'invalid_config',
        `In ${file}, ${JSON.stringify(key)} is no host. Start each with a line like ["user@host"].`,
      );
    }
    const filled = Object.entries(table as Record<string, unknown>).filter(([, value]) => value !== '');
    const {
      alias,
      port,
      password,
      sudo_password = password,
      keyfile,
      key_passphrase,
      description,
      ...rest
    } = Object.fromEntries(filled);
    const number = typeof port === 'string' && /^\s*\d+\s*$/.test(port) ? Number(port) : port;
    const given = { host, user, port: number, password, sudo_password, keyfile, key_passphrase, description };
    const name = `${user.trim()}@${host.trim()}`;
    const settings = settingsFromFile({ hosts: { [name]: given } }, file, dirname(file)).hosts?.[name] ?? {};

    const wanted = typeof alias === 'string' || typeof alias === 'number' ? String(alias).trim() : undefined;
    const usable = wanted !== undefined && wanted !== LOCAL && !nameProblem(wanted);
    const notes = Object.keys(rest).map(
      (key) => `Its key ${JSON.stringify(key)} means nothing here, and was left out.`,
    );
    if (wanted && !usable) notes.push(`Its alias ${JSON.stringify(wanted)} can't be a name here.`);
    return { address: name, alias: usable ? wanted : undefined, settings, notes };
  });
}
