import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A test sshd as the suite wants it. */
export function overSsh(sshd, more = {}) {
  const { host, port, user, keyfile, knownHosts } = sshd;
  return {
    settings: () => ({ host, port, user, keyfile, known_hosts: knownHosts, ...more }),
    folder: sshd.folder,
    stop: () => sshd.stop(),
  };
}

/** This machine, with a home and temp folder of its own. */
export async function onThisMachine(settings) {
  const folder = await mkdtemp(join(tmpdir(), 'contract-'));
  return {
    settings,
    engineOptions: { env: { PATH: process.env.PATH, HOME: folder, TMPDIR: folder } },
    folder,
    stop: () => rm(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}
