import type { TransferResult } from '@longshell/runtime';
import type { Progress } from '../wire/messages.ts';
import type { Session } from './session.ts';

/** One file or folder, on its way to exactly one path. */
export interface CopyInput {
  readonly direction: 'upload' | 'download';
  readonly host: string;
  readonly from: string;
  readonly to: string;
  readonly sudo?: boolean;
  readonly overwrite?: boolean;
}

/** Transfers it. Ctrl-C or the client's death stops that, and removes what was half written. */
export async function copy(
  { direction, host, from, to, sudo, overwrite }: CopyInput,
  session: Session,
): Promise<TransferResult> {
  const stop = new AbortController();
  let progress: Progress = { done: 0 };
  session.onControl = () => stop.abort();
  using _ = session.reportProgress(() => progress);
  return await session.scope([host])[direction](from, to, {
    host,
    sudo,
    overwrite,
    signal: AbortSignal.any([stop.signal, session.signal]),
    onProgress: ({ bytes, totalBytes }) => (progress = { done: bytes, total: totalBytes }),
  });
}
