const KiB = 1024;
const MiB = 1024 * KiB;

/** The bounds on what an engine holds and accepts. */
export interface EngineLimits {
  /** Kept of the start of each stream. */
  readonly headBytes: number;
  /** Kept of the end of each stream. */
  readonly tailBytes: number;
  /** Output kept for all commands together. */
  readonly totalOutputBytes: number;
  readonly finishedCommands: number;
  readonly runningCommands: number;
  readonly commandBytes: number;
  /** The runtime limit of a handed-off command that has none. 0 lifts it. */
  readonly ceilingMs: number;
}

/** The limits that hold unless configured. */
export const DEFAULT_LIMITS: EngineLimits = {
  headBytes: 256 * KiB,
  tailBytes: 8 * MiB,
  totalOutputBytes: 64 * MiB,
  finishedCommands: 1_000,
  runningCommands: 2_000,
  commandBytes: MiB,
  ceilingMs: 24 * 60 * 60 * 1_000,
};
