import type { Clock, Person, SecretSource, Transport } from '@longshell/core';

const MiB = 1024 * 1024;

/** What a host may hold of our output, per stream. */
export interface HostLimits {
  /** For a command. It is removed once read. */
  readonly spoolBytes: number;
  /** For a task. */
  readonly taskLogBytes: number;
  /** How long records stay after their command's end, in whole days. */
  readonly taskKeepMs: number;
}

/** The limits that hold unless configured. */
export const DEFAULT_HOST_LIMITS: HostLimits = {
  spoolBytes: 16 * MiB,
  taskLogBytes: 256 * MiB,
  taskKeepMs: 7 * 24 * 60 * 60 * 1_000,
};

/** One host, and how to speak to it. */
export interface DialectOptions {
  /** For messages. */
  readonly name: string;
  readonly transport: Transport;
  readonly clock: Clock;
  /** The shell that runs commands. Default: bash where the host has it, else sh. */
  readonly shell?: string;
  /** False keeps output off the host's disk, at the price of losing it in a drop. Default: true. */
  readonly spool?: boolean;
  /** This machine, which has no link to lose and reads no start-up files. */
  readonly local?: boolean;
  readonly sudoPassword?: SecretSource;
  /** Asked for the sudo password when there is none. */
  readonly person?: Person;
  readonly limits?: Partial<HostLimits>;
}
