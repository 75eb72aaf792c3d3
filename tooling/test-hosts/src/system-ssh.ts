import { execFile } from 'node:child_process';
import type { SshLogin } from './ssh-host.ts';

/** How a program ended. */
export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** The argv with which the system's `ssh` logs in, reading none of the user's files. Append a command. */
export function sshArgv(login: SshLogin, extraArgs: readonly string[] = []): [string, ...string[]] {
  const settings = [
    `UserKnownHostsFile=${login.knownHosts}`,
    'GlobalKnownHostsFile=none',
    'IdentitiesOnly=yes',
    'IdentityAgent=none',
    'BatchMode=yes',
    'LogLevel=ERROR',
  ].flatMap((setting) => ['-o', setting]);
  const target = ['-i', login.keyfile, '-p', String(login.port), '-l', login.user, login.host];
  return ['ssh', '-F', 'none', ...extraArgs, ...settings, ...target];
}

/** Runs a command with the system's `ssh`: the view from outside the product. */
export function systemSsh(
  login: SshLogin,
  command: string,
  extraArgs?: readonly string[],
): Promise<Finished> {
  return runToEnd([...sshArgv(login, extraArgs), command]);
}

/** Runs a program for up to 30 s. Failing is no error. */
export function runToEnd(
  [program, ...args]: readonly [string, ...string[]],
  { input, env }: { input?: string; env?: Readonly<Record<string, string>> } = {},
): Promise<Finished> {
  return new Promise((resolve) => {
    const options = { timeout: 30_000, maxBuffer: Infinity, env: { ...process.env, ...env } };
    const child = execFile(program, args, options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
