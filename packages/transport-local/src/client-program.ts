import type { ChildProcess } from 'node:child_process';
import { isRunning } from './program.ts';

/** How long a client may take over what we wrote, and how long to exit after that. */
const SEND_GRACE_MS = 10_000;
const EXIT_GRACE_MS = 2_000;

/**
 * Sees that a client program whose channel was released goes away. It gets KILL, because clients such
 * as sudo pass a gentler signal on to the command, and letting go of a channel must never kill that.
 */
export async function dismissClient(
  client: ChildProcess,
  kill: () => boolean | Promise<boolean> = () => client.kill('SIGKILL'),
): Promise<void> {
  const { stdin } = client;
  const wasDropped = stdin?.destroyed && !stdin.writableFinished;
  if (!wasDropped) {
    if (stdin && !stdin.writableFinished) await waitUpTo(SEND_GRACE_MS, client, stdin);
    await waitUpTo(EXIT_GRACE_MS, client);
  }
  if (isRunning(client) && (await kill())) await waitUpTo(EXIT_GRACE_MS, client);
}

/** Waits for the client to exit, or for `stdin` to have been sent. */
function waitUpTo(ms: number, client: ChildProcess, stdin?: ChildProcess['stdin']): Promise<void> {
  return new Promise((resolve) => {
    if (!isRunning(client)) return resolve();
    const done = () => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(done, ms);
    client.once('exit', done);
    stdin?.once('finish', done);
  });
}
