import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LOOPBACK } from '../loopback.ts';
import { pretendPasswd } from '../passwd.ts';
import { programPath, run } from '../programs.ts';
import { createSite, type SshHost, serve } from '../ssh-host.ts';

/** Starts Dropbear on a free loopback port. It needs nss_wrapper, and no privilege. */
export async function startDropbear(): Promise<SshHost> {
  const dropbear = programPath('dropbear');
  const site = await createSite();
  const { folder, home } = site;

  const hostKeyfile = join(folder, 'host_key');
  const described = await run('dropbearkey', '-t', 'ed25519', '-f', hostKeyfile);
  const authorizedKeys = join(home, '.ssh', 'authorized_keys');
  await mkdir(join(home, '.ssh'), { mode: 0o700 });
  await writeFile(authorizedKeys, `${site.clientKey}\n`, { mode: 0o600 });
  // Dropbear has no SetEnv.
  const exports = Object.entries(site.sessionEnv).map(([name, value]) => `export ${name}='${value}'\n`);
  await writeFile(join(home, '.bashrc'), exports.join(''));

  const env = await pretendPasswd(folder, { home, shell: '/bin/bash' });
  return serve(site, {
    hostKeys: described.match(/^ssh-ed25519 \S+/gm) ?? [],
    authorizedKeys,
    ownProcess: /^\S*dropbear /,
    daemon: (port) => ({
      argv: [dropbear, '-FEsm', '-r', hostKeyfile, '-P', join(folder, 'pid'), '-p', `${LOOPBACK}:${port}`],
      env,
      ready: /Not backgrounding/,
    }),
  });
}
