import { globSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';

/** The library that shows one program a passwd file of our choosing, with no privilege. */
export function findNssWrapper(): string | undefined {
  return globSync(['/usr/lib/*-linux-*/libnss_wrapper.so', '/usr/{lib,lib64}/libnss_wrapper.so'])[0];
}

/** The environment in which a server sees the current user with this home and login shell. */
export async function pretendPasswd(
  folder: string,
  { home, shell }: { home: string; shell: string },
): Promise<Record<string, string>> {
  const library = findNssWrapper();
  if (!library) throw new Error('This test host needs nss_wrapper (Debian: libnss-wrapper). Install it.');

  const { username, uid, gid } = userInfo();
  const passwd = join(folder, 'passwd');
  const shadow = join(folder, 'shadow');
  const group = join(folder, 'group');
  // The first entry for a name wins. The rest are there for sshd's privilege separation.
  await writeFile(
    passwd,
    `${username}:*:${uid}:${gid}::${home}:${shell}\n${await readFile('/etc/passwd', 'utf8')}`,
  );
  await writeFile(shadow, `${username}:*:::::::\n`);
  // Servers hand a terminal to the group tty if there is one, which an ordinary user may not do.
  await writeFile(group, (await readFile('/etc/group', 'utf8')).replace(/^tty:.*\n/m, ''));
  return {
    LD_PRELOAD: library,
    NSS_WRAPPER_PASSWD: passwd,
    NSS_WRAPPER_SHADOW: shadow,
    NSS_WRAPPER_GROUP: group,
  };
}
