import { appendFileSync, closeSync, fchmodSync, fstatSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { ShellError } from '@longshell/core';
import { makeFolders } from '../make-folders.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Details } from './action.ts';

const FORMAT_VERSION = 1;

/** Appends one JSON line, with secrets masked. The file is opened for each line, so it can be rotated at any time. */
export function appendToAuditLog(file: string, entry: Details, secrets: Secrets): void {
  const line = JSON.stringify(
    { v: FORMAT_VERSION, time: new Date().toISOString(), ...entry },
    (_key, value: unknown) => (typeof value === 'string' ? secrets.mask(value) : value),
  );
  try {
    makeFolders(dirname(file), 0o700);
    const descriptor = openSync(file, 'a', 0o600);
    try {
      const stats = fstatSync(descriptor);
      if (stats.isFile() && stats.mode & 0o077) fchmodSync(descriptor, 0o600);
      appendFileSync(descriptor, `${line}\n`);
    } finally {
      closeSync(descriptor);
    }
  } catch (cause) {
    throw new ShellError(
      'invalid_config',
      `The audit log ${file} can't be written (${ShellError.from(cause).message}), so nothing was done. Mend that, or change audit_log.`,
      { cause },
    );
  }
}
