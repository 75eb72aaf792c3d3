import { ShellError } from '@longshell/core';
import type { SshSettings } from '../config/settings.ts';
import { fingerprintOf, keyTypeOf } from '../keys/wire.ts';
import { appendKnownHost, findKnownHosts, type KnownHost } from './known-hosts.ts';

/** The key that a host showed, and what known_hosts says of it. */
export interface HostKeyReport {
  /** Our name for the host that was asked for. */
  readonly name: string;
  /** The key's owner as known_hosts spells it: `host` or `[host]:port`. */
  readonly knownAs: string;
  /** The key is that of a jump host on the way. */
  readonly isJump: boolean;
  readonly keyType: string;
  /** In base64, as in known_hosts. */
  readonly key: string;
  readonly fingerprint: string;
  readonly standing: 'known' | 'unknown' | 'changed' | 'revoked';
  /** The entry that decided the standing. */
  readonly recorded?: { readonly file: string; readonly line: number; readonly fingerprint: string };
  /** Where `trustHostKey` writes, and whether it hashes the name. */
  readonly recordIn: string | undefined;
  readonly hashed: boolean;
  /** Why the key is refused, unless it is known. */
  readonly problem?: ShellError;
}

/** Looks a host's key up in its known_hosts files. */
export function reportHostKey(
  key: Buffer,
  settings: SshSettings,
  subject: Pick<HostKeyReport, 'name' | 'isJump'>,
): HostKeyReport {
  const { standing, entry } = judge(key, settings);
  const report: HostKeyReport = {
    name: subject.name,
    isJump: subject.isJump,
    knownAs: knownAs(settings),
    keyType: keyTypeOf(key),
    key: key.toString('base64'),
    fingerprint: fingerprintOf(key),
    standing,
    ...(entry && { recorded: { file: entry.file, line: entry.line, fingerprint: fingerprintOf(entry.key) } }),
    recordIn: settings.userKnownHostsFiles[0],
    hashed: settings.hashKnownHosts,
  };
  return standing === 'known' ? report : { ...report, problem: explain(report) };
}

/** Records an unknown key in known_hosts. A changed or revoked one is refused: that takes an edit by hand. */
export async function trustHostKey(report: HostKeyReport): Promise<void> {
  if (report.standing === 'known') return;
  if (report.standing !== 'unknown') throw explain(report);
  const { recordIn, knownAs: name } = report;
  try {
    if (recordIn === undefined) throw new Error('UserKnownHostsFile is none');
    const key = Buffer.from(report.key, 'base64');
    const recorded = findKnownHosts(name, [recordIn]).some((entry) => entry.key.equals(key));
    if (!recorded) appendKnownHost(recordIn, name, key, report.hashed);
  } catch (cause) {
    throw new ShellError(
      'invalid_config',
      `The host key of ${report.name} can't be recorded (${(cause as Error).message}). Set known_hosts to a file that you can write.`,
      { cause },
    );
  }
}

/** The host's entries; then, as `ssh` falls back to them, those for its name without the port. */
export function knownHostsOf(settings: SshSettings): { exact: KnownHost[]; portless: KnownHost[] } {
  const files = [...settings.userKnownHostsFiles, ...settings.globalKnownHostsFiles];
  return {
    exact: findKnownHosts(knownAs(settings), files),
    portless: findKnownHosts(knownAs({ ...settings, port: 22 }), files),
  };
}

function knownAs({ hostKeyAlias, hostName, port }: SshSettings): string {
  return (hostKeyAlias ?? (port === 22 ? hostName : `[${hostName}]:${port}`)).toLowerCase();
}

function judge(
  key: Buffer,
  settings: SshSettings,
): { standing: HostKeyReport['standing']; entry?: KnownHost } {
  const { exact, portless } = knownHostsOf(settings);
  const revoked = [...exact, ...portless].find(
    (entry) => entry.marker === '@revoked' && entry.key.equals(key),
  );
  if (revoked) return { standing: 'revoked', entry: revoked };

  const own = exact.filter((entry) => !entry.marker);
  const match = (own.length > 0 ? own : portless).find((entry) => !entry.marker && entry.key.equals(key));
  if (match) return { standing: 'known', entry: match };
  // A key of another type counts too, or an impostor would only have to offer a type that isn't on record.
  const other = own.find((entry) => entry.keyType === keyTypeOf(key)) ?? own[0];
  return other ? { standing: 'changed', entry: other } : { standing: 'unknown' };
}

/** How messages and questions name the key's owner. */
export function ownerOf({ name, knownAs, isJump }: HostKeyReport): string {
  return isJump ? `${knownAs}, a jump host of ${name},` : `${name} (${knownAs})`;
}

function explain(report: HostKeyReport): ShellError {
  const { recorded, standing } = report;
  const subject = `The host key of ${ownerOf(report)}`;
  const shown = `${report.keyType} ${report.fingerprint}`;
  const trust = `\`longshell hosts trust ${report.name}\``;
  if (!recorded) {
    return new ShellError(
      'host_key_unknown',
      `${subject} is not known: ${shown}. Nothing was sent. If that fingerprint is right, run ${trust}.`,
    );
  }
  const place = `${recorded.file}:${recorded.line}`;
  return new ShellError(
    'host_key_changed',
    standing === 'revoked'
      ? `${subject} is revoked by ${place}: ${shown}. Nothing was sent. The host needs a new key.`
      : `${subject} has changed: it shows ${shown}, but ${place} has ${recorded.fingerprint}. Nothing was sent, ` +
          `as someone may be posing as the host. If the change is expected, run ` +
          `\`ssh-keygen -f '${recorded.file}' -R '${report.knownAs}'\` and then ${trust}.`,
  );
}
