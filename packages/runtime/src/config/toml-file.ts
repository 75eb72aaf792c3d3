import { readFileSync } from 'node:fs';
import { ShellError } from '@longshell/core';
import { parse, TomlError } from 'smol-toml';

/** The text of a file, whichever byte order mark an editor gave it; `undefined` when there is no such file. */
export function readText(file: string): string | undefined {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new ShellError(
      'invalid_config',
      `${file} can't be read (${message}). Name a file that you can read.`,
      { cause },
    );
  }
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8(file);
  }
}

/** Parses TOML. An error gives the place and the likely cause but never the line, which may hold a secret. */
export function parseToml(text: string, file: string): Record<string, unknown> {
  if (text.includes('\0')) throw notUtf8(file);
  const lines = text.split(/\r\n?|\n/);
  try {
    return parse(lines.join('\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split('\n', 1)[0]?.replace('Invalid TOML document: ', '');
    const remedy = LIKELY_CAUSES.find(([sign]) => sign.test(lines[error.line - 1] ?? ''))?.[1];
    throw new ShellError(
      'invalid_config',
      `${file}, line ${error.line}, is not valid TOML: ${reason}. ${remedy ?? 'Mend that line.'}`,
    );
  }
}

const LIKELY_CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, 'Remove the Markdown fence.'],
  [/[\u2018\u2019\u201c\u201d]/, 'It has curly quotes: type straight ones.'],
  [/[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/, 'It has a no-break or invisible space: type a plain one.'],
  [/"[^"]*\\/, "Put text that holds a backslash in 'single quotes'."],
  [/^\s*\[[^"']*[@:]/, 'Put a name that holds @ or : in "quotes".'],
  [/=\s*(?!true|false)[^\s"'[{\d]/, 'Put text in "quotes".'],
];

const notUtf8 = (file: string) =>
  new ShellError('invalid_config', `${file} is not UTF-8 text. Save it again as UTF-8.`);
