import type { StreamName } from '@longshell/core';

/** docs/tasks.md describes the format. Records outlive releases: change it only with a new version. */
const VERSION_LINE = 'longshell 1';
const LABEL_CHARS = 500;

/** Where a command's part of a stream begins. */
export interface Origin {
  readonly offset: number;
  readonly newlines: number;
  /** A file that the caller named, which takes the place of the spool. */
  readonly log?: string;
}

/** Everything needed to find a command on its host again. */
export interface Whereabouts {
  readonly launcherId: string;
  /** Empty when nothing is kept on the host. */
  readonly folder: string;
  readonly round: number;
  /** The identity of the command's shell, `PID:BIRTH`. */
  readonly leader: string;
  /** With the round, the token of the markers in its output. */
  readonly mark: string;
  readonly origins: Record<StreamName, Origin>;
  readonly sudo: boolean;
  readonly task: boolean;
}

/** A command as its record tells it. */
export interface CommandRecord {
  readonly where: Whereabouts;
  readonly label: string;
  readonly startedAt: number;
  readonly alive: boolean;
  /** The words after `end ROUND`. */
  readonly ending: string | undefined;
}

export function commandLine(
  { round, leader, mark, origins, task }: Whereabouts,
  label: string,
  startedAt: number,
): string {
  const { stdout, stderr } = origins;
  const text = encodeURIComponent(label.slice(0, LABEL_CHARS).toWellFormed());
  const kind = task ? 'task' : 'command';
  const positions = [stdout.offset, stdout.newlines, stderr.offset, stderr.newlines];
  return ['command', round, leader, mark, ...positions, Math.round(startedAt), kind, text].join(' ');
}

/** Applies the words after `log`: STREAM SIZE PATH. */
export function noteLog(origins: Record<StreamName, Origin>, words: string): void {
  const [, stream, size, log] = /^(stdout|stderr) (\d+) (.+)$/.exec(words) ?? [];
  if (stream === 'stdout' || stream === 'stderr')
    origins[stream] = { offset: Number(size), newlines: 0, log };
}

/** Reads the output of `list`. Records without a command, half written or of a later version are left out. */
export function parseRecords(listing: string, sudo: boolean): CommandRecord[] {
  return listing.split(/^folder /m).flatMap((block) => {
    const [folder = '', version, first = '', ...rest] = block.split('\n');
    const fields =
      /^command (\d+) (\d+:\S+) (\w+) (\d+) (\d+) (\d+) (\d+) (\d+) (task|command) ((?:[^%\s]|%[\dA-F]{2})*)$/.exec(
        first,
      );
    if (version !== VERSION_LINE || !fields) return [];
    const [, round, leader = '', mark = '', outAt, outLines, errAt, errLines, startedAt, kind, label = ''] =
      fields;
    const origins = {
      stdout: { offset: Number(outAt), newlines: Number(outLines) },
      stderr: { offset: Number(errAt), newlines: Number(errLines) },
    };
    const after = (prefix: string) =>
      rest.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));
    for (const words of after('log ')) noteLog(origins, words);
    const launcherId = folder.slice(folder.lastIndexOf('.') + 1);
    return {
      where: { launcherId, folder, round: Number(round), leader, mark, origins, sudo, task: kind === 'task' },
      // Unlike decodeURIComponent, this never throws on a label that was cut short.
      label: new URLSearchParams(`label=${label}`).get('label') ?? '',
      startedAt: Number(startedAt),
      alive: rest.includes('alive'),
      ending: after(`end ${round} `)[0],
    };
  });
}
