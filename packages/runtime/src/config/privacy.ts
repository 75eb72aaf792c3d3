import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { ShellError } from '@longshell/core';

/** Refuses a file that other accounts can read, with the command that mends it. */
export function assertPrivate(file: string): void {
  const windows = process.platform === 'win32';
  if (windows ? !grantsOthersRead(securityDescriptorOf(file)) : (statSync(file).mode & 0o044) === 0) return;
  const remedy = windows
    ? `icacls "${file}" /reset && icacls "${file}" /inheritance:r /grant:r "%USERNAME%":F`
    : `chmod 600 ${/^[\w./-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`}`;
  throw new ShellError('invalid_config', `${file} holds a secret, and others can read it. Run: ${remedy}`);
}

/** Everyone, anonymous, authenticated, interactive and network users, and the Users and Guests groups. */
const CROWDS = /^(WD|AN|AU|IU|NU|BU|BG|DU|DG|S-1-5-21-[\d-]+-51[34])$/;

/** Whether a Windows security descriptor, in SDDL, lets a crowd read. SDDL is the same in every language. */
export function grantsOthersRead(descriptor: string): boolean {
  if (descriptor.includes('NO_ACCESS_CONTROL')) return true;
  return descriptor
    .matchAll(/\(A;[^;]*;([^;]*);[^;]*;[^;]*;([^;)]*)/g)
    .some(([, rights = '', trustee = '']) => {
      // Bit 0 is FILE_READ_DATA, which SDDL also writes as CC; the high bits are GENERIC_READ and GENERIC_ALL.
      const reads = rights.startsWith('0x')
        ? (Number(rights) & 0x9000_0001) !== 0
        : /^(..)*(FA|FR|GA|GR|CC)/.test(rights);
      return reads && CROWDS.test(trustee);
    });
}

function securityDescriptorOf(file: string): string {
  const script = '[IO.File]::GetAccessControl($env:LONGSHELL_FILE).Sddl';
  const { SystemRoot = 'C:\\Windows' } = process.env;
  const powershell = `${SystemRoot}\\System32\\WindowsPowerShell\\v1.0\\powershell.exe`;
  try {
    return execFileSync(powershell, ['-NoProfile', '-NonInteractive', '-Command', script], {
      env: { SystemRoot, LONGSHELL_FILE: file },
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 20_000,
      windowsHide: true,
    });
  } catch (cause) {
    const remedy = 'Give the secret as *_env or *_command instead.';
    throw new ShellError(
      'invalid_config',
      `${file} holds a secret, and PowerShell could not say who can read it. ${remedy}`,
      { cause },
    );
  }
}
