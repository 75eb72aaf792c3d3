import { type PutFileRequest, type ShellError, unlessAborted, withinTime } from '@longshell/core';
import type { Launchers } from '../launchers.ts';
import type { PosixHost } from '../posix-host.ts';
import { type BulkRequest, linkLost, openBulkSession } from './bulk-session.ts';
import { fileScript } from './file-script.ts';

/** How long a host gets to remove what it had received. */
const CLEAN_UP_MS = 3_000;

/** Streams `content` to a script that stages it. When this rejects, the staging folder is gone if the host can be reached. */
export async function send(
  host: PosixHost,
  launchers: Launchers,
  request: BulkRequest,
  content: PutFileRequest['content'],
  signal: AbortSignal,
): Promise<void> {
  const { clock } = host.options;
  const { session, verdict } = await openBulkSession(host, request, signal);
  let sending = true;
  let sentAll = false;

  // It stays a chunk behind, so the host never has all of a content that then throws.
  async function pump(): Promise<void> {
    let held: Uint8Array | undefined;
    for await (const bytes of content) {
      if (!sending) return;
      if (held) await session.channel.write(held);
      held = bytes;
    }
    if (!sending) return;
    sentAll = true;
    if (held) await session.channel.write(held);
    session.channel.endInput();
  }

  let interruption: unknown;
  const ending = await unlessAborted(Promise.race([verdict, pump().then(() => verdict)]), signal).catch(
    (cause: unknown) => {
      interruption = cause;
      sending = false;
      session.channel.endInput();
      return withinTime(clock, CLEAN_UP_MS, () => verdict).catch(() => 'lost' as const);
    },
  );
  sending = false;
  session.close();
  // An interruption can come too late to stop it, and then the truth is that it worked.
  if (ending === 'done') return;
  if (ending !== 'lost') throw interruption ?? ending;

  // A folder that has all arrived may be halfway into place, and must get there. A file moves in one step.
  if (!sentAll || request.name === 'put_file') {
    const discard = fileScript({ ...request, name: 'discard' });
    const options = { sudo: request.sudo ?? false, purpose: signal.aborted ? 'spare' : 'control' } as const;
    await withinTime(clock, CLEAN_UP_MS, (limit) => launchers.runScript(discard, options, limit)).catch(
      () => {},
    );
  }
  if (sentAll) throw outcomeUnknown(host, request.path);
  throw (
    interruption ??
    linkLost(host, `sending ${JSON.stringify(request.path)}`, 'Nothing was changed. Try again.')
  );
}

/** The error of a write whose answer never came. */
export function outcomeUnknown(host: PosixHost, path: string): ShellError {
  const consequence = 'It has either all of the change or none: look before you try again.';
  return linkLost(host, `writing ${JSON.stringify(path)}`, consequence);
}
