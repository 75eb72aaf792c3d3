import type { Transport } from '@longshell/core';
import { LinkPool } from './channels/pool.ts';
import { resolveSshHost } from './config/resolve.ts';
import type { SshSettings } from './config/settings.ts';
import { Dialler } from './dial/dialler.ts';
import { checkKeyfile } from './keys/key-file.ts';
import type { SshHostOptions } from './options.ts';

/**
 * A transport to one SSH host. It does nothing, and loads no SSH code, until a channel is opened.
 * Keep one per host: it remembers which password was rejected, so that an account isn't locked by retries.
 */
export function createSshTransport(options: SshHostOptions): Transport {
  const dialler = new Dialler(options);
  let settings: SshSettings | undefined;
  const pool = new LinkPool(options.name, async ({ attended, sibling, signal }) => {
    // Links that are up together must reach one machine, whatever the config or DNS has said since.
    if (!sibling || !settings) settings = await resolveSshHost(options);
    if (settings.keyfile !== undefined) checkKeyfile(settings.keyfile, options.name);
    return dialler.dial(settings, { attended, address: sibling?.address, signal });
  });
  return {
    get connected() {
      return pool.connected;
    },
    open: (request, signal) => pool.open(request, signal),
    disconnect: () => pool.disconnect(),
  };
}
