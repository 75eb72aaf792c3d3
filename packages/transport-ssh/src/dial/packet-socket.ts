import { Socket, type TcpNetConnectOpts } from 'node:net';

/** All sockets share it: ssh2 has decrypted a read into buffers of its own before the next begins. */
const READ_BUFFER = Buffer.allocUnsafeSlow(512 * 1024);

/** Our name in the line that opens a connection. */
export const SOFTWARE = 'longshell';

/**
 * A TCP socket that is cheap for ssh2's packets, in both directions. It greets the host without waiting for ssh2,
 * and keeps the answer, or its error, until ssh2 resumes it.
 */
export class PacketSocket extends Socket {
  /** Whether listeners are done with a chunk when they return. ssh2 keeps an unfinished line of the greeting. */
  lendsChunks = false;

  constructor(peer: TcpNetConnectOpts) {
    super({
      // Nagle's algorithm against delayed ACKs would add 40 ms to every command.
      noDelay: true,
      onread: {
        buffer: READ_BUFFER,
        callback: (length) => {
          const chunk = READ_BUFFER.subarray(0, length);
          this.emit('data', this.lendsChunks ? chunk : Buffer.from(chunk));
          return true;
        },
      },
    });
    this.pause().on('error', () => {});
    this.connect(peer).write(`SSH-2.0-${SOFTWARE}\r\n`);
    // Not an override, which `connect` would undo. ssh2's first write is that same greeting.
    let writes = 0;
    this.write = (chunk: Uint8Array) => writes++ === 0 || this.#writeCorked(chunk);
  }

  /** ssh2 writes a packet in three pieces, which would each be a system call and a TCP segment. */
  #writeCorked(chunk: Uint8Array): boolean {
    if (this.writableCorked === 0) {
      this.cork();
      process.nextTick(() => this.uncork());
    }
    return super.write(chunk);
  }
}
