import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startDaemon } from './daemon.ts';
import { run } from './programs.ts';

/** A real ssh-agent. */
export interface Agent extends AsyncDisposable {
  /** The value for SSH_AUTH_SOCK or IdentityAgent. */
  readonly socket: string;
  /** Adds keys that have no passphrase. The agent offers them in this order. */
  add(...keyfiles: string[]): Promise<void>;
  stop(): Promise<void>;
}

/** Starts an ssh-agent that holds no key. */
export async function startAgent(): Promise<Agent> {
  const folder = await mkdtemp('/tmp/test-agent-');
  const socket = join(folder, 'socket');
  const daemon = await startDaemon({ argv: ['ssh-agent', '-D', '-a', socket], ready: /Agent pid/ });
  const stop = async () => {
    await daemon.stop();
    await rm(folder, { recursive: true, force: true });
  };
  return {
    socket,
    async add(...keyfiles) {
      await run('env', `SSH_AUTH_SOCK=${socket}`, 'ssh-add', '-q', ...keyfiles);
    },
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
