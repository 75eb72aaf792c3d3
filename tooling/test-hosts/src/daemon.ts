import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { descendantsOf, killProcesses } from './observe.ts';

/** How to start a server that stays in the foreground. */
export interface DaemonOptions {
  readonly argv: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** What it prints once it listens. */
  readonly ready: RegExp;
  readonly onOutput?: (text: string) => void;
}

/** A running server. */
export interface Daemon {
  readonly pid: number;
  /** Kills it and the descendants that `ownProcess` matches, which are its connections. */
  stop(ownProcess?: RegExp): Promise<void>;
}

// Our end of stdin closes however this process dies, and the server's group then ends with it.
const TETHER = 'exec 3<&0 </dev/null; { read -r _ <&3; kill 0; } >/dev/null 2>&1 & exec "$@" 3<&-';

/** Starts a server that cannot outlive this process. Rejects with its output if it exits instead. */
export async function startDaemon({ argv, env, ready, onOutput }: DaemonOptions): Promise<Daemon> {
  const child = spawn('/bin/sh', ['-c', TETHER, 'sh', ...argv], {
    env: { PATH: process.env.PATH, ...env },
    detached: true,
  });
  await once(child, 'spawn');
  const pid = child.pid as number;
  const exited = once(child, 'exit');

  await new Promise<void>((resolve, reject) => {
    let greeting: string | undefined = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        onOutput?.(text);
        if (greeting === undefined) return;
        greeting += text;
        if (!ready.test(greeting)) return;
        greeting = undefined;
        resolve();
      });
    }
    child.on('close', () => reject(new Error(`${argv.join(' ')} did not start:\n${greeting}`)));
  });

  return {
    pid,
    async stop(ownProcess) {
      // Stopped first, so that it accepts no connection between the listing and the kill.
      if (child.kill('SIGSTOP')) {
        killProcesses(descendantsOf(pid).filter(({ commandLine }) => ownProcess?.test(commandLine)));
        child.kill('SIGKILL');
      }
      await exited;
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}
