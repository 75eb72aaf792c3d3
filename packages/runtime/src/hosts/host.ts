import { ShellError } from '@longshell/core';
import { type HostSettings, LOCAL } from '../config/host-settings.ts';

/** A name, and what it stood for when it was looked up. */
export interface Host {
  readonly name: string;
  /** Where the name comes from. */
  readonly source: 'local' | 'config' | 'ssh_config' | 'address';
  readonly settings: HostSettings;
}

/** How a host is reached. */
export function kindOf({ name, settings }: Host): 'local' | 'ssh' | 'via' | 'custom' {
  if (name === LOCAL) return 'local';
  if (settings.transport) return 'custom';
  return settings.via ? 'via' : 'ssh';
}

/** Whether its channels are children of ours, which start in the caller's directory and environment. */
export const inheritsFromCaller = ({ name, settings }: Host) => name === LOCAL || settings.via !== undefined;

// Nothing here can pass for an option of ssh's, or mean something to the shell that runs a ProxyCommand.
const ADDRESS =
  /^(?<user>\w[\w.@+-]*)@(?:\[(?<bracketed>[\w:.%]+)\]|(?<name>\w[\w.-]*)|(?<bare>[\da-f]*:[\da-f]*:[\da-f:.]*$))(?::(?<port>\d+))?$/i;

/** Reads `user@address[:port]`. An IPv6 address goes in brackets when a port follows. */
export function parseAddress(text: string): HostSettings {
  const { user, bracketed, name, bare, port } = ADDRESS.exec(text)?.groups ?? {};
  if (!user || (port !== undefined && (Number(port) < 1 || Number(port) > 65_535))) {
    throw new ShellError(
      'invalid_argument',
      `${JSON.stringify(text)} is not an address. Write user@address or user@address:port.`,
    );
  }
  return { user, host: bracketed ?? name ?? bare, port: port === undefined ? undefined : Number(port) };
}
