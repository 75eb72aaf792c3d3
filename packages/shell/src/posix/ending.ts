import type { HostEnding } from '@longshell/core';
import { neverArrived, refusalError } from '../wire/refusal.ts';

/** Reads the words of an end marker, or of a record's `end` line. */
export function parseEnding(words: string, host: string): HostEnding {
  const [verb, detail = '', signal = '-', expired] = words.split(' ');
  switch (verb) {
    case 'exited':
      return {
        kind: 'exited',
        code: Number(detail),
        signal: /^[A-Z]/.test(signal) ? `SIG${signal}` : null,
        ...(expired && { expired: true }),
      };
    case 'refused':
      return { kind: 'not_started', error: refusalError(detail, {}, host) };
    case 'declined':
      return { kind: 'not_started', error: neverArrived(host) };
    default:
      return {
        kind: 'unknown',
        reason: `The command is no longer running on ${host}, but its exit code and last output were not kept, as after a reboot or a lost link with no spool.`,
      };
  }
}
