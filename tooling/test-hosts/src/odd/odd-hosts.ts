import { appendFile, mkdir, readdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Needs } from '../gate.ts';
import { programPath } from '../programs.ts';
import type { SshHost } from '../ssh-host.ts';
import { type SshdOptions, startSshd } from '../sshd.ts';
import { startDropbear } from './dropbear.ts';

/** A real host that differs from the usual one. Gate it with `canRun(name, needs)`. */
export interface OddHost {
  readonly name: string;
  readonly needs: Needs;
  /** Set for a host that runs no command: what it says instead. */
  readonly refusal?: string;
  readonly start: () => Promise<SshHost>;
}

const FORCED = 'This account is for backups only.';

/** Every odd host, for a suite to loop over. */
export const ODD_HOSTS: readonly OddHost[] = [
  {
    name: 'Dropbear',
    needs: { programs: ['dropbear', 'dropbearkey'], nssWrapper: true },
    start: startDropbear,
  },
  withMounts('BusyBox only', 'busybox', { programs: ['busybox'], shell: '/bin/sh' }),
  ...['dash', 'zsh', 'fish', 'tcsh'].map((shell) => withLoginShell(`${shell} login shell`, shell)),
  { name: 'noisy start-up files', needs: { programs: ['sshd'], nssWrapper: true }, start: startNoisy },
  withConfig('MaxSessions 1', 'MaxSessions 1'),
  withPrograms('no setsid', ['setsid']),
  withPrograms('no setsid or perl', ['setsid', 'perl']),
  withMounts('read-only home and temp folders', 'read-only'),
  withMounts('full temp folder', 'full-tmp'),
  withMounts('macOS stand-in', 'macos', { programs: ['zsh', 'dash'], shell: '/bin/zsh' }),
  withPrograms('OpenBSD stand-in', ['setsid'], { sh: 'mksh', awk: 'original-awk', tar: 'bsdtar' }),
  { ...withLoginShell('nologin', 'nologin'), refusal: 'This account is currently not available.' },
  { ...withConfig('ForceCommand', `ForceCommand echo ${FORCED}; exit 1`), refusal: FORCED },
];

/** One of `ODD_HOSTS`, by its name. */
export function oddHost(name: string): OddHost {
  const found = ODD_HOSTS.find((host) => host.name === name);
  if (!found)
    throw new Error(`No odd host "${name}". There are: ${ODD_HOSTS.map((host) => host.name).join(', ')}.`);
  return found;
}

function withConfig(name: string, line: string): OddHost {
  return { name, needs: { programs: ['sshd'] }, start: () => startSshd({ config: [line] }) };
}

function withLoginShell(name: string, shell: string): OddHost {
  return {
    name,
    needs: { programs: ['sshd', shell], nssWrapper: true },
    start: () => startSshd({ shell: programPath(shell) }),
  };
}

/** The mounts are private to the server, so the test's own view of its folders is unchanged. */
function withMounts(name: string, kind: string, more: { programs?: string[]; shell?: string } = {}): OddHost {
  const script = join(import.meta.dirname, 'mounts.sh');
  const under: SshdOptions['under'] = ({ folder }) => ['unshare', '--mount', 'sh', script, kind, folder];
  return {
    name,
    needs: { programs: ['sshd', 'unshare', ...(more.programs ?? [])], root: true, nssWrapper: true },
    start: () => startSshd({ shell: more.shell, under }),
  };
}

/** Its PATH lacks the `missing` programs, and has others under the names in `swapped`. */
function withPrograms(name: string, missing: string[], swapped: Record<string, string> = {}): OddHost {
  return {
    name,
    needs: { programs: ['sshd', ...Object.values(swapped)], nssWrapper: true },
    async start() {
      const sshd = await startSshd();
      const bin = join(sshd.folder, 'bin');
      await mkdir(bin);
      const kept = (await readdir('/usr/bin')).filter((program) => !missing.includes(program));
      await Promise.all(
        kept.map((program) => symlink(join('/usr/bin', swapped[program] ?? program), join(bin, program))),
      );
      await appendFile(join(sshd.home, '.bashrc'), `export PATH=${bin}\n`);
      return sshd;
    },
  };
}

async function startNoisy(): Promise<SshHost> {
  const sshd = await startSshd();
  const noise = String.raw`printf '\033[1mWelcome\033[0m\nno newline'; printf 'warning: quota\nnor here' >&2`;
  await appendFile(join(sshd.home, '.bashrc'), `${noise}\n`);
  return sshd;
}
