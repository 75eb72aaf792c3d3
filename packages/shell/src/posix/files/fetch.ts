import { addAbortListener } from 'node:events';
import { Changes, type FetchedFile, type FetchedFolder, type HostPath, ShellError } from '@longshell/core';
import type { PosixHost } from '../posix-host.ts';
import { type BulkSession, linkLost, openBulkSession } from './bulk-session.ts';

/** How far the reader may fall behind before the host is held up. */
const BACKLOG_BYTES = 1024 * 1024;

/** Streams a file, or an archive of a folder, under backpressure. */
export async function fetchPath(
  host: PosixHost,
  { path, sudo }: HostPath,
  signal: AbortSignal,
): Promise<FetchedFile | FetchedFolder> {
  const changes = new Changes();
  const backlog: Buffer[] = [];
  let backlogBytes = 0;
  let heading: string[] | undefined;
  let ending: Awaited<BulkSession['verdict']> | undefined;

  const onData = (bytes: Buffer) => {
    if (ending) return undefined;
    backlog.push(bytes);
    backlogBytes += bytes.length;
    changes.announce();
    const hasRoom = () => backlogBytes <= BACKLOG_BYTES || ending !== undefined;
    return hasRoom() ? undefined : changes.until(hasRoom);
  };
  const onMarker = (verb: string, rest: string) => {
    heading ??= [verb, ...rest.split(' ')];
    changes.announce();
  };
  const { session, verdict } = await openBulkSession(
    host,
    { name: 'fetch', path, sudo, onData, onMarker },
    signal,
  );
  const end = (how: NonNullable<typeof ending>) => {
    ending ??= how;
    listener[Symbol.dispose]();
    session.close();
    changes.announce();
  };
  const listener = addAbortListener(signal, () => end('lost'));
  void verdict.then(end);

  function failure(): unknown {
    if (signal.aborted) return signal.reason;
    if (ending instanceof ShellError) return ending;
    return linkLost(host, `fetching ${JSON.stringify(path)}`, 'Nothing was changed. Try again.');
  }

  async function* bytes(): AsyncGenerator<Buffer> {
    try {
      while (ending !== 'done' || backlog.length > 0) {
        await changes.until(() => backlog.length > 0 || ending !== undefined);
        if (signal.aborted || (ending && ending !== 'done')) throw failure();
        const chunks = backlog.splice(0);
        backlogBytes = 0;
        changes.announce();
        yield* chunks;
      }
    } finally {
      end('lost');
    }
  }

  await changes.until(() => heading !== undefined || ending !== undefined);
  if (!heading) throw failure();
  const [kind, size, , mode = ''] = heading;
  if (kind === 'folder') return { kind, bytes: bytes() };
  return { kind: 'file', sizeBytes: Number(size), mode: Number.parseInt(mode, 8) & 0o777, bytes: bytes() };
}
