import { ShellError } from '@longshell/core';
import { closest } from 'fastest-levenshtein';
import * as z from 'zod';

/** A table that names an unknown key, and the nearest one that it does have. */
export function table<Shape extends z.ZodRawShape>(
  shape: Shape,
  hint: (key: string, value: unknown) => string = () => '',
) {
  const unknown = (key: string, value: unknown) =>
    `has the unknown key ${JSON.stringify(key)}. ${hint(key, value) || `The nearest valid one is "${closest(key, Object.keys(shape))}"`}`;
  return z
    .strictObject(shape, {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? issue.keys.map((key) => unknown(key, issue.input?.[key])).join(', and ')
          : 'must be a table',
    })
    .partial();
}

/** A whole number from `least` to `most`. */
export function wholeNumber(least: number, most?: number) {
  const error = `must be a whole number ${most ? `from ${least} to ${most}` : `of at least ${least}`}, without quotes`;
  return z
    .int({ error })
    .min(least, error)
    .max(most ?? Number.MAX_SAFE_INTEGER, error);
}

/** Text on one line, without the spaces that a paste leaves around it. */
export function trimmed() {
  return z
    .string({ error: 'must be text in quotes' })
    .trim()
    .regex(/^\P{Cc}+$/u, 'must be one line of text, not empty');
}

/** Applies `schema`. An error lists what is wrong by key, and never shows a value, which may be a secret. */
export function validate<T>(schema: z.ZodType<T>, data: unknown, origin: string): T {
  const result = schema.safeParse(data, { jitless: true });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 5).map(({ path, message }) => {
    return `${z.core.toDotPath(path) || 'the top level'} ${message}.`;
  });
  throw new ShellError('invalid_config', `In ${origin}, ${problems.join(' Also, ')}`);
}
