import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Account } from './account.ts';
import { generateKey, type KeyOptions } from './keys.ts';
import { LOOPBACK } from './loopback.ts';
import { findNssWrapper, pretendPasswd } from './passwd.ts';
import { programPath } from './programs.ts';
import { createSite, type Site, type SshHost, serve } from './ssh-host.ts';

/** How an sshd differs from the default one. */
export interface SshdOptions {
  /** Lines of sshd_config. They win over the defaults, and may end in `Match` blocks. */
  readonly config?: readonly string[];
  /** Added to the sessions' environment. */
  readonly env?: Readonly<Record<string, string>>;
  readonly hostKeyTypes?: readonly NonNullable<KeyOptions['type']>[];
  /** The current user's login shell on this host, as a path. Needs nss_wrapper. */
  readonly shell?: string;
  /** Admits this account, through PAM and by password too, instead of the current user. Needs root. */
  readonly account?: Pick<Account, 'user' | 'home' | 'tmp' | 'env'>;
  /** Gives a program that runs the argv appended to it, to start sshd under. */
  readonly under?: (site: Site) => readonly string[];
}

/** Starts OpenSSH's server on a free loopback port. It needs no privilege. */
export async function startSshd(options: SshdOptions = {}): Promise<SshHost> {
  const sshd = programPath('sshd');
  // Started by root, sshd insists on this folder, which only its service would have made.
  if (process.getuid?.() === 0 && process.platform === 'linux') await mkdir('/run/sshd', { recursive: true });

  const site = await createSite(options.account);
  const inFolder = (name: string) => join(site.folder, name);
  const hostKeyTypes = options.hostKeyTypes ?? ['ed25519'];
  const hostKeys = await Promise.all(
    hostKeyTypes.map((type) => generateKey(inFolder(`host_${type}`), { type })),
  );
  const authorizedKeys = inFolder('authorized_keys');
  await writeFile(authorizedKeys, `${site.clientKey}\n`);

  const byAccount = options.account ? 'yes' : 'no';
  const sessionEnv = Object.entries({ ...site.sessionEnv, ...options.account?.env, ...options.env });
  await writeFile(inFolder('extra_config'), (options.config ?? []).join('\n'));
  const config = [
    // The first value of a keyword wins, and a Match block ends with its file.
    `Include ${inFolder('extra_config')}`,
    ...hostKeyTypes.map((type) => `HostKey ${inFolder(`host_${type}`)}`),
    `ListenAddress ${LOOPBACK}`,
    `AllowUsers ${site.user}`,
    `AuthorizedKeysFile ${authorizedKeys}`,
    `SetEnv ${sessionEnv.map(([name, value]) => JSON.stringify(`${name}=${value}`)).join(' ')}`,
    `UsePAM ${byAccount}`,
    `PasswordAuthentication ${byAccount}`,
    'KbdInteractiveAuthentication no',
    'PermitUserRC no',
    'PrintMotd no',
    'StrictModes no',
    'PidFile none',
    'LogLevel VERBOSE',
  ];
  await writeFile(inFolder('sshd_config'), `${config.join('\n')}\n`);

  const launch = options.account ? undefined : await forCurrentUser(site, options.shell);
  const under = [...(options.under?.(site) ?? []), ...(launch?.under ?? [])];
  return serve(site, {
    hostKeys,
    authorizedKeys,
    ownProcess: /^\S*sshd(-\w+)?[: ]/,
    daemon: (port) => ({
      argv: [...under, sshd, '-D', '-e', '-f', inFolder('sshd_config'), '-p', String(port)],
      env: launch?.env,
      ready: /Server listening/,
    }),
  });
}

/** How to start sshd so that the current user gets the site's home, and terminals, with no privilege. */
async function forCurrentUser({ folder, home }: Site, shell: string | undefined): Promise<Launch> {
  if (shell || findNssWrapper()) {
    return { env: await pretendPasswd(folder, { home, shell: shell ?? '/bin/bash' }), under: [] };
  }
  // sshd starts a session in the home that passwd names, whatever HOME says.
  for (const name of ['.bashrc', '.zshenv', '.cshrc']) await writeFile(join(home, name), 'cd\n');
  // It also gives up when it can't hand a terminal to the group tty, so our group has to pass for that.
  const ordinaryOnLinux = process.platform === 'linux' && process.getuid?.() !== 0;
  const mustPass = ordinaryOnLinux && !/ \/dev\/pts .*\bgid=/.test(await readFile('/proc/mounts', 'utf8'));
  return { env: {}, under: mustPass ? ['unshare', '--map-current-user', '--map-group=tty'] : [] };
}

interface Launch {
  readonly env: Readonly<Record<string, string>>;
  readonly under: readonly string[];
}
