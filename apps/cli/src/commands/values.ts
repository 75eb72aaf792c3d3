import { InvalidArgumentError } from 'commander';

const MS_PER_UNIT: Readonly<Record<string, number>> = {
  ms: 1,
  s: 1_000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
};

/** Signals travel numbered as on Linux, whatever this machine and the host are. */
const LINUX_SIGNALS =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH';
const HIGHEST_SIGNAL = 64;

/** Reads `90`, `30s`, `5m` or `1h` as milliseconds. */
export function parseDuration(text: string): number {
  const [, amount, unit = 's'] = /^(\d*\.?\d+)(ms|[smhd])?$/.exec(text.trim()) ?? [];
  if (amount === undefined) throw new InvalidArgumentError('Write a duration such as 90, 30s, 5m or 1h.');
  return Number(amount) * (MS_PER_UNIT[unit] ?? 0);
}

/** A reader of whole numbers from `least` on. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Write a whole number, ${range}.`);
  };
}

/** Reads a handle, also as the `Bash` tool spells it. */
export function parseHandle(text: string): number {
  const [, digits] = /^(?:shell_)?(\d{1,15})$/.exec(text) ?? [];
  if (digits) return Number(digits);
  throw new InvalidArgumentError('A handle is the number that `run -d` prints and `ps` lists.');
}

/** Reads `9`, `KILL` or `SIGKILL`. */
export function parseSignal(text: string): number {
  const number = /^\d+$/.test(text)
    ? Number(text)
    : LINUX_SIGNALS.split(' ').indexOf(text.toUpperCase().replace(/^SIG/, '')) + 1;
  if (number >= 1 && number <= HIGHEST_SIGNAL) return number;
  throw new InvalidArgumentError(`Write a name such as TERM, or a number from 1 to ${HIGHEST_SIGNAL}.`);
}

/** Makes a reader of one value collect all that are given. */
export function repeated<T>(parse: (text: string) => T): (text: string, before?: T[]) => T[] {
  return (text, before) => [...(before ?? []), parse(text)];
}

/** Adds one `NAME=value` to those before it. */
export function collectVariable(text: string, before: Record<string, string> = {}): Record<string, string> {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write NAME=value.');
  return { ...before, [text.slice(0, equals)]: text.slice(equals + 1) };
}

/** Adds a list of hosts to those before it. An empty name is refused, since it is most likely an unset variable. */
export function collectHosts(text: string, before: string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('A host name is empty. This machine is `local`.');
  return [...before, ...names];
}

/** One word is a shell script. Several are an argv, and each stays one word. */
export function scriptOf(words: readonly string[]): string {
  return words.length === 1 ? words.join('') : words.map(quoted).join(' ');
}

function quoted(word: string, index: number): string {
  // As the first word, NAME=value would be an assignment.
  if (/^[\w@+:,./-][\w@+:,./=-]*$/.test(word) && (index > 0 || !word.includes('='))) return word;
  // Double quotes mean the same to cmd.exe, so they are used wherever sh reads them as plainly as single ones.
  return /["$`!\n]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
