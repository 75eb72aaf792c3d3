import { ShellError } from '../errors.ts';
import type { CommandSpec } from '../ports/dialect.ts';

const VARIABLE_NAME = /^[A-Za-z_][A-Za-z0-9_]*$/;

/** Refuses what no host could run, before a handle is spent on it. */
export function checkSpec(
  { command, cwd, env = {}, task, pty, stdin }: CommandSpec,
  limitBytes: number,
): void {
  if (command.trim() === '') throw invalid('The command is empty. Give the shell text to run.');
  // No UTF-16 unit takes more than three bytes, so most commands need no encoding to be measured.
  if (command.length * 3 > limitBytes && new TextEncoder().encode(command).length > limitBytes) {
    throw new ShellError(
      'limit_exceeded',
      `The command is longer than the limit of ${limitBytes} bytes. Write it to a file and run that, or pass the data as stdin.`,
    );
  }
  if (cwd === '') throw invalid('cwd is empty. Name a folder, or leave cwd out.');
  for (const name of Object.keys(env)) {
    if (VARIABLE_NAME.test(name)) continue;
    throw invalid(
      `env can't set ${JSON.stringify(name)}: a name is letters, digits and _, and starts with no digit.`,
    );
  }
  const texts = { command, cwd, env: Object.values(env).join(''), ...task };
  for (const [field, text] of Object.entries(texts)) {
    if (text?.includes('\0'))
      throw invalid(`${field} holds a NUL character, which no shell can take. Remove it.`);
  }
  if (Object.values({ ...task }).some((log) => log === '' || log?.includes('\n'))) {
    throw invalid("A log's path can't be empty or hold a line break. Name another file.");
  }
  if (pty && stdin)
    throw invalid('A pty command reads its terminal. Leave stdin out, and send the text as input.');
  if (task && (pty ?? stdin))
    throw invalid('A task has no terminal and no stdin. Run it as a command instead.');
}

const invalid = (message: string) => new ShellError('invalid_argument', message);
