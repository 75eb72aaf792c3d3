import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { ShellError } from '@longshell/core';

const FINGERPRINT = /SHA256:[\w+/]+/;

/** Turns what `ssh` printed before it gave up into the error that any transport would give. */
export async function explainRefusal(name: string, stderr: string): Promise<ShellError> {
  const said = stderr.trim().split(/\r*\n/).slice(-4).join(' ') || 'nothing';
  if (/^@ +WARNING: REVOKED HOST KEY|^Host key .* revoked by file/m.test(stderr)) {
    const message = `The host key of ${name} is marked as revoked, so nothing was sent. Ask its administrator for a new key.`;
    return new ShellError('host_key_changed', message);
  }
  if (/^@ +WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED/m.test(stderr))
    return changedHostKey(name, stderr);
  if (/^Host key verification failed/m.test(stderr)) return unknownHostKey(name, stderr);
  if (/: Permission denied \(|Too many authentication failures/.test(stderr)) {
    const message = `${name} refused the login. Check the user, key and password. ssh said: ${said}`;
    return new ShellError('login_refused', message);
  }
  const message = `Could not reach ${name}. Check its address and port, and that it is up. ssh said: ${said}`;
  return new ShellError('unreachable', message);
}

/** The error for a key that nobody vouched for. `text` is what `ssh` said of it. */
export function unknownHostKey(name: string, text: string): ShellError {
  const fingerprint = FINGERPRINT.exec(text)?.[0];
  const key = fingerprint ? `The host key of ${name} (${fingerprint})` : `The host key of ${name}`;
  const remedy = `Check it, then run: longshell hosts trust ${name}`;
  return new ShellError('host_key_unknown', `${key} is not known, so nothing was sent. ${remedy}`);
}

async function changedHostKey(name: string, stderr: string): Promise<ShellError> {
  const [, file = 'known_hosts', line = '1'] = /^Offending \S+ key in (.*):(\d+)\r*$/m.exec(stderr) ?? [];
  const entries = await readFile(file, 'utf8').catch(() => '');
  const key = /\sAAAA[\w+/=]+/.exec(entries.split('\n')[Number(line) - 1] ?? '')?.[0];
  const digest = key && createHash('sha256').update(key.trim(), 'base64').digest('base64');
  const expected = digest ? `SHA256:${digest.replace(/=+$/, '')}` : 'another key';
  return new ShellError(
    'host_key_changed',
    `The host key of ${name} has changed, so nothing was sent. It offers ${FINGERPRINT.exec(stderr)?.[0]}, but ${file}:${line} has ${expected}. Someone may be intercepting the connection. If the change is expected, remove that line.`,
  );
}
