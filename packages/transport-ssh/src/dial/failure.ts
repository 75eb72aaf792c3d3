import { ShellError } from '@longshell/core';
import type { SshSettings } from '../config/settings.ts';

const REMEDIES: [cause: RegExp, remedy: string][] = [
  [/ProxyCommand/, 'Check the ProxyCommand in the ssh config.'],
  [/jump host/, 'Check the address as the jump host sees it, and that the jump host allows TCP forwarding.'],
  [/ENOTFOUND|EAI_AGAIN/, 'Check the spelling of its address, and your DNS or VPN.'],
  [/ECONNREFUSED/, 'Check the port, and that sshd is running there.'],
  [/no matching/, 'Allow one of its algorithms in the ssh config, or set client = "openssh".'],
  [
    /before handshake|ECONNRESET|EPIPE/,
    'Check that this port is SSH, and that the host is not overloaded or blocking us.',
  ],
];
const USUAL_REMEDY = 'Check that the host is up, and its address, port and firewall.';

/** Words a failed dial for the user. A `ShellError` has been worded already. */
export function explainDialFailure(error: unknown, subject: string, settings: SshSettings): ShellError {
  if (error instanceof ShellError) return error;
  // A name with several addresses fails once for each.
  const failures: unknown[] = error instanceof AggregateError ? error.errors : [error];
  const cause = failures
    .map((failure) => (failure instanceof Error ? failure.message : String(failure)))
    .join('; ');
  const remedy = REMEDIES.find(([pattern]) => pattern.test(cause))?.[1] ?? USUAL_REMEDY;
  const message = `${subject} can't be reached at ${settings.hostName} port ${settings.port}: ${cause}. ${remedy}`;
  return new ShellError('unreachable', asOneLine(message), { cause: error });
}

/** For a message that quotes a host or a proxy, whose words must not steer a terminal. */
export function asOneLine(message: string): string {
  return message.replace(/\p{Cc}+/gu, ' ');
}

/** Whether the host took the connection and then dropped it. */
export function wasTurnedAway(error: unknown): boolean {
  return error instanceof Error && /before handshake|ECONNRESET|EPIPE/.test(error.message);
}
