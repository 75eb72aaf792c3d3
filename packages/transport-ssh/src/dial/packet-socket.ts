import { Socket, type TcpNetConnectOpts } from 'node:net';

/** All sockets share it: ssh2 has decrypted a read into buffers of its own before the next begins. */
const READ_BUFFER = Buffer.allocUnsafeSlow(512 * 1024);

/** A TCP socket that is cheap for ssh2's packets, in both directions. */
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
    this.connect(peer);
    // Not an override, which `connect` would undo.
    this.write = (chunk: Uint8Array) => this.#writeCorked(chunk);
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
