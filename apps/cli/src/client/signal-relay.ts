import { isatty } from 'node:tty';
import { EXIT } from '../exit-codes.ts';
import { finishOutput, stopWaitingForReaders } from '../show/output.ts';
import type { Control } from '../wire/messages.ts';

const EXIT_CODES = { SIGINT: EXIT.interrupted, SIGTERM: EXIT.killed } as const;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

type Signal = (typeof SIGNALS)[number];

/**
 * Passes our signals on to work in the daemon. Ctrl-C interrupts it. A second one, or TERM, ends it for certain,
 * and any signal after that ends us without waiting. HUP just ends us: a closed window must not kill an upgrade.
 */
export class SignalRelay {
  #stopping = false;
  #send: ((control: Control) => void) | undefined;
  #received: Signal | undefined;

  /** We have asked for the work to end, so its end is no news. */
  get used(): boolean {
    return this.#stopping || this.#received !== undefined;
  }

  start(send: (control: Control) => void): void {
    if (!this.#send) for (const signal of SIGNALS) process.on(signal, () => this.#pass(signal));
    this.#send = send;
  }

  stopCommand(): void {
    this.#stopping = true;
    this.#send?.({ kind: 'stop' });
  }

  /** Ends as the signal would have ended us, unless the command handled it and gave a code of its own. */
  async finish(ownCode?: number): Promise<void> {
    // Output may still be waiting for its reader, and from here on a signal simply ends us.
    for (const name of SIGNALS) process.removeAllListeners(name);
    const signal = this.#received;
    if (!signal) return;
    if (!this.#stopping && ownCode !== undefined && ownCode !== EXIT_CODES[signal]) return;
    process.exitCode = EXIT_CODES[signal];
    if (signal !== 'SIGINT' || !(isatty(0) || isatty(2)) || process.platform === 'win32') return;
    // A shell leaves a loop only when its child died of the Ctrl-C.
    await finishOutput(EXIT.interrupted);
    process.kill(process.pid, signal);
  }

  #pass(signal: Signal): void {
    if (this.#stopping && this.#received) process.exit(EXIT_CODES[signal]);
    const mild = signal === 'SIGINT' && !this.#received;
    this.#received = signal;
    if (mild) return this.#send?.({ kind: 'interrupt' });
    stopWaitingForReaders();
    this.stopCommand();
  }
}
