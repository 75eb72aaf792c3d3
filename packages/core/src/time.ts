import { ShellError } from './errors.ts';
import type { Clock } from './ports/clock.ts';

/** `setTimeout` fires at once when given more. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Resolves after `ms`, or as soon as `signal` aborts. */
export function sleep(clock: Clock, ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const wake = () => {
      cancel();
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = clock.at(clock.now() + ms, wake);
    signal?.addEventListener('abort', wake);
  });
}

/** Stops waiting for `promise` when `signal` aborts, and throws the signal's reason. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Gives a host `ms` to answer. After that the work is aborted, and this throws `link_lost` at once. */
export async function withinTime<T>(
  clock: Clock,
  ms: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const cancel = clock.at(clock.now() + ms, () =>
    controller.abort(new ShellError('link_lost', `The host did not answer within ${ms / 1000} s.`)),
  );
  try {
    return await unlessAborted(work(controller.signal), controller.signal);
  } finally {
    cancel();
  }
}
