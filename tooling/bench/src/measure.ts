import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

/** One line of a result table, by column. */
export type Row = Record<string, string>;

export type Work = () => Promise<unknown>;

export async function timeMs(work: Work): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export function percentile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * fraction)] ?? Number.NaN;
}

/**
 * The median time of each contender. They take turns, `inARow` calls at a time, so that a noisy
 * moment hits all alike. Between turns, what the last one left to do in the background gets done.
 */
export async function race<Name extends string>(
  contenders: Record<Name, Work>,
  { turns, inARow = 1, restMs = 100 }: { turns: number; inARow?: number; restMs?: number },
): Promise<Record<Name, number>> {
  return medians(
    Object.fromEntries(
      Object.entries<Work>(contenders).map(([name, work]) => [
        name,
        async () => {
          await pause(restMs);
          return Array.fromAsync({ length: inARow }, () => timeMs(work));
        },
      ]),
    ) as Record<Name, () => Promise<number[]>>,
    turns,
  );
}

/** Like `race`, for contenders that time themselves. */
export async function medians<Name extends string>(
  contenders: Record<Name, () => Promise<number | number[]>>,
  turns: number,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => Promise<number | number[]>>(contenders).map(([name, sample]) => ({
    name,
    sample,
    all: [] as number[],
  }));
  for (let turn = 0; turn < turns; turn++)
    for (const { sample, all } of entries) all.push(...[await sample()].flat());
  return Object.fromEntries(entries.map(({ name, all }) => [name, percentile(all, 0.5)])) as Record<
    Name,
    number
  >;
}

/** A row per contender, with its time as a multiple of `base`'s. */
export function rowsOf(work: string, times: Record<string, number>, base: string): Row[] {
  return Object.entries(times).map(([who, ms]) => ({
    Work: work,
    Who: who,
    Result: formatMs(ms),
    Ratio: who === base ? '1' : (ms / (times[base] ?? Number.NaN)).toFixed(2),
  }));
}

export const formatMs = (ms: number) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;

/** The most memory that a process has held. Linux only. */
export function peakMemory(pid: number): string {
  const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  return `${Math.round((kibibytes * 1024) / 1e6)} MB`;
}

/** The time that a process's main thread has run. Linux only. */
export function cpuMs(pid: number): number {
  return Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;
}
