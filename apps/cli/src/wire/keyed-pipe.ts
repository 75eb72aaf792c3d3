import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:tls';
import type { Endpoint } from './endpoint.ts';

const KEY_BYTES = 32;

/** A cipher for which both sides need the key, and neither a certificate. */
const BY_KEY_ONLY = { ciphers: 'ECDHE-PSK-CHACHA20-POLY1305', maxVersion: 'TLSv1.2' } as const;

/**
 * The endpoint on Windows. Any account may open a named pipe, or take its name once it is free, so the file at
 * the address holds a fresh key, and each side proves to the other that it could read it.
 */
export function keyedPipe(pipes = '\\\\.\\pipe\\'): Endpoint {
  const pipeOf = (key: Buffer) => `${pipes}longshell-${hash('sha256', key).slice(0, 32)}`;
  return {
    async connect(address) {
      const psk = await readFile(address);
      const socket = connect({
        ...BY_KEY_ONLY,
        path: pipeOf(psk),
        pskCallback: () => ({ psk, identity: 'longshell' }),
        checkServerIdentity: () => undefined,
      });
      await once(socket, 'secureConnect');
      return socket;
    },
    async listen(address, onConnection) {
      const psk = randomBytes(KEY_BYTES);
      const server = createServer({ ...BY_KEY_ONLY, pskCallback: () => psk }, onConnection).listen(
        pipeOf(psk),
      );
      await once(server, 'listening');
      await writeFile(address, psk, { mode: 0o600 });
      return server;
    },
  };
}
