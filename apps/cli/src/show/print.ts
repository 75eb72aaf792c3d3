import { styleText } from 'node:util';
import { write } from './output.ts';
import { visibleJson, visibleLines } from './visible.ts';

/** A colour or weight. */
export type Style = Parameters<typeof styleText>[0];

/** Styles text if `stream` is a terminal that wants colour. */
export function styled(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return styleText(style, text, { stream });
}

/** Writes lines to stdout. */
export function print(...lines: string[]): void {
  void write('stdout', lines.map((line) => `${line}\n`).join(''));
}

/** Writes a value to stdout as one line of JSON. */
export function printJson(value: unknown): void {
  print(visibleJson(value));
}

/** Says something of our own, on stderr, where it stays out of a command's output. */
export function notify(text: string): void {
  const ending = process.stderr.isTTY ? '\r\n' : '\n';
  void write('stderr', `${styled('yellow', 'longshell:', process.stderr)} ${visibleLines(text)}${ending}`);
}
