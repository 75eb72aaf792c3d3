import { SecretMask } from '../output/secret-mask.ts';

const LABEL_CHARS = 16_384;

/** A command's text as history keeps it: masked, and short enough that a thousand of them stay small. */
export function labelOf(command: string, secrets: readonly string[]): string {
  const masked = new SecretMask(secrets).apply(command);
  // A plain slice would keep the whole text alive.
  return masked.length > LABEL_CHARS
    ? structuredClone(`${masked.slice(0, LABEL_CHARS).toWellFormed()}…`)
    : masked;
}
