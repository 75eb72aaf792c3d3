import { basename, posix, resolve } from 'node:path';
import { ShellError } from '@longshell/runtime';
import type { CopyInput } from '../daemon/copy.ts';

/** As for scp, a slash before the first colon makes it a local path. Only an address can have a port. */
const ON_HOST = /^([^/:]+@(?:\[[^\]]+\]|[^/:]+)(?::\d+(?=:))?|[^/:]+):(.*)$/s;
const DRIVE = /^[a-z]:/i;
/** A destination that can only mean a folder to put things in. */
const FOLDER = /(^|[\\/])(\.\.?)?$|^~$/;

/** The transfers that `cp`'s arguments ask for. */
export function planCopies(paths: readonly string[]): CopyInput[] {
  const sources = paths.slice(0, -1).map(placeOf);
  const target = placeOf(paths.at(-1) ?? '');
  const into = FOLDER.test(target.path);
  if (paths.includes('')) throw usage('A path is empty.');
  if (sources.length > 1 && !into)
    throw usage('Several sources go into a folder, so end the destination with /.');

  return sources.map(({ host: sourceHost, path }) => {
    const host = sourceHost ?? target.host;
    if (host === undefined || (sourceHost && target.host))
      throw usage('Exactly one side must be on a host, written HOST:PATH.');
    const name = sourceHost ? posix.basename(path) : basename(resolve(path));
    if (into && (name === '' || FOLDER.test(name)))
      throw usage(`${JSON.stringify(path)} has no name of its own, so give the destination one.`);
    const to = into ? `${(target.path || '.').replace(/[\\/]$/, '')}/${name}` : target.path;
    return { direction: sourceHost ? 'download' : 'upload', host, from: path || '.', to };
  });
}

function placeOf(text: string): { host?: string; path: string } {
  const [, host, path = text] =
    process.platform === 'win32' && DRIVE.test(text) ? [] : (ON_HOST.exec(text) ?? []);
  return { host, path };
}

const usage = (message: string) => new ShellError('invalid_argument', message);
