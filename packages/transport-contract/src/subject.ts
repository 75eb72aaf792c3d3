import { execFile } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import {
  type Command,
  createLongshell,
  type HostSettings,
  type Longshell,
  type LongshellOptions,
  type RunOptions,
  type StartOptions,
  type TaskOptions,
} from '@longshell/runtime';
import type { ExpectStatic } from 'vitest';

/** A host that is up for the suite. */
export interface ContractHost {
  /** Called once for each engine that the suite creates. Absent: the host is `local`. */
  readonly settings?: () => HostSettings;
  readonly engineOptions?: Omit<LongshellOptions, 'hosts'>;
  /** An absolute path on the host, in which the account may write. */
  readonly folder: string;
  /** Runs `sh` text on the host without longshell, and resolves to its stdout. Default: on this machine. */
  readonly outside?: (script: string) => Promise<string>;
  readonly stop?: () => Promise<unknown>;
}

export type Cases = Record<string, (subject: Subject, expect: ExpectStatic) => Promise<void>>;

const onThisMachine = async (script: string) =>
  (await promisify(execFile)('sh', ['-c', script], { maxBuffer: Infinity })).stdout;

/** What a case works with: an engine aimed at the host, and a second way to look at that host. */
export class Subject {
  readonly shell: Longshell;
  readonly host: string;
  readonly sudo: boolean;
  readonly outside: (script: string) => Promise<string>;
  readonly #fixture: ContractHost;

  constructor(fixture: ContractHost, sudo = false, shell?: Longshell) {
    const { settings, engineOptions, outside = onThisMachine } = fixture;
    this.shell = shell ?? createLongshell({ ...engineOptions, hosts: settings && { subject: settings() } });
    this.host = settings ? 'subject' : 'local';
    this.sudo = sudo;
    this.outside = outside;
    this.#fixture = fixture;
  }

  asRoot(): Subject {
    return new Subject(this.#fixture, true, this.shell);
  }

  withNewEngine(): Subject {
    return new Subject(this.#fixture, this.sudo);
  }

  run(command: string, options?: RunOptions) {
    return this.shell.run(command, { host: this.host, sudo: this.sudo, ...options });
  }

  start(command: string, options?: StartOptions) {
    return this.shell.start(command, { host: this.host, sudo: this.sudo, ...options });
  }

  launch(command: string, options?: TaskOptions) {
    return this.shell.launchTask(command, { host: this.host, sudo: this.sudo, ...options });
  }

  /** A path that does not exist yet. */
  newPath(): string {
    return `${this.#fixture.folder}/${randomUUID()}`;
  }

  /** A `sleep` command of some minutes, and a way to list the pids of those that run it. */
  newSleep(): { sleep: string; pids: () => Promise<number[]> } {
    const sleep = `sleep 300.${randomInt(1e11, 1e12)}`;
    const pids = async () =>
      (await this.outside('ps -A -o pid= -o args='))
        .split('\n')
        .filter((line) => line.endsWith(sleep))
        .map((line) => Number.parseInt(line, 10));
    return { sleep, pids };
  }

  async stop(): Promise<void> {
    await this.#fixture.stop?.();
  }
}

/** Every byte of a command that was started with `stream`. */
export async function bytesOf(command: Command): Promise<Buffer> {
  const events = await Array.fromAsync(command.stream());
  return Buffer.concat(
    events.flatMap((event) => (event.kind === 'data' && event.stream === 'stdout' ? [event.bytes] : [])),
  );
}

/** The kept bytes of a stream, as text. */
export function textOf(log: Command['stdout']): string {
  return Buffer.from(log.read(0, Infinity).bytes).toString();
}
