import type { FleetGroup } from '@longshell/runtime';
import * as z from 'zod';
import { errorFields, errorOf } from '../replies.ts';

/** A group is shown with its output only if there is room for this much of each stream. */
const LEAST_CHARS = 200;

/** The part of a reply that hosts' names may fill before the longest lists are cut. */
const NAMES_SHARE = 0.75;

/** One entry of a fleet run's `result`. */
export const entrySchema = () =>
  z.object({
    hosts: z.array(z.string()).readonly(),
    more_hosts: z.int().optional().describe('How many further hosts there was no room to name'),
    status: z
      .string()
      .describe('A status of ssh_cmd_run, `skipped`, or before the end `running` or `pending`'),
    exit_code: z.int().nullable(),
    output: z.string().optional(),
    stderr: z.string().optional(),
    omitted_bytes: z.int().optional().describe('What came before the text shown'),
    id: z.int().optional().describe("The first host's handle, when there is more to read or to wait for"),
    ids: z
      .array(z.int())
      .readonly()
      .optional()
      .describe('For commands that are still running, a handle for each host'),
    matched: z.string().optional(),
    distinct_outputs: z
      .int()
      .optional()
      .describe('Stands for this many outcomes whose output there was no room for'),
    ...errorFields(),
  });

type Entry = z.output<ReturnType<typeof entrySchema>>;

interface Fit {
  /** How many groups have an entry of their own. The rest are folded into one for each status and exit code. */
  readonly shown: number;
  readonly namesEach: number;
  readonly charsEach: number;
}

/** The groups as entries whose JSON is at most `maxChars` long. The rarest kinds of outcome are the last to lose detail. */
export function entriesOf(groups: readonly FleetGroup[], lines: number, maxChars: number): Entry[] {
  const byRarity = [...Map.groupBy(groups, kindOf).values()].sort((a, b) => a.length - b.length).flat();
  const hostCount = groups.reduce((sum, { hosts }) => sum + hosts.length, 0);

  function render({ shown, namesEach, charsEach }: Fit): Entry[] {
    const detailed = new Set(byRarity.slice(0, shown));
    const kinds = Map.groupBy(byRarity.slice(shown), kindOf);
    return [
      ...groups.filter((group) => detailed.has(group)).map((group) => entryOf(group, lines, charsEach)),
      ...kinds.values().flatMap(foldedEntryOf),
    ]
      .sort((a, b) => a.hosts.length - b.hosts.length)
      .map((entry) => withNamesCut(entry, namesEach));
  }

  const fitsIn = (chars: number, entries: Entry[]) => JSON.stringify(entries).length <= chars;
  const least = { shown: 0, charsEach: Math.min(LEAST_CHARS, Math.floor(maxChars / 20)) };
  const namesEach = largest(1, hostCount, (namesEach) =>
    fitsIn(maxChars * NAMES_SHARE, render({ ...least, namesEach })),
  );
  const shown = largest(0, groups.length, (shown) =>
    fitsIn(maxChars, render({ ...least, namesEach, shown })),
  );
  const charsEach = largest(least.charsEach, maxChars, (charsEach) =>
    fitsIn(maxChars, render({ namesEach, shown, charsEach })),
  );
  const entries = render({ namesEach, shown, charsEach });
  // Only hundreds of different exit codes come to this.
  return entries.slice(
    0,
    largest(1, entries.length, (count) => fitsIn(maxChars, entries.slice(0, count))),
  );
}

function kindOf({ status, exitCode }: FleetGroup): string {
  return `${status} ${exitCode}`;
}

function entryOf(group: FleetGroup, lines: number, maxChars: number): Entry {
  const { hosts, status, exitCode, ids, stillRunning, matched } = group;
  const output = endOf(group.stdout, lines, maxChars);
  const stderr = endOf(group.stderr, lines, maxChars);
  const cut = output.length + stderr.length < group.stdout.length + group.stderr.length;
  const cutBytes = cut ? bytesIn(group.stdout, group.stderr) - bytesIn(output, stderr) : 0;
  const omittedBytes = group.omittedBytes + cutBytes;
  return {
    hosts,
    status,
    exit_code: exitCode,
    output,
    stderr,
    ...(omittedBytes > 0 && { omitted_bytes: omittedBytes }),
    ...((omittedBytes > 0 || stillRunning) && { id: ids[0] }),
    ...(stillRunning && ids.length > 1 && { ids }),
    ...(matched !== undefined && { matched }),
    ...errorOf(group.error),
  };
}

function foldedEntryOf(groups: readonly FleetGroup[]): Entry[] {
  const hosts = groups.flatMap((group) => group.hosts);
  return groups
    .slice(0, 1)
    .map(({ status, exitCode }) => ({ hosts, status, exit_code: exitCode, distinct_outputs: groups.length }));
}

function withNamesCut(entry: Entry, most: number): Entry {
  const { hosts, ids, ...rest } = entry;
  if (hosts.length <= most) return entry;
  return {
    hosts: hosts.slice(0, most),
    more_hosts: hosts.length - most,
    ...rest,
    ...(ids && { ids: ids.slice(0, most) }),
  };
}

/** The last `lines` lines within `maxChars`: whole ones, unless the very last is too long. */
function endOf(text: string, lines: number, maxChars: number): string {
  let start = text.length;
  for (let count = 0; count < lines && start > 0; count++) {
    const previous = start < 2 ? 0 : text.lastIndexOf('\n', start - 2) + 1;
    if (text.length - previous <= maxChars) start = previous;
    else return count > 0 ? text.slice(start) : text.slice(-maxChars).replace(/^[\udc00-\udfff]/, '');
  }
  return text.slice(start);
}

function bytesIn(stdout: string, stderr: string): number {
  return Buffer.byteLength(stdout) + Buffer.byteLength(stderr);
}

/** The largest number up to `most` that fits, or `least`. */
function largest(least: number, most: number, fits: (count: number) => boolean): number {
  if (fits(most)) return most;
  let [low, high] = [least, most - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
