import { ShellError } from '@longshell/core';
import { failureOf } from '../../wire/file-failure.ts';
import type { Backpressure } from '../../wire/marker-scanner.ts';
import type { Session } from '../../wire/session.ts';
import type { PosixHost } from '../posix-host.ts';
import { type FileCall, fileScript } from './file-script.ts';

export interface BulkRequest extends FileCall {
  readonly sudo: boolean | undefined;
  readonly onData?: (bytes: Buffer) => Backpressure;
  readonly onMarker?: (verb: string, rest: string) => void;
}

export interface BulkSession {
  readonly session: Session;
  /** `lost` when the channel ended before the script had said how it came out. */
  readonly verdict: Promise<'done' | 'lost' | ShellError>;
}

/** Runs a file script on a channel of its own, where nothing stands between `cat` or `tar` and the link. */
export async function openBulkSession(
  host: PosixHost,
  request: BulkRequest,
  signal: AbortSignal,
): Promise<BulkSession> {
  const { name, path, sudo, onData, onMarker } = request;
  // What it said travels in the marker, because the channel's stderr may arrive later.
  const invocation =
    `{ said=$(${name} 2>&1 >&3); } 3>&1 && say end ||\n` +
    `say failed "$(printf %s "$said" | tail -c 4000 | tr '\\036\\037' '??')"`;
  const session = await host.open({ purpose: 'work', sudo, script: fileScript(request, invocation) }, signal);
  const verdict = Promise.withResolvers<Awaited<BulkSession['verdict']>>();
  session.listen({
    data: (stream, bytes) => (stream === 'stdout' ? onData?.(bytes) : undefined),
    marker: (_stream, verb, rest) => {
      if (verb === 'end') verdict.resolve('done');
      else if (verb === 'failed') verdict.resolve(failureOf(rest, path, host.options.name));
      else onMarker?.(verb, rest);
    },
  });
  void session.drained.then(() => verdict.resolve('lost'));
  return { session, verdict: verdict.promise };
}

/** The error of a link that was lost in the middle of `doing`. */
export function linkLost(host: PosixHost, doing: string, consequence: string): ShellError {
  return new ShellError(
    'link_lost',
    `The link to ${host.options.name} was lost while ${doing}. ${consequence}`,
  );
}
