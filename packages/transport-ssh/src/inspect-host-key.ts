import { ShellError } from '@longshell/core';
import { resolveSshHost } from './config/resolve.ts';
import { Dialler } from './dial/dialler.ts';
import type { HostKeyReport } from './host-keys/report.ts';
import type { SshHostOptions } from './options.ts';

/**
 * Fetches a host's key and its standing, without logging in to it or recording anything. It does log in to jump
 * hosts, and stops at the first whose key isn't known: trust that one, then inspect again.
 */
export async function inspectHostKey(options: SshHostOptions, signal: AbortSignal): Promise<HostKeyReport> {
  const settings = await resolveSshHost(options);
  return new Promise((resolve, reject) => {
    const onHostKey = (report: HostKeyReport) => {
      if (report.isJump && report.standing === 'known') return;
      resolve(report);
      throw new ShellError('cancelled', 'The key was all that was wanted.');
    };
    new Dialler(options).dial(settings, { attended: true, onHostKey, signal }).catch((cause: unknown) => {
      reject(
        signal.aborted ? new ShellError('cancelled', 'The host key was not fetched.', { cause }) : cause,
      );
    });
  });
}
