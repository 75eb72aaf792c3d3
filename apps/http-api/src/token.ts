import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ShellError } from '@longshell/runtime';
import envPaths from 'env-paths';
import { newSecret } from './guards/bearer.ts';

/** The API's token, and the variable or the file that holds it. */
export interface Token {
  readonly token: string;
  readonly source: string;
}

/** The token in `file` if one is named, else in `LONGSHELL_TOKEN`, else in the usual file. A missing file is made. */
export async function loadToken(file?: string): Promise<Token> {
  const token = process.env.LONGSHELL_TOKEN?.trim();
  if (token && !file) return { token, source: 'LONGSHELL_TOKEN' };
  // Not beside the config, which people keep in their dotfiles.
  const path = file ?? join(envPaths('longshell', { suffix: '' }).data, 'token');
  return { token: await readToken(path), source: path };
}

async function readToken(path: string): Promise<string> {
  const [text, { mode }] = await createUnlessThere(path)
    .then(() => Promise.all([readFile(path, 'utf8'), stat(path)]))
    .catch((cause: Error) => {
      const remedy = 'Name another with --token-file, or set LONGSHELL_TOKEN.';
      throw new ShellError('invalid_config', `The token file can't be used (${cause.message}). ${remedy}`, {
        cause,
      });
    });
  if (process.platform !== 'win32' && (mode & 0o077) !== 0) {
    throw new ShellError('invalid_config', `Others can open the token file. Run: chmod 600 ${path}`);
  }
  return text.trim();
}

async function createUnlessThere(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(path, `${newSecret()}\n`, { flag: 'wx', mode: 0o600 }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    },
  );
}
