import { closeSync, constants, openSync } from 'node:fs';
import { type Channel, type ChannelEnd, ShellError, type TerminalSize } from '@longshell/core';
import { dismissClient } from '../client-program.ts';
import type { Inherited } from '../inheritance.ts';
import { type Argv, loadSpawn, runHelper } from '../program.ts';
import { type OpenChannels, ProgramChannel } from '../program-channel.ts';
import holdTerminal from './hold-terminal.sh';
import { sizeCommand, terminalChannel } from './terminal-channel.ts';

/** node-pty's binding to openpty(3). It is not in the package's types, so the version is pinned. */
interface PtyBinding {
  open(columns: number, rows: number): { master: number; slave: number; pty: string };
}

// The first terminal that a session's leader opens by name becomes its controlling terminal.
const TAKE_TERMINAL = 'exec <>"$0"; stty iutf8 2>/dev/null; exec "$@"';

/**
 * Runs a program on a new terminal.
 *
 * node-pty's own `spawn` would keep the master side in this process, where every later child inherits
 * it, and would drop unread output 200 ms after the exit. So it only makes the pair, and a small
 * process holds the master for us behind ordinary pipes.
 */
export async function openLocalTerminal(
  argv: Argv,
  size: TerminalSize,
  { inherited, channels, signal }: { inherited: Inherited; channels: OpenChannels; signal: AbortSignal },
): Promise<Channel> {
  const binding = await loadBinding();
  const spawn = await loadSpawn(signal);
  const { TERM = 'dumb' } = inherited.env;
  const env = { ...inherited.env, TERM: TERM === 'dumb' ? 'xterm-256color' : TERM };
  const options = { cwd: inherited.cwd, env, failure: 'no_shell' } as const;

  // Any child would inherit the master, so it is closed here before the next one is forked.
  const { master, slave, path } = openPair(binding, size);
  const holding = spawn(['/bin/sh', '-c', holdTerminal], { ...options, stdio: ['pipe', 'pipe', master] });
  closeSync(master);
  const running = spawn(['/bin/sh', '-c', TAKE_TERMINAL, path, ...argv], {
    ...options,
    stdio: [slave, slave, slave],
  });
  closeSync(slave);
  const [holder, program] = await Promise.all([holding, running]).catch(async (error: unknown) => {
    await holding.then((started) => started.stdin?.end());
    throw error;
  });

  const exited = new Promise<ChannelEnd>((resolve) => {
    program.once('exit', (code) => resolve({ kind: 'exited', code }));
  });
  const onRelease = () => {
    program.unref();
    // The kill fails only when the holder has just gone by itself.
    return dismissClient(holder, () => process.kill(-(holder.pid as number), 'SIGKILL')).catch(() => {});
  };
  const carrier = channels.add(new ProgramChannel(holder, { judgeExit: () => exited, onRelease }));
  return terminalChannel(
    {
      stdout: carrier.stdout,
      closed: Promise.race([exited, carrier.closed]),
      write: (bytes) => carrier.write(bytes),
      close: () => carrier.close(),
    },
    (next) => runHelper(['/bin/sh', '-c', `${sizeCommand(next)} <${path}`]),
  );
}

function openPair(binding: PtyBinding, { columns, rows }: TerminalSize) {
  let pair: ReturnType<PtyBinding['open']> | undefined;
  try {
    pair = binding.open(columns, rows);
    // Opened anew, because Node's own descriptors are closed on exec.
    const slave = openSync(pair.pty, constants.O_RDWR | constants.O_NOCTTY);
    return { master: pair.master, slave, path: pair.pty };
  } catch (cause) {
    if (pair) closeSync(pair.master);
    const message =
      'This machine gave no terminal, so nothing ran. Close some, or run the command without pty.';
    throw new ShellError('host_failure', message, { cause });
  } finally {
    if (pair) closeSync(pair.slave);
  }
}

async function loadBinding(): Promise<PtyBinding> {
  const message = `Local commands can't have a terminal on ${process.platform}-${process.arch} with this installation. Run the command without pty.`;
  const nodePty = await import('@lydell/node-pty').catch((cause: unknown) => {
    throw new ShellError('unsupported', message, { cause });
  });
  const { native } = nodePty as unknown as { native: PtyBinding | null };
  if (!native) throw new ShellError('unsupported', message);
  return native;
}
