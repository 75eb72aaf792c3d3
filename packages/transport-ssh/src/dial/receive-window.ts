import type { Client } from 'ssh2';
import { MAX_WINDOW, windowAdjust } from '../ssh2-parts.ts';
import { internalsOf } from './ssh2-internals.ts';

const STEP_BYTES = 128 * 1024;

/**
 * Hands a channel's window back in small steps while its reader keeps up. ssh2 waits until half is used,
 * which halves what a slow link carries in a round trip.
 */
export function keepWindowsOpen(client: Client): void {
  const { _protocol, _chanMgr } = internalsOf(client);
  for (const name of ['CHANNEL_DATA', 'CHANNEL_EXTENDED_DATA'] as const) {
    const deliver = _protocol._handlers[name];
    _protocol._handlers[name] = (protocol, channelId, data, type) => {
      deliver?.(protocol, channelId, data, type);
      const channel = _chanMgr.get(channelId);
      if (typeof channel !== 'object' || channel._waitChanDrain) return;
      if (channel.incoming.window <= MAX_WINDOW - STEP_BYTES) windowAdjust(channel);
    };
  }
}
