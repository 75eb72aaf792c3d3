import type { FleetStatus } from '@longshell/runtime';

/** The exit codes that are ours rather than a command's. */
export const EXIT = {
  ok: 0,
  failed: 1,
  usage: 2,
  stillRunning: 75,
  runtimeTimeout: 124,
  neverRan: 125,
  interrupted: 130,
  readerGone: 141,
  killed: 143,
  unknown: 255,
} as const;

/** How a wait for a command on one host came out. */
export interface Ending {
  readonly status: FleetStatus;
  readonly exitCode: number | null;
  readonly stillRunning: boolean;
  readonly neverRan: boolean;
  /** Whether `--wait-for` matched. Absent without one. */
  readonly matched?: boolean;
}

/** The command's own code where there is one to trust, and otherwise ours. It is 0 only for what was asked for. */
export function exitCodeOf({ status, exitCode, stillRunning, neverRan, matched }: Ending): number {
  if (matched || status === 'running') return EXIT.ok;
  if (status === 'success') return matched === false ? EXIT.failed : EXIT.ok;
  if (status === 'skipped') return EXIT.failed;
  if (status === 'runtime_timeout') return EXIT.runtimeTimeout;
  if (status === 'killed') return EXIT.killed;
  if (stillRunning) return EXIT.stillRunning;
  if (neverRan) return EXIT.neverRan;
  // Codes on Windows have 32 bits, and elsewhere a process keeps only the last 8.
  return exitCode && (exitCode % 256 !== 0 || process.platform === 'win32') ? exitCode : EXIT.unknown;
}
