import type { Readable, Writable } from 'node:stream';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { ErrorCode, type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';

const LF = 0x0a;
/** Room for 16 MiB of stdin even if JSON spends six bytes on each. */
const MAX_MESSAGE_BYTES = 128 * 1024 * 1024;
/** A request's id, where clients put it: before the parameters or after them. */
const ID_AT_START = /^[^{]*\{[^{]*?"id"\s*:\s*(\d+|"[\w-]*")/;
const ID_AT_END = /"id"\s*:\s*(\d+|"[\w-]*")[^{}]*\}\s*$/;
const EDGE_BYTES = 256;

/**
 * MCP's stdio transport. The SDK's own copies its whole buffer for each chunk, which is quadratic, and
 * closes on a long message. This one reads in linear time, and answers a bad message and goes on.
 */
export class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;

  readonly #input: Readable;
  readonly #output: Writable;
  readonly #maxBytes: number;
  #chunks: Buffer[] = [];
  #bytes = 0;

  constructor(input: Readable, output: Writable, maxMessageBytes = MAX_MESSAGE_BYTES) {
    this.#input = input;
    this.#output = output;
    this.#maxBytes = maxMessageBytes;
  }

  async start(): Promise<void> {
    this.#input.on('data', this.#receive).resume();
  }

  send(message: object): Promise<void> {
    // A failed write shows as an error on the stream, where its owner listens.
    return new Promise((resolve) => this.#output.write(`${JSON.stringify(message)}\n`, () => resolve()));
  }

  async close(): Promise<void> {
    this.#input.off('data', this.#receive).pause();
    this.onclose?.();
  }

  readonly #receive = (chunk: Buffer): void => {
    let start = 0;
    for (let end = chunk.indexOf(LF); end >= 0; end = chunk.indexOf(LF, start)) {
      this.#keep(chunk.subarray(start, end));
      this.#deliver();
      start = end + 1;
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start));
  };

  #keep(piece: Buffer): void {
    this.#chunks.push(piece);
    this.#bytes += piece.length;
    if (this.#bytes <= this.#maxBytes) return;
    // Only the two ends are of any use now, for the id to answer to.
    const ends = Buffer.concat(this.#chunks.slice(-2)).subarray(-EDGE_BYTES);
    this.#chunks = [Buffer.concat(this.#chunks, EDGE_BYTES), ends];
  }

  #deliver(): void {
    const line = Buffer.concat(this.#chunks).toString().trim();
    const tooLong = this.#bytes > this.#maxBytes;
    this.#chunks = [];
    this.#bytes = 0;
    if (tooLong) {
      return this.#refuse(
        line,
        `The message is longer than ${this.#maxBytes} bytes. Use ssh_file_transfer for large data.`,
      );
    }
    if (line === '') return;
    let message: JSONRPCMessage;
    try {
      message = JSONRPCMessageSchema.parse(JSON.parse(line));
    } catch (error) {
      const code = error instanceof SyntaxError ? ErrorCode.ParseError : ErrorCode.InvalidRequest;
      return this.#refuse(line, 'That was no JSON-RPC 2.0 message. Send one JSON object on each line.', code);
    }
    this.onmessage?.(message);
  }

  #refuse(line: string, message: string, code = ErrorCode.InvalidRequest): void {
    const id = (ID_AT_START.exec(line.slice(0, EDGE_BYTES)) ?? ID_AT_END.exec(line.slice(-EDGE_BYTES)))?.[1];
    const parsedId = id?.startsWith('"') ? id.slice(1, -1) : id && Number(id);
    void this.send({ jsonrpc: '2.0', id: parsedId ?? null, error: { code, message } });
  }
}
