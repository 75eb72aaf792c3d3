import {
  type Dialect,
  type HostFacts,
  type HostFiles,
  type HostProcess,
  type HostTask,
  ShellError,
  type StartRequest,
  type SudoAccess,
  withinTime,
} from '@longshell/core';
import type { DialectOptions } from '../dialect-options.ts';
import { parseEnding } from './ending.ts';
import { PosixFiles } from './files/posix-files.ts';
import { Launchers } from './launchers.ts';
import { PosixHost } from './posix-host.ts';
import { PosixProcess } from './posix-process.ts';
import { type CommandRecord, parseRecords } from './record.ts';
import { start } from './start.ts';

/** How long tidying up may hold a disconnect back. */
const TIDY_MS = 2_000;

/** Speaks to hosts that have `sh`: Linux, macOS and the BSDs. */
export class PosixDialect implements Dialect {
  readonly files: HostFiles;
  readonly #host: PosixHost;
  readonly #launchers: Launchers;

  constructor(options: DialectOptions) {
    this.#host = new PosixHost(options);
    this.#launchers = new Launchers(this.#host);
    this.files = new PosixFiles(this.#host, this.#launchers);
  }

  start(request: StartRequest, signal: AbortSignal): Promise<HostProcess> {
    return start(this.#host, this.#launchers, request, signal);
  }

  async tasks(signal: AbortSignal): Promise<HostTask[]> {
    const list = (sudo: boolean) => this.#launchers.errand(['list'], { sudo, purpose: 'work' }, signal);
    const listing = await list(false);
    const records = parseRecords(listing, false);
    if (/^sealed$/m.test(listing)) {
      const rootListing = await list(true).catch((error: unknown) => {
        // An account that has lost its sudo still has tasks of its own.
        if (ShellError.from(error).code === 'sudo_required') return '';
        throw error;
      });
      records.push(...parseRecords(rootListing, true));
    }
    return records
      .filter(({ where }) => where.task || !where.launcherId.startsWith(this.#host.idPrefix))
      .flatMap((record) => this.#taskOf(record))
      .sort((a, b) => a.startedAt - b.startedAt);
  }

  async describe(signal: AbortSignal): Promise<HostFacts> {
    const answer = await this.#launchers.errand(
      ['describe'],
      { sudo: false, purpose: 'work', demand: 'likely' },
      signal,
    );
    const [user = '', system = '', bootId = '', ...directory] = answer.slice(0, -1).split('\n');
    const osType = system === 'Darwin' ? 'macos' : system.toLowerCase();
    return { user, osType, bootId, currentDirectory: directory.join('\n') };
  }

  checkSudo(signal: AbortSignal): Promise<SudoAccess> {
    return this.#host.sudo.check(async () => {
      const session = await this.#host.open({ purpose: 'work', sudo: true, script: '' }, signal);
      session.close();
    });
  }

  async disconnect(): Promise<void> {
    const { clock, transport } = this.#host.options;
    // What can't be removed in time is removed at the next contact, or swept when it expires.
    await withinTime(clock, TIDY_MS, () => this.#launchers.drain()).catch(() => {});
    await transport.disconnect();
  }

  #taskOf({ where, label, startedAt, alive, ending: words }: CommandRecord): HostTask[] {
    const ending = words === undefined ? undefined : parseEnding(words, this.#host.options.name);
    if (ending?.kind === 'not_started') return [];
    const process = new PosixProcess(this.#host, this.#launchers, where);
    const exitCode = ending?.kind === 'exited' ? ending.code : null;
    return [{ process, label, startedAt, sudo: where.sudo, running: alive && !ending, exitCode }];
  }
}
