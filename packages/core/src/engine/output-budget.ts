import type { OutputLog } from '../output/output-log.ts';
import { SpareBuffers } from '../output/spare-buffers.ts';

/** A running command keeps this much of each stream, whatever the pressure. */
const FLOOR_BYTES = 8 * 1024;

/** Making room leaves some slack, so that it isn't needed again for the very next chunk. */
const REFILL_TO = 0.875;

export interface Logs {
  readonly stdout: OutputLog;
  readonly stderr: OutputLog;
}

/** Holds all commands' output under one limit: the oldest finished goes first, then the largest running. */
export class OutputBudget {
  /** Holds no more than the slack that making room leaves. */
  readonly spares = new SpareBuffers();
  readonly #limitBytes: () => number;
  readonly #running = new Map<Logs, number>();
  /** In the order in which they finished. */
  readonly #finished = new Map<Logs, number>();
  #totalBytes = 0;

  constructor(limitBytes: () => number) {
    this.#limitBytes = limitBytes;
  }

  grew(logs: Logs): void {
    this.#recount(this.#running, logs);
    if (this.#totalBytes <= this.#limitBytes()) return;
    this.#makeRoom();
    this.#trimSpares();
  }

  finished(logs: Logs): void {
    this.#uncount(this.#running, logs);
    this.#recount(this.#finished, logs);
  }

  /** Wipes a finished command's output. */
  drop(logs: Logs): void {
    this.#uncount(this.#finished, logs);
    logs.stdout.shrinkTo(0);
    logs.stderr.shrinkTo(0);
    this.#trimSpares();
  }

  #makeRoom(): void {
    const targetBytes = this.#limitBytes() * REFILL_TO;
    for (const logs of this.#finished.keys()) {
      if (this.#totalBytes <= targetBytes) return;
      this.drop(logs);
    }
    if (this.#totalBytes <= this.#limitBytes()) return;

    // Small logs stay whole, and the large ones share what is left equally.
    const running = [...this.#running.keys()];
    const bySize = running
      .flatMap(({ stdout, stderr }) => [stdout, stderr])
      .sort((a, b) => a.retainedBytes - b.retainedBytes);
    let roomBytes = targetBytes;
    for (const [index, log] of bySize.entries()) {
      const shareBytes = Math.max(FLOOR_BYTES, Math.floor(roomBytes / (bySize.length - index)));
      if (log.retainedBytes > shareBytes) log.shrinkTo(shareBytes);
      roomBytes -= log.retainedBytes;
    }
    for (const logs of running) this.#recount(this.#running, logs);
  }

  #trimSpares(): void {
    this.spares.trimTo(this.#limitBytes() * (1 - REFILL_TO));
  }

  #recount(group: Map<Logs, number>, logs: Logs): void {
    const bytes = logs.stdout.retainedBytes + logs.stderr.retainedBytes;
    this.#totalBytes += bytes - (group.get(logs) ?? 0);
    group.set(logs, bytes);
  }

  #uncount(group: Map<Logs, number>, logs: Logs): void {
    this.#totalBytes -= group.get(logs) ?? 0;
    group.delete(logs);
  }
}
