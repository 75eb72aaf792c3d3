import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ChannelEnd } from '@longshell/core';
import { dismissClient } from '../client-program.ts';
import type { Inherited } from '../inheritance.ts';
import { isRunning, loadSpawn, throwIfCancelled } from '../program.ts';
import { ProgramChannel } from '../program-channel.ts';
import type { Master } from './master.ts';
import { asArgs, type OpenSshTransportOptions, targetArgs } from './options.ts';

/** What to run on a master connection. */
export interface SessionRequest {
  readonly commandLine: string;
  readonly terminal: boolean;
}

/** Starts a client of `master`. Resolves to `undefined` when it got no channel, and so nothing ran. */
export async function openSession(
  master: Master,
  { commandLine, terminal }: SessionRequest,
  context: { options: OpenSshTransportOptions; inherited: Inherited; signal: AbortSignal },
): Promise<ProgramChannel | undefined> {
  const { options, inherited, signal } = context;
  const spawn = await loadSpawn(signal);
  // The log keeps ssh's own words out of the channel's stderr, and is the only sign that a channel opened.
  const log = join(master.folder, randomUUID());
  const own = [terminal ? '-tt' : '-T', '-E', log, ...asArgs(['LogLevel=DEBUG1', 'SessionType=default'])];
  const client = await spawn(['ssh', ...own, ...master.clientArgs, ...targetArgs(options), commandLine], {
    cwd: inherited.cwd,
    env: { ...inherited.env, ...(terminal && { TERM: 'xterm-256color' }) },
    failure: 'unreachable',
  });
  const channel = new ProgramChannel(client, {
    judgeExit: (code) => judgeExit(code, master),
    onRelease: () => dismissClient(client),
  });

  let opened = false;
  try {
    opened = await waitUntilOpen(client, log, signal);
    return opened ? channel : undefined;
  } finally {
    if (!opened) channel.drop(undefined);
    void rm(log, { force: true }).catch(() => {});
  }
}

async function waitUntilOpen(client: ChildProcess, log: string, signal: AbortSignal): Promise<boolean> {
  for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 1.1, 50)) {
    const wasRunning = isRunning(client);
    if ((await readFile(log, 'utf8').catch(() => '')).includes('master session id')) return true;
    if (!wasRunning) return false;
    throwIfCancelled(signal);
    await sleep(pauseMs);
  }
}

/** ssh exits with 255 both for a program that did and for a link that dropped. */
async function judgeExit(code: number | null, master: Master): Promise<ChannelEnd> {
  if (code === null) return { kind: 'lost', cause: new Error('The ssh client was killed.') };
  if (code !== 255 || (await master.responds())) return { kind: 'exited', code };
  return { kind: 'lost', cause: new Error((await master.lastWords()).trim() || 'The ssh connection ended.') };
}
