import type { Person } from '@longshell/core';
import type { SshSettings } from '../config/settings.ts';
import { type HostKeyReport, ownerOf, trustHostKey } from './report.ts';

/** Lets a dial go on, or throws. Only a key that is new to us can be accepted, by a person or by the config. */
export async function verifyHostKey(
  report: HostKeyReport,
  policy: SshSettings['unknownHostKey'],
  { person, accepted }: { person: Person | undefined; accepted: Set<string> },
  signal: AbortSignal,
): Promise<void> {
  if (!report.problem) return;
  if (report.standing !== 'unknown' || policy === 'refuse') throw report.problem;
  const entry = `${report.knownAs} ${report.key}`;
  if (accepted.has(entry)) return;
  if (policy === 'ask') {
    const text = `The host key of ${ownerOf(report)} is not known: ${report.keyType} ${report.fingerprint}. Trust it?`;
    if (!(await person?.confirm({ topic: 'host_key', host: report.name, text }, signal)))
      throw report.problem;
  }
  // Like `ssh`, go on when the file can't be written. `accepted` then saves asking again.
  accepted.add(entry);
  await trustHostKey(report).catch(() => {});
}
