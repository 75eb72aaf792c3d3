import { randomBytes } from 'node:crypto';

/** A word that no output holds by chance, and that is safe in any shell and file name. */
export function randomToken(): string {
  return randomBytes(10).toString('hex');
}
