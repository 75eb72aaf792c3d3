import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';

/** A living process, as `ps` shows it. */
export interface SeenProcess {
  readonly pid: number;
  readonly parentPid: number;
  readonly uid: number;
  readonly commandLine: string;
}

/** Whether a process exists. A zombie is dead. */
export function isAlive(pid: number): boolean {
  return ps('ww', '-p', String(pid)).length > 0;
}

/** The living processes whose argv holds `marker`. Without one, all of them. */
export function findProcesses(marker = ''): SeenProcess[] {
  return ps('axww').filter(({ commandLine }) => commandLine.includes(marker));
}

/** As `findProcesses`, but `commandLine` goes on with the environment, which is searched too. */
export function findProcessesByEnv(marker: string): SeenProcess[] {
  return ps('axeww').filter(({ commandLine }) => commandLine.includes(marker));
}

/** A marker that no other process has, and that `sleep` takes as about five minutes. */
export function uniqueSeconds(): string {
  return `300.${randomInt(1e11, 1e12)}`;
}

/** Everything under a folder, hidden files too, as sorted relative paths. Empty when it is missing. */
export function listFolder(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort() : [];
}

/** Kills processes that a test started. Those that have gone meanwhile are no error. */
export function killProcesses(processes: readonly { pid: number }[]): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }
}

/** The processes in `all` that descend from `pid`. */
export function descendantsOf(pid: number, all = findProcesses()): SeenProcess[] {
  return all.filter((one) => one.parentPid === pid).flatMap((one) => [one, ...descendantsOf(one.pid, all)]);
}

function ps(...selection: string[]): SeenProcess[] {
  const listing = spawnSync('ps', [...selection, '-o', 'pid=,ppid=,uid=,stat=,command='], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (listing.error) throw listing.error;
  return [...listing.stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)]
    .map(([, pid, parentPid, uid, commandLine = '']) => ({
      pid: Number(pid),
      parentPid: Number(parentPid),
      uid: Number(uid),
      commandLine,
    }))
    .filter(({ pid }) => pid !== listing.pid);
}
