import { rmSync, statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { locateConfig } from '@longshell/runtime';
import { besideAddress, daemonAddress } from '../wire/address.ts';
import { claim } from './claim.ts';
import { idleLimitMs } from './idle-limit.ts';

/** Is the daemon of a config file until it is stopped or idle. Returns at once if another process already is. */
export async function runDaemon(configFile: string | undefined): Promise<void> {
  const config = locateConfig(configFile);
  const address = daemonAddress(config.path);
  const idleMs = idleLimitMs();

  // The engine is loaded only after the claim, so that those who lose a race for it cost little.
  const loaded = Promise.withResolvers<(socket: Socket) => void>();
  const held = await claim(address, (socket) => {
    socket.on('error', () => {});
    void loaded.promise.then((accept) => accept(socket));
  });
  // The client that started us may have gone, which is no reason to stop.
  await new Promise((resolve) => (process.send ? process.send('ready', resolve) : resolve(undefined)));
  if (!held) return;

  const { Daemon } = await import('./daemon.ts');
  const daemon = new Daemon({ config, address, idleMs, claim: held });
  loaded.resolve((socket) => daemon.accept(socket));
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void daemon.stop());
  // One call's stray fault must not take every other call's commands with it.
  process.on('unhandledRejection', (reason) => console.error(reason));
  await daemon.ended;

  const log = besideAddress(address, 'log');
  if (statSync(log, { throwIfNoEntry: false })?.size === 0) rmSync(log, { force: true });
}
