// This process's stdout and stderr, either of which may be slow, closed by its reader, or on a full disk.

import type { StreamName } from '@longshell/runtime';
import { EXIT } from '../exit-codes.ts';

/** For each stream in use, its latest write. */
const lastWrites = new Map<StreamName, Promise<unknown>>();
const lostStreams = new Map<StreamName, NodeJS.ErrnoException>();
const lossListeners = new Set<() => void>();
const wakers = new Set<() => void>();
let impatient = false;

/** Writes, and returns a promise if the writer should wait before it writes more. */
export function write(name: StreamName, data: string | Uint8Array): Promise<unknown> | undefined {
  const stream = process[name];
  if (lostStreams.has(name) || (impatient && stream.writableNeedDrain)) return undefined;
  if (!lastWrites.has(name)) stream.on('error', () => {});
  const { promise, resolve } = Promise.withResolvers<void>();
  const hasRoom = stream.write(data, (error) => {
    if (error) lose(name, error);
    resolve();
  });
  lastWrites.set(name, promise);
  if (hasRoom || impatient) return undefined;
  wakers.add(resolve);
  return promise.then(() => wakers.delete(resolve));
}

/** Node sets stdout up on first use. Call this while there is nothing else to do. */
export const prepareOutput = () => process.stdout;

/** From now on, what a reader has no room for is dropped: we have been told to end, and it may never read again. */
export function stopWaitingForReaders(): void {
  impatient = true;
  for (const wake of wakers) wake();
}

/** Whether some output could not be written. */
export const outputLost = () => lostStreams.size > 0;

/** Returns what stops the listening. */
export function onOutputLost(listener: () => void): () => void {
  lossListeners.add(listener);
  return () => lossListeners.delete(listener);
}

/** Waits until all is written, and gives the exit code: `code`, unless output was lost. */
export async function finishOutput(code: number): Promise<number> {
  if (!impatient) await Promise.all(lastWrites.values());
  const [loss] = lostStreams;
  if (!loss) return code;
  const [name, error] = loss;
  if (error.code === 'EPIPE' || error.code === 'ECONNRESET') return EXIT.readerGone;
  await write(
    'stderr',
    `longshell: ${name} could not be written (${error.message}), so output is missing.\n`,
  );
  return EXIT.unknown;
}

function lose(name: StreamName, error: Error): void {
  if (lostStreams.has(name)) return;
  lostStreams.set(name, error);
  for (const listener of lossListeners) listener();
}
