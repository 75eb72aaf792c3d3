import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { ShellError } from '@longshell/runtime';
import { privateFolder } from './private-folder.ts';

/** The bundler puts a hash of the whole program here. */
export const BUILD = '__BUILD_ID__';

/** Raise it when builds can no longer read each other's messages, or the operations on handles change shape. */
const PROTOCOL = 1;

/** What macOS allows a socket's path, less its final NUL. */
const LONGEST_SOCKET_PATH = 103;

/**
 * Where this build's daemon for a config file is found. The home folder counts too, since the ssh config is in it.
 * Throws unless the folder is private.
 */
export function daemonAddress(configPath: string): string {
  const family = fingerprint([PROTOCOL, homedir(), configPath].join('\0'));
  const address = join(privateFolder(), `${family}-${BUILD}.sock`);
  if (process.platform === 'win32' || Buffer.byteLength(address) <= LONGEST_SOCKET_PATH) return address;
  throw new ShellError(
    'invalid_config',
    `${dirname(address)} is too long a path for a socket. Set LONGSHELL_RUNTIME_DIR to a shorter one.`,
  );
}

/** `address`, then the addresses of other builds' daemons for the same config, which may still hold commands. */
export function withOtherBuilds(address: string): string[] {
  const [family] = basename(address).split('-');
  const found = readdirSync(dirname(address))
    .filter((name) => name.startsWith(`${family}-`) && name.endsWith('.sock'))
    .map((name) => join(dirname(address), name));
  return [...new Set([address, ...found])];
}

/** A file that belongs to the daemon at `address`. */
export const besideAddress = (address: string, ending: 'log' | 'new') => address.replace(/sock$/, ending);

/** FNV-1a, 64 bits. Loading node:crypto would take a tenth of a warm call's time. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}
