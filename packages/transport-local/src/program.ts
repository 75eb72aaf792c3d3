import type { ChildProcess } from 'node:child_process';
import { type ErrorCode, ShellError } from '@longshell/core';
import type { Result } from 'execa';
import { type Inherited, isDirectory } from './inheritance.ts';

/** A program and its arguments. */
export type Argv = readonly [string, ...string[]];

type Stdio = 'pipe' | 'ignore' | number;

/** How to start a program. */
export interface ProgramOptions extends Inherited {
  readonly stdio?: readonly [Stdio, Stdio, Stdio];
  /** The code of the error when it can't be started. */
  readonly failure: ErrorCode;
}

/** Starts programs. Each has been forked by the time that the call returns its promise. */
export type Spawn = (argv: Argv, options: ProgramOptions) => Promise<ChildProcess>;

/** Loads execa, which start-up should not pay for, and then gives up if `signal` has aborted. */
export async function loadSpawn(signal: AbortSignal): Promise<Spawn> {
  const { execa } = await import('execa');
  throwIfCancelled(signal);
  return async ([file, ...args], options) => {
    if (options.cwd === undefined) throw startError(file, options, undefined);
    const subprocess = execa(file, args, {
      cwd: options.cwd,
      env: options.env,
      extendEnv: false,
      // execa's types admit only the descriptors of this process's own standard streams.
      stdio: options.stdio as ['pipe', 'pipe', 'pipe'] | undefined,
      buffer: false,
      reject: false,
      // A session of its own has no terminal: it can't touch ours, and our Ctrl-C doesn't reach it.
      detached: process.platform !== 'win32',
      cleanup: false,
    });
    if (subprocess.pid === undefined) throw startError(file, options, await subprocess);
    // Without a reader, execa and Node would both let the output flow away.
    for (const stream of [subprocess.stdout, subprocess.stderr]) stream?.on('readable', () => {});
    return subprocess.nodeChildProcess;
  };
}

/** Runs a short helper program to its end. Failing is no error. */
export async function runHelper([file, ...args]: Argv, inherited: Partial<Inherited> = {}) {
  const { execa } = await import('execa');
  return execa(file, args, {
    cwd: inherited.cwd ?? '/',
    env: inherited.env ?? { PATH: process.env.PATH },
    extendEnv: false,
    stdin: 'ignore',
    detached: true,
    reject: false,
    timeout: 20_000,
  });
}

/** Whether a program has yet to exit, so that its pid is still its own. */
export function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

/** Waits for `event`, but no longer than `ms`, and leaves no timer behind. */
export async function waitUpTo(ms: number, event: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([event, new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
  clearTimeout(timer);
}

/** Throws the error of an `open` that its caller gave up on, or that a disconnect cut short. */
export function throwIfCancelled(signal: AbortSignal): void {
  if (!signal.aborted) return;
  if (signal.reason instanceof ShellError && signal.reason.code === 'closed') throw signal.reason;
  throw new ShellError('cancelled', 'Cancelled before anything ran.', { cause: signal.reason });
}

/** Says why a program did not start. */
export function startError(
  file: string,
  { cwd, failure }: Pick<ProgramOptions, 'cwd' | 'failure'>,
  cause: Pick<Result, 'code' | 'originalMessage'> | undefined,
): ShellError {
  if (!isDirectory(cwd)) {
    const which = cwd === undefined ? '' : ` "${cwd}"`;
    const message = `longshell's working directory${which} is gone, so nothing ran. Create it again, or start longshell elsewhere.`;
    return new ShellError('cwd_not_found', message, { cause });
  }
  const remedies: Record<string, string> = {
    ENOENT: 'it was not found. Install it, or put it on PATH.',
    EACCES: 'it is not executable. Check its permissions.',
  };
  const reason = remedies[cause?.code ?? ''] ?? `${cause?.originalMessage}. Check this machine's limits.`;
  return new ShellError(failure, `Could not start "${file}": ${reason}`, { cause });
}
