import type { ClientMessage, DaemonMessage } from '../wire/messages.ts';
import type { Wire } from '../wire/wire.ts';
import { EscapeKeys } from './escape-keys.ts';

/** Sends our stdin to the daemon, as much as it asks for. Until it asks, stdin is left untouched. */
export class InputFeed {
  readonly #wire: Wire<DaemonMessage, ClientMessage>;
  readonly #raw: boolean;
  #stdin: typeof process.stdin | undefined;
  #allowedBytes = 0;
  #holds = 0;

  constructor(wire: Wire<DaemonMessage, ClientMessage>, raw: boolean) {
    this.#wire = wire;
    this.#raw = raw;
  }

  allow(bytes: number): void {
    this.#allowedBytes += bytes;
    this.#stdin ??= this.#open();
    this.#regulate();
  }

  /** Leaves the keyboard to `work`, so that an answer to a question never reaches the command. */
  async whileHeld<T>(work: () => Promise<T>): Promise<T> {
    this.#holds++;
    this.#regulate();
    try {
      return await work();
    } finally {
      this.#holds--;
      this.#regulate();
    }
  }

  close(): void {
    this.#holds = Infinity;
    this.#regulate();
  }

  #open(): typeof process.stdin {
    // In raw mode Ctrl-C goes to the host, so there has to be another way out when the link hangs.
    const escape = this.#raw && process.stdin.isTTY ? new EscapeKeys() : undefined;
    return process.stdin
      .on('data', (bytes: Buffer) => {
        const { keys = bytes, leave } = escape?.read(bytes) ?? {};
        this.#allowedBytes -= keys.length;
        void this.#wire.sendBytes('stdin', keys);
        if (leave) void this.#wire.send({ kind: 'detach' });
        this.#regulate();
      })
      .on('end', () => void this.#wire.send({ kind: 'input_end', whole: true }))
      .on('error', () => void this.#wire.send({ kind: 'input_end', whole: false }));
  }

  #regulate(): void {
    const stdin = this.#stdin;
    if (!stdin || stdin.destroyed) return;
    const held = this.#holds > 0;
    if (this.#raw && stdin.isTTY && stdin.isRaw === held) stdin.setRawMode(!held && RAW_MODE);
    if (held || this.#allowedBytes <= 0) stdin.pause();
    else stdin.resume();
  }
}

/** `io` also stops the terminal from adding CR to LF, which would garble full-screen programs. Node's types lack it. */
const RAW_MODE = (process.platform === 'win32' || 'io') as true;
