import type { Duplex } from 'node:stream';

/** A frame is one byte that indexes this list, its payload's length in four bytes, and the payload. */
const LANES = ['message', 'stdin', 'stdout', 'stderr'] as const;
const HEADER_BYTES = 5;

type Lane = (typeof LANES)[number];

/** A stream of raw bytes on the wire. */
export type ByteLane = Exclude<Lane, 'message'>;

/** Takes what arrives, in order. */
export interface Receiver<Incoming> {
  onMessage(message: Incoming): void;
  onBytes(lane: ByteLane, bytes: Buffer): void;
}

/** JSON messages and raw bytes, both ways on one socket. HTTP would cost a client more time than it has. */
export class Wire<Incoming, Outgoing> {
  readonly #socket: Duplex;
  readonly #receiver: Receiver<Incoming>;
  readonly #header = Buffer.alloc(HEADER_BYTES);
  #headerFilled = 0;
  #missingBytes = 0;
  #messagePieces: Buffer[] = [];

  constructor(socket: Duplex, receiver: Receiver<Incoming>) {
    this.#socket = socket;
    this.#receiver = receiver;
    socket.on('data', (chunk: Buffer) => {
      try {
        this.#receive(chunk);
      } catch (cause) {
        socket.destroy(new Error('The other side sent a bad frame.', { cause }));
      }
    });
  }

  /** Whether a write has failed, or the socket has closed. */
  get broken(): boolean {
    return !this.#socket.writable;
  }

  /** Resolves once the system has the message, or the socket has closed. */
  send(message: Outgoing): Promise<void> {
    return this.#write('message', Buffer.from(JSON.stringify(message)));
  }

  /** Like `send`. Awaiting it is the backpressure. */
  async sendBytes(lane: ByteLane, bytes: Uint8Array): Promise<void> {
    if (bytes.length > 0) await this.#write(lane, bytes);
  }

  #write(lane: Lane, payload: Uint8Array): Promise<void> {
    const header = Buffer.allocUnsafe(HEADER_BYTES);
    header.writeUInt8(LANES.indexOf(lane));
    header.writeUInt32BE(payload.length, 1);
    return new Promise((resolve) => {
      this.#socket.cork();
      this.#socket.write(header);
      this.#socket.write(payload, () => resolve());
      this.#socket.uncork();
    });
  }

  #receive(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      if (this.#headerFilled < HEADER_BYTES) {
        const copied = chunk.copy(this.#header, this.#headerFilled, at);
        at += copied;
        this.#headerFilled += copied;
        this.#missingBytes = this.#header.readUInt32BE(1);
        continue;
      }
      const piece = chunk.subarray(at, at + this.#missingBytes);
      at += piece.length;
      this.#missingBytes -= piece.length;
      if (this.#missingBytes === 0) this.#headerFilled = 0;
      this.#deliver(piece);
    }
  }

  #deliver(piece: Buffer): void {
    const lane = LANES[this.#header.readUInt8()];
    if (lane === undefined) throw new RangeError('There is no such lane.');
    if (lane !== 'message') return this.#receiver.onBytes(lane, piece);
    this.#messagePieces.push(piece);
    if (this.#missingBytes > 0) return;
    this.#receiver.onMessage(JSON.parse(Buffer.concat(this.#messagePieces.splice(0)).toString()) as Incoming);
  }
}
