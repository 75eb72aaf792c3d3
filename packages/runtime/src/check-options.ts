import { ShellError } from '@longshell/core';
import { closest } from 'fastest-levenshtein';

/** Refuses a misspelt option. Passed over, a misspelt `host` would run the command on this machine. */
export function checkOptionNames(options: object, names: readonly string[]): void {
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new ShellError(
    'invalid_argument',
    `There is no option "${unknown}". The nearest valid one is "${closest(unknown, names)}".`,
  );
}

/** Refuses a duration that is negative or no number. */
export function checkDurations(durations: Record<string, number | undefined>): void {
  for (const [name, ms] of Object.entries(durations)) {
    if (ms === undefined || (typeof ms === 'number' && ms >= 0)) continue;
    throw new ShellError(
      'invalid_argument',
      `${name} is ${JSON.stringify(String(ms))}. Give a number of milliseconds, or leave it out.`,
    );
  }
}

/** Refuses a number that is given but is not whole, or is below `least`. */
export function checkCounts(least: number, counts: Record<string, number | undefined>): void {
  for (const [name, count] of Object.entries(counts)) {
    if (count === undefined || (Number.isSafeInteger(count) && count >= least)) continue;
    throw new ShellError(
      'invalid_argument',
      `${name} is ${count}. Give a whole number from ${least} up, or leave it out.`,
    );
  }
}
