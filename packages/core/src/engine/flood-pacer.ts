import type { Clock } from '../ports/clock.ts';
import { sleep } from '../time.ts';

/** How long after a command's start a caller is taken to be at work. */
const AT_WORK_MS = 1_000;
/** What all unattended commands together may print meanwhile: 32 MB/s. */
const BYTES_PER_MS = 32_000;
/** They may run this far ahead of that pace, so that only floods are ever held up. */
const SLACK_MS = 50;

/** Slows floods that nobody waits for while someone runs other commands, which share their link and processors. */
export class FloodPacer {
  readonly #clock: Clock;
  #pacedUntilMs = -Infinity;
  #paidUpAtMs = -Infinity;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  noteCall(): void {
    this.#pacedUntilMs = this.#clock.now() + AT_WORK_MS;
  }

  /** Accounts for unattended output. A promise means that its command must wait. */
  charge(bytes: number): Promise<void> | undefined {
    const nowMs = this.#clock.now();
    if (nowMs >= this.#pacedUntilMs) return undefined;
    this.#paidUpAtMs = Math.max(this.#paidUpAtMs, nowMs) + bytes / BYTES_PER_MS;
    const aheadMs = Math.min(this.#paidUpAtMs, this.#pacedUntilMs) - nowMs;
    return aheadMs > SLACK_MS ? sleep(this.#clock, aheadMs - SLACK_MS / 2) : undefined;
  }
}
