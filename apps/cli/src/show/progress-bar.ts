import { write } from './output.ts';
import { styled } from './print.ts';

const CLEAR_LINE = '\r\x1b[K';
const WIDEST_BAR = 30;
/** Work that is over sooner would only make it flicker. */
const QUIET_MS = 250;

/** One line on stderr, redrawn in place. Anywhere but on a terminal it shows nothing. */
export class ProgressBar {
  readonly #startedMs = performance.now();
  #shown = false;

  get elapsedMs(): number {
    return performance.now() - this.#startedMs;
  }

  /** Without a `fraction`, only the caption shows. */
  show(fraction: number | undefined, caption: string): void {
    const { isTTY, columns } = process.stderr;
    if (!isTTY || process.env.TERM === 'dumb' || this.elapsedMs < QUIET_MS) return;
    const room = (columns || 80) - 1;
    const width = fraction === undefined ? 0 : Math.max(0, Math.min(WIDEST_BAR, room - caption.length - 1));
    const filled = Math.round(Math.min(1, fraction ?? 0) * width);
    const bar =
      styled('cyan', '█'.repeat(filled), process.stderr) +
      styled('dim', '░'.repeat(width - filled), process.stderr);
    void write('stderr', `${CLEAR_LINE}${width > 0 ? `${bar} ` : ''}${caption.slice(0, room)}`);
    this.#shown = true;
  }

  clear(): void {
    if (this.#shown) void write('stderr', CLEAR_LINE);
    this.#shown = false;
  }
}
