// A whole transport. Each channel here is a child process; yours might be a container's exec stream.
// test/spawn-transport.test.ts holds it to the contract.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { type Channel, type ChannelEnd, ShellError, type Transport } from '@longshell/runtime';

/** A host on which commands see `env` and nothing else of ours. */
export function createSpawnTransport(env: Record<string, string | undefined>): Transport {
  const drops = new Set<() => void>();
  return {
    connected: true,
    async open({ bootstrap, pty }) {
      if (pty) throw new ShellError('unsupported', 'This host has no terminals. Run it without pty.');
      const [program, ...args] = bootstrap.argv;
      const child = spawn(program, args, { env, detached: true });
      await once(child, 'spawn').catch((cause) => {
        throw new ShellError('unreachable', `${program} did not start. Check PATH.`, { cause });
      });
      return channelOf(child, drops);
    },
    async disconnect() {
      for (const drop of drops) drop();
    },
  };
}

function channelOf(child: ChildProcessWithoutNullStreams, drops: Set<() => void>): Channel {
  const closed = Promise.withResolvers<ChannelEnd>();
  const drop = () => letGo({ kind: 'lost', cause: new Error('Disconnected.') });
  // Letting go of a channel never kills what runs behind it.
  const letGo = (end: ChannelEnd) => {
    drops.delete(drop);
    closed.resolve(end);
    child.stdin.end();
    child.stdout.destroy();
    child.stderr.destroy();
    child.unref();
  };
  drops.add(drop);
  child.once('exit', (code) => closed.resolve({ kind: 'exited', code }));
  // Only `closed` reports trouble: writes and reads just end.
  child.stdin.on('error', () => {});
  return {
    stdout: chunksOf(child.stdout),
    stderr: chunksOf(child.stderr),
    write: (bytes) => new Promise((resolve) => child.stdin.write(bytes, () => resolve())),
    endInput: () => child.stdin.end(),
    closed: closed.promise,
    close: () => letGo({ kind: 'exited', code: null }),
  };
}

async function* chunksOf(stream: Readable): AsyncGenerator<Uint8Array> {
  try {
    yield* stream;
  } catch {
    // It was destroyed, which is its end.
  }
}
