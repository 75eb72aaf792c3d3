import type { ChildProcess } from 'node:child_process';
import { finished } from 'node:stream/promises';
import { isRunning, waitUpTo } from './program.ts';

/** How long a client has to exit by itself, once it has taken all that was written. */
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
  if (!stdin || !isRunning(client)) return;
  const exited = new Promise((resolve) => client.once('exit', resolve));
  const tookEverything =
    stdin.writableFinished ||
    (await finished(stdin, { readable: false }).then(
      () => true,
      () => false,
    ));
  if (tookEverything) await waitUpTo(EXIT_GRACE_MS, exited);
  if (isRunning(client) && (await kill())) await waitUpTo(EXIT_GRACE_MS, exited);
}
