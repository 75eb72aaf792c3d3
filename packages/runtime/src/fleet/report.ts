import type { RunStatus, ShellError } from '@longshell/core';
import type { RunReport } from '../run/run.ts';

/** A run's status, or that the host was `skipped`, or while the fleet run goes on, is `running` or `pending`. */
export type FleetStatus = RunStatus | 'skipped' | 'running' | 'pending';

/** How a command came out on one host. */
export interface FleetOutcome extends Pick<RunReport, 'exitCode' | 'stillRunning' | 'matched' | 'error'> {
  readonly status: FleetStatus;
  /** The end of the text. The more hosts there are, the less is kept here; each command's handle has more. */
  readonly stdout: string;
  readonly stderr: string;
  /** What came before that text, in both streams. */
  readonly omittedBytes: number;
}

/** Hosts whose status, exit code and whole output are the same. An `error` is worded for the first of them to end. */
export interface FleetGroup extends FleetOutcome {
  /** In the order in which they were selected. */
  readonly hosts: readonly string[];
  /** The handles of their commands, in the same order; empty when no command was started. */
  readonly ids: readonly number[];
}

/** How many hosts have each status. */
export type FleetCounts = Partial<Record<FleetStatus, number>>;

/** What has become of a fleet run. Every host is in exactly one group. */
export interface FleetReport {
  /** Every host succeeded, or showed the pattern that was waited for. */
  readonly ok: boolean;
  readonly counts: FleetCounts;
  /** The smallest first, and among equals the failures. */
  readonly groups: readonly FleetGroup[];
}

/** Where one host stands. Hosts with equal outcomes share one object. */
export interface Standing {
  readonly outcome: FleetOutcome;
  readonly id?: number;
}

/** An outcome with nothing to it but its status. */
export function bareOutcome(status: FleetStatus, error?: ShellError): FleetOutcome {
  return {
    status,
    exitCode: null,
    stdout: '',
    stderr: '',
    omittedBytes: 0,
    stillRunning: status === 'running',
    error,
  };
}

export function succeeded({ status }: FleetOutcome): boolean {
  return status === 'success' || status === 'pattern_matched';
}

export function countsOf(standings: ReadonlyMap<string, Standing>): FleetCounts {
  const counts: FleetCounts = {};
  for (const { outcome } of standings.values()) counts[outcome.status] = (counts[outcome.status] ?? 0) + 1;
  return counts;
}

export function reportOf(standings: ReadonlyMap<string, Standing>): FleetReport {
  const groups = [...Map.groupBy(standings, ([, { outcome }]) => outcome)]
    .map(([outcome, members]) => ({
      ...outcome,
      hosts: members.map(([host]) => host),
      ids: members.flatMap(([, { id }]) => id ?? []),
    }))
    .sort((a, b) => a.hosts.length - b.hosts.length || Number(succeeded(a)) - Number(succeeded(b)));
  return { ok: groups.every(succeeded), counts: countsOf(standings), groups };
}
