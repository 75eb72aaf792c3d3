import { existsSync, lstatSync, renameSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { lock } from 'proper-lockfile';
import { besideAddress } from '../wire/address.ts';
import { dial, endpoint } from '../wire/endpoint.ts';

/** The lock is held for milliseconds. One that a killed daemon left is taken over after `stale`. */
const LOCKING = { realpath: false, stale: 5_000, retries: { retries: 800, factor: 1, minTimeout: 25 } };

/** A daemon's hold on its address. */
export interface Claim {
  /** Stops listening. Calls that are under way go on. */
  release(): Promise<void>;
}

/** Listens at `address`, in place of a dead daemon if need be. Resolves to nothing when a live one is there. */
export function claim(address: string, onConnection: (socket: Socket) => void): Promise<Claim | undefined> {
  return locked(address, async () => {
    const rival = await dial(address);
    rival?.destroy();
    if (rival) return undefined;

    // A server deletes its path when it closes, whoever has it by then. So it gets one that it doesn't keep.
    const draft = besideAddress(address, 'new');
    rmSync(draft, { force: true });
    const server = await (await endpoint()).listen(draft, onConnection);
    server.on('error', console.error);
    renameSync(draft, address);
    const { ino } = lstatSync(address);

    const withdraw = async () => {
      if (lstatSync(address, { throwIfNoEntry: false })?.ino === ino) rmSync(address);
    };
    return {
      async release() {
        // If the folder has been removed, there is nothing to lock.
        if (existsSync(address)) await locked(address, withdraw);
        server.close();
      },
    };
  });
}

async function locked<T>(address: string, work: () => Promise<T>): Promise<T> {
  const unlock = await lock(address, LOCKING);
  return work().finally(unlock);
}
