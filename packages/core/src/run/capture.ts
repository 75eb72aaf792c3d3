import { Changes } from '../changes.ts';
import { ShellError } from '../errors.ts';
import { OutputLog } from '../output/output-log.ts';
import type { PatternWatch } from '../output/pattern-watch.ts';
import type { SpareBuffers } from '../output/spare-buffers.ts';
import type { Clock } from '../ports/clock.ts';
import type { StreamName } from '../ports/dialect.ts';

/** An owner may fall this far behind before the command is held up. */
const OWNER_BACKLOG_BYTES = 1024 * 1024;
const OBSERVER_CHUNK_BYTES = 64 * 1024;
const NEWLINE = 10;

/** A command's two output streams. */
export const STREAMS = ['stdout', 'stderr'] as const;

/** A position in both streams, in bytes from their start. */
export type Offsets = Readonly<Record<StreamName, number>>;

export const START: Offsets = { stdout: 0, stderr: 0 };

/** A piece of one stream: exact bytes, or the length of some that are gone. */
export type OutputEvent = { readonly stream: StreamName; readonly offset: number } & (
  | { readonly kind: 'data'; readonly bytes: Uint8Array }
  | { readonly kind: 'gap'; readonly length: number }
);

export interface CaptureOptions {
  readonly clock: Clock;
  readonly headBytes: number;
  readonly tailBytes: number;
  readonly spares: SpareBuffers;
  /** Queue every byte for `owned`. */
  readonly owned: boolean;
  /** A promise holds the command up until it settles. */
  readonly onGrowth: (bytes: number) => Promise<void> | undefined;
}

/** A command's output as it arrives: kept in two logs, and handed to one owner and any number of observers. */
export class Capture {
  readonly stdout: OutputLog;
  readonly stderr: OutputLog;
  /** Announces output, and whatever else happens to the command. */
  readonly changes = new Changes();
  /** The searches under way. One that lags holds the command up, so that nothing is dropped unsearched. */
  readonly watches = new Set<PatternWatch>();
  lastOutputAtMs = -Infinity;
  midLine = false;

  readonly #options: CaptureOptions;
  #backlog: OutputEvent[] | undefined;
  #backlogBytes = 0;
  #backlogLimit = OWNER_BACKLOG_BYTES;
  #claimed = false;
  #finished = false;

  constructor(options: CaptureOptions) {
    this.#options = options;
    this.stdout = new OutputLog(options, options.spares);
    this.stderr = new OutputLog(options, options.spares);
    if (options.owned) this.#backlog = [];
  }

  get paused(): boolean {
    if (this.#backlogLimit === Infinity) return false;
    return this.#backlogBytes > this.#backlogLimit || this.watches.values().some((watch) => watch.lagging);
  }

  readonly write = (stream: StreamName, bytes: Uint8Array): Promise<void> | undefined => {
    if (this.#finished) return undefined;
    if (this.#backlog) {
      this.#backlog.push({ kind: 'data', stream, offset: this[stream].length, bytes });
      this.#backlogBytes += bytes.length;
    }
    this[stream].append(bytes);
    this.lastOutputAtMs = this.#options.clock.now();
    this.midLine = bytes.at(-1) !== NEWLINE;
    const pace = this.#options.onGrowth(bytes.length);
    this.changes.announce();
    return this.paused ? this.changes.until(() => !this.paused) : pace;
  };

  readonly gap = (stream: StreamName, length: number, newlinesBefore?: number): void => {
    this.#backlog?.push({ kind: 'gap', stream, offset: this[stream].length, length });
    this[stream].skip(length, newlinesBefore);
    this.changes.announce();
  };

  /** For when the writers are dead: what is left fits in their pipes, so it need not wait for the owner. */
  liftBackpressure(): void {
    this.#backlogLimit = Infinity;
    this.changes.announce();
  }

  finish(): void {
    this.#finished = true;
    this.stdout.finish();
    this.stderr.finish();
    this.liftBackpressure();
  }

  async *owned(): AsyncGenerator<OutputEvent, void> {
    if (!this.#backlog || this.#claimed) {
      throw new ShellError(
        'invalid_argument',
        'The lossless stream has one reader, who asks for it with `stream: true` at the start. Others can use observe().',
      );
    }
    this.#claimed = true;
    try {
      while (this.#backlog.length > 0 || !this.#finished) {
        await this.changes.until(() => this.#backlog?.length !== 0 || this.#finished);
        for (const event of this.#backlog.splice(0)) {
          yield event;
          if (event.kind === 'data') this.#consumed(event.bytes.length);
        }
      }
    } finally {
      this.#backlog = undefined;
      this.#consumed(this.#backlogBytes);
    }
  }

  async *observed(from: Offsets, signal?: AbortSignal): AsyncGenerator<OutputEvent, void> {
    const at = { ...from };
    const behind = (stream: StreamName) => at[stream] < this[stream].length;
    while (!signal?.aborted && (STREAMS.some(behind) || !this.#finished)) {
      for (const stream of STREAMS.filter(behind)) {
        const { offset, bytes } = this[stream].read(at[stream], OBSERVER_CHUNK_BYTES);
        if (offset > at[stream])
          yield { kind: 'gap', stream, offset: at[stream], length: offset - at[stream] };
        if (bytes.length > 0) yield { kind: 'data', stream, offset, bytes };
        at[stream] = offset + bytes.length;
      }
      await this.changes.until(() => STREAMS.some(behind) || this.#finished, signal);
    }
  }

  #consumed(bytes: number): void {
    const wasPaused = this.paused;
    this.#backlogBytes -= bytes;
    if (!wasPaused || this.paused) return;
    this.lastOutputAtMs = this.#options.clock.now();
    this.changes.announce();
  }
}
