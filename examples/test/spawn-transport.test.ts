import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeTransportContract } from '@longshell/transport-contract';
import { createSpawnTransport } from '../spawn-transport.ts';

describeTransportContract('the example transport', {
  async start() {
    const folder = await mkdtemp(join(tmpdir(), 'spawn-transport-'));
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder };
    return {
      settings: () => ({ transport: createSpawnTransport(env) }),
      folder,
      stop: () => rm(folder, { recursive: true, force: true, maxRetries: 5 }),
    };
  },
  skip: { terminal: 'it has no terminals' },
});
