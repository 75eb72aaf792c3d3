import { DEFAULT_LIMITS, type EngineLimits } from '@longshell/core';
import { DEFAULT_HOST_LIMITS, type HostLimits } from '@longshell/shell';

const MiB = 1024 * 1024;
const SECOND_MS = 1_000;
const HOUR_MS = 3_600 * SECOND_MS;
const DAY_MS = 24 * HOUR_MS;

/** Every bound that can be configured. */
export interface Limits extends EngineLimits, HostLimits {
  /** Command output in one tool reply. */
  readonly replyCharacters: number;
  /** `stdin` or a file's content given in one piece. Streams have no limit. */
  readonly inputBytes: number;
  /** How long a caller's regular expression may match. */
  readonly regexMs: number;
}

/** The limits that hold unless configured. */
export const STANDARD_LIMITS: Limits = {
  ...DEFAULT_LIMITS,
  ...DEFAULT_HOST_LIMITS,
  replyCharacters: 30_000,
  inputBytes: 16 * MiB,
  regexMs: SECOND_MS,
};

interface LimitKey {
  /** Its key under `[limits]`. */
  readonly key: string;
  /** The least that works, in the library's unit. */
  readonly least: number;
  /** For a duration, the length of the key's unit. */
  readonly unitMs?: number;
}

/** How the config file spells each limit. */
export const LIMIT_KEYS: Readonly<Record<keyof Limits, LimitKey>> = {
  replyCharacters: { key: 'reply_characters', least: 1_000 },
  headBytes: { key: 'head_bytes', least: 0 },
  tailBytes: { key: 'tail_bytes', least: 8_192 },
  totalOutputBytes: { key: 'total_output_bytes', least: 65_536 },
  finishedCommands: { key: 'finished_commands', least: 1 },
  runningCommands: { key: 'running_commands', least: 1 },
  commandBytes: { key: 'command_bytes', least: 1 },
  inputBytes: { key: 'input_bytes', least: 1 },
  regexMs: { key: 'regex_seconds', least: 50, unitMs: SECOND_MS },
  spoolBytes: { key: 'spool_bytes', least: 65_536 },
  taskLogBytes: { key: 'task_log_bytes', least: 65_536 },
  taskKeepMs: { key: 'task_keep_days', least: DAY_MS, unitMs: DAY_MS },
  ceilingMs: { key: 'ceiling_hours', least: 0, unitMs: HOUR_MS },
};
