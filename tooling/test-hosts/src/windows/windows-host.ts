import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Needs } from '../gate.ts';
import type { SshHost } from '../ssh-host.ts';
import { startSshd } from '../sshd.ts';

/** The folder of PowerShell's Windows build. */
const POWERSHELL = process.env.LONGSHELL_TEST_WINDOWS_PWSH ?? '';

/** What the Windows stand-in needs, for `canRun`. */
export const WINDOWS_NEEDS: Needs = {
  programs: ['sshd', 'wine', 'wineserver', 'script'],
  nssWrapper: true,
  unless:
    !POWERSHELL && 'LONGSHELL_TEST_WINDOWS_PWSH does not name the folder of pwsh.exe (see docs/platforms.md)',
};

/** A wine machine with PowerShell's Windows build in the place of Windows PowerShell. */
export interface WindowsMachine {
  /** Where a path on drive C: is on this machine. */
  outside(path: string): string;
  /** Puts a real sshd in front of it. */
  serve(defaultShell: 'cmd' | 'powershell'): Promise<SshHost>;
  /** Ends everything that runs on it, and removes it. */
  stop(): Promise<void>;
}

/** Makes and boots a machine, which takes about ten seconds and 700 MB of the temp folder. */
export async function startWindowsMachine(): Promise<WindowsMachine> {
  const prefix = await mkdtemp(join(tmpdir(), 'test-windows-'));
  const env = {
    WINEPREFIX: prefix,
    // Debian's wine finds its server here.
    TMPDIR: prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mshtml,winemenubuilder.exe=;powershell.exe=n',
    LANG: 'C.UTF-8',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  // Without pipes, since wine's services would hold them open.
  const run = (program: string, ...args: string[]) =>
    once(
      spawn(program, args, { env: { PATH: process.env.PATH, HOME: prefix, ...env }, stdio: 'ignore' }),
      'exit',
    );
  const outside = (path: string) => join(prefix, 'drive_c', ...path.split('\\').slice(1));

  await run('wineserver', '--persistent');
  await run('wine', 'wineboot', '--init');
  await run('wine', 'winecfg', '-v', 'win10');
  const folder = outside('C:\\windows\\system32\\WindowsPowerShell\\v1.0');
  for (const name of await readdir(POWERSHELL)) await symlink(join(POWERSHELL, name), join(folder, name));
  await copyFile(join(POWERSHELL, 'pwsh.exe'), join(folder, 'powershell.exe'));

  return {
    outside,
    serve: (defaultShell) =>
      startSshd({
        shell: join(import.meta.dirname, 'login-shell.sh'),
        env: {
          ...env,
          TEST_DEFAULT_SHELL: defaultShell,
          TEST_SESSION_SCRIPT: `Z:${join(import.meta.dirname, 'session.ps1')}`,
        },
      }),
    async stop() {
      await run('wineserver', '--kill');
      await rm(prefix, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
