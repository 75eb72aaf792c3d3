import { addAbortListener } from 'node:events';
import { throwIfCancelled } from '../program.ts';

/** One dial that several callers wait for. It is given up only when all of them have. */
export class SharedDial {
  readonly #controller = new AbortController();
  readonly #outcome: Promise<void>;
  #waiting = 0;
  #settled = false;

  constructor(dial: (signal: AbortSignal) => Promise<void>) {
    this.#outcome = dial(this.#controller.signal).finally(() => (this.#settled = true));
  }

  get underWay(): boolean {
    return !this.#settled && !this.#controller.signal.aborted;
  }

  async join(signal: AbortSignal): Promise<void> {
    const left = Promise.withResolvers<void>();
    const listener = addAbortListener(signal, () => left.resolve());
    this.#waiting++;
    try {
      await Promise.race([this.#outcome, left.promise]);
      throwIfCancelled(signal);
    } finally {
      listener[Symbol.dispose]();
      if (--this.#waiting === 0) this.#controller.abort();
    }
  }

  async cancel(): Promise<void> {
    this.#controller.abort();
    await this.#outcome.catch(() => {});
  }
}
