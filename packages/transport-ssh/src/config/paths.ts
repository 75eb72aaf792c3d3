import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import type { Environment } from '../options.ts';

let cachedAccount: { name: string; home: string } | undefined;

/** This process's account as the system has it, which is where `ssh` looks whatever `HOME` says. */
export function account(): { name: string; home: string } {
  if (cachedAccount) return cachedAccount;
  try {
    const { username, homedir: home } = userInfo();
    cachedAccount = { name: username, home };
  } catch {
    // A container may run under a uid that has no entry in passwd.
    cachedAccount = { name: process.env.USER ?? 'root', home: homedir() };
  }
  return cachedAccount;
}

/** What `~` stands for. */
export function homeOf(env: Environment): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || account().home;
}

/** Expands a leading `~`. */
export function expandHome(path: string, env: Environment): string {
  return /^~([/\\]|$)/.test(path) ? join(homeOf(env), path.slice(1)) : path;
}

/** The folder of the machine-wide ssh_config and ssh_known_hosts. */
export function systemSshFolder(): string {
  return process.platform === 'win32'
    ? join(process.env.ProgramData ?? 'C:\\ProgramData', 'ssh')
    : '/etc/ssh';
}
