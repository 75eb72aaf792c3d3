import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** The absolute path of a program. Servers live in sbin, which an ordinary user's PATH may lack. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin', '/usr/local/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** As `findProgram`, for a program that must be there. */
export function programPath(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`This test host needs the program "${name}". Install it.`);
  return path;
}

/** Runs a set-up step and gives its stdout. Throws, with its stderr, when it fails. */
export async function run(program: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(programPath(program), args);
  return stdout;
}
