import { existsSync, mkdirSync } from 'node:fs';

/** Creates a folder and those that lead to it. On Windows, `mkdir` fails for a drive's root even so. */
export function makeFolders(path: string, mode: number): void {
  if (!existsSync(path)) mkdirSync(path, { recursive: true, mode });
}
