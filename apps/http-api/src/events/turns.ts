import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '@longshell/runtime';

/** A command that prints this much within one turn of the event loop is printing as fast as it is read. */
const FLOOD_BYTES = 16 * 1024;
const RIGHT_OF_WAY_MS = 3;

let lastTurn: Promise<void> = Promise.resolve();

/**
 * Resolves when a reader may send one event. Readers share the thread that takes in output, so all of them together
 * get one event per turn of the event loop, and stand back while their command floods.
 */
export function takeTurn({ stdout, stderr }: Command): Promise<void> {
  const printedBytes = () => stdout.length + stderr.length;
  lastTurn = lastTurn.then(async () => {
    const before = printedBytes();
    await nextTurn();
    if (printedBytes() - before >= FLOOD_BYTES) await sleep(RIGHT_OF_WAY_MS);
  });
  return lastTurn;
}
