import type { SshSettings } from '../config/settings.ts';
import { type HostKeyReport, ownerOf, trustHostKey } from './report.ts';

/** Lets a dial go on, or throws. Only a key that is new to us can be accepted, by a person or by the config. */
export async function verifyHostKey(
  report: HostKeyReport,
  policy: SshSettings['unknownHostKey'],
  confirm: ((text: string) => Promise<boolean | undefined>) | undefined,
  accepted: Set<string>,
): Promise<void> {
  if (!report.problem) return;
  if (report.standing !== 'unknown' || policy === 'refuse') throw report.problem;
  const entry = `${report.knownAs} ${report.key}`;
  if (accepted.has(entry)) return;
  const question = `The host key of ${ownerOf(report)} is not known: ${report.keyType} ${report.fingerprint}. Trust it?`;
  if (policy === 'ask' && !(await confirm?.(question))) throw report.problem;
  // Like `ssh`, go on when the key can't be recorded. `accepted` then saves asking again.
  accepted.add(entry);
  await trustHostKey(report).catch(() => {});
}
