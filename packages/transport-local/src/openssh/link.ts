import type { ProgramChannel } from '../program-channel.ts';
import type { Master } from './master.ts';

/** sshd frees a slot a little after its channel ends, so a refusal is believed for this long only. */
const FULL_FOR_MS = 1_000;

/** A master connection, and what we have learnt of how many channels the host allows on it. */
export class Link {
  readonly master: Master;
  readonly #onIdle: () => void;
  #taken = 0;
  #fullAt = Infinity;
  #refusedAtMs = -Infinity;
  #everOpened = false;

  constructor(master: Master, onIdle: () => void) {
    this.master = master;
    this.#onIdle = onIdle;
  }

  get hasRoom(): boolean {
    return this.#taken < this.#fullAt;
  }

  /** Whether the last refusal is old enough to doubt. If so, this caller alone may test it. */
  claimRetrial(): boolean {
    if (performance.now() - this.#refusedAtMs < FULL_FOR_MS) return false;
    this.#refusedAtMs = performance.now();
    return true;
  }

  get idle(): boolean {
    return this.#taken === 0;
  }

  /** The host refuses even a first channel, so that more connections would not help. */
  get barren(): boolean {
    return !this.#everOpened && this.idle;
  }

  /** Takes a slot for as long as the channel lasts. `open` resolves to `undefined` when refused. */
  async take(open: () => Promise<ProgramChannel | undefined>): Promise<ProgramChannel | undefined> {
    const isRetrial = !this.hasRoom;
    this.#taken++;
    const channel = await open().catch((error: unknown) => {
      this.#giveBack();
      throw error;
    });
    if (channel) {
      this.#everOpened = true;
      if (isRetrial) this.#fullAt = Infinity;
      void channel.finished.then(() => this.#giveBack());
    } else {
      this.#giveBack();
      this.#fullAt = this.#taken;
      this.#refusedAtMs = performance.now();
    }
    return channel;
  }

  #giveBack(): void {
    if (--this.#taken === 0) this.#onIdle();
  }
}
