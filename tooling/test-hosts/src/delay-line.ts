import type { Socket } from 'node:net';

/** More than any SSH window, so that the delay never limits throughput. */
const MAX_HELD_BYTES = 32 * 1024 * 1024;

/** One direction of a relayed connection. Bytes, the end and a reset all arrive in order, after the delay. */
export class DelayLine {
  readonly #from: Socket;
  readonly #to: Socket;
  readonly #delayMs: number;
  readonly #held: { dueMs: number; bytes: number; deliver: () => void }[] = [];
  #heldBytes = 0;
  #frozen = false;
  #waiting = false;

  constructor(from: Socket, to: Socket, delayMs: number) {
    this.#from = from;
    this.#to = to;
    this.#delayMs = delayMs;
    from.on('data', (chunk: Buffer) => this.#hold(chunk.length, () => to.write(chunk)));
    from.on('end', () => this.#hold(0, () => to.end()));
    from.on('error', () => this.#hold(0, () => to.destroy()));
    to.on('drain', () => this.#release());
  }

  /** While frozen, nothing is read or delivered. */
  setFrozen(frozen: boolean): void {
    this.#frozen = frozen;
    this.#release();
  }

  #hold(bytes: number, deliver: () => void): void {
    this.#held.push({ dueMs: performance.now() + this.#delayMs, bytes, deliver });
    this.#heldBytes += bytes;
    this.#release();
  }

  #release(): void {
    for (let next = this.#held[0]; next && !this.#frozen; next = this.#held[0]) {
      const remainingMs = next.dueMs - performance.now();
      if (remainingMs > 0) {
        this.#wakeIn(remainingMs);
        break;
      }
      this.#held.shift();
      this.#heldBytes -= next.bytes;
      next.deliver();
    }
    if (this.#frozen || this.#to.writableNeedDrain || this.#heldBytes > MAX_HELD_BYTES) this.#from.pause();
    else this.#from.resume();
  }

  /** Timers are good to a millisecond only, so the last one is spent turning the event loop. */
  #wakeIn(remainingMs: number): void {
    if (this.#waiting) return;
    this.#waiting = true;
    const wake = () => {
      this.#waiting = false;
      this.#release();
    };
    if (remainingMs < 2) setImmediate(wake);
    else setTimeout(wake, remainingMs - 1);
  }
}
