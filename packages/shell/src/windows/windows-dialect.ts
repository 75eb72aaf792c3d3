import {
  type Dialect,
  type HostFacts,
  type HostFiles,
  type HostProcess,
  type HostTask,
  ShellError,
  type StartRequest,
  type SudoAccess,
} from '@longshell/core';
import type { DialectOptions } from '../dialect-options.ts';
import { neverArrived } from '../wire/refusal.ts';
import { randomToken } from '../wire/token.ts';
import { UNATTENDED } from '../wire/unattended.ts';
import { type About, type CommandRecord, type EndNote, encodeLabel } from './record.ts';
import { bootstrapArguments } from './script.ts';
import { shellCall } from './shell.ts';
import { WindowsFiles } from './windows-files.ts';
import { hostDeadlineMs, WindowsProcess } from './windows-process.ts';
import type { Request } from './worker.ts';
import { Workers } from './workers.ts';

const TRIES = 2;

interface Listed {
  readonly id: string;
  readonly record: CommandRecord;
  readonly alive: boolean;
  readonly end: EndNote | null;
}

/** Speaks to Windows through its own PowerShell, whichever shell the account logs in to. */
export class WindowsDialect implements Dialect {
  readonly files: HostFiles;
  readonly #workers: Workers;
  /** Starts the id of each of our commands, which tells them from other engines'. */
  readonly #idPrefix = randomToken().slice(0, 8);

  constructor(options: DialectOptions) {
    this.#workers = new Workers(options);
    this.files = new WindowsFiles(this.#workers);
  }

  async start(request: StartRequest, signal: AbortSignal): Promise<HostProcess> {
    const { name, clock } = this.#workers.options;
    const call = this.#callFor(request);
    // A link that died while idle shows it only when used.
    for (let tries = 1; tries <= TRIES; tries++) {
      const worker = await this.#workers.take('work', signal);
      if (signal.aborted) this.#workers.give(worker);
      signal.throwIfAborted();
      const process = new WindowsProcess(
        this.#workers,
        this.#idPrefix + randomToken(),
        Boolean(request.task),
      );
      const afterMs =
        request.deadlineMs === undefined ? undefined : hostDeadlineMs(request.deadlineMs - clock.now());
      const launched = process.launch(worker, { ...call, id: process.key, afterMs }, request);
      if (!request.oneOff) this.#workers.keepSpare();
      if (await launched) return process;
    }
    throw neverArrived(name);
  }

  async tasks(signal: AbortSignal): Promise<HostTask[]> {
    const { records } = await this.#workers.query<{ records: Listed[] }>({ call: 'Get-Records' }, signal);
    return records
      .filter(({ id, record }) => record.about.task || !id.startsWith(this.#idPrefix))
      .map(({ id, record, alive, end }) => ({
        process: new WindowsProcess(this.#workers, id, record.about.task, record),
        label: decodeURIComponent(record.about.label),
        sudo: record.about.sudo,
        startedAt: record.about.startedAt,
        running: alive && !end?.kind,
        exitCode: end?.kind === 'exited' ? end.code : null,
      }))
      .sort((a, b) => a.startedAt - b.startedAt);
  }

  async describe(signal: AbortSignal): Promise<HostFacts> {
    const facts = await this.#workers.query<Omit<HostFacts, 'osType'>>({ call: 'Get-Facts' }, signal);
    return { ...facts, osType: 'windows' };
  }

  async checkSudo(signal: AbortSignal): Promise<SudoAccess> {
    try {
      await this.#workers.query({ call: 'Get-Facts', sudo: true }, signal);
      return { available: true, passwordless: true, requiresPassword: false };
    } catch (cause) {
      const { code, message } = ShellError.from(cause);
      if (code !== 'sudo_required') throw cause;
      return { available: false, passwordless: false, requiresPassword: false, reason: message };
    }
  }

  async disconnect(): Promise<void> {
    this.#workers.drain();
    await this.#workers.options.transport.disconnect();
  }

  /** What start.ps1 needs. Throws for what Windows can't do. */
  #callFor({ command, label, cwd, env, stdin, pty, task, sudo = false }: StartRequest): Request {
    const { name, clock, shell } = this.#workers.options;
    if (pty) {
      throw new ShellError(
        'unsupported',
        `${name} runs Windows, where commands get no terminal, so nothing ran. Leave pty out, and pass input as stdin.`,
      );
    }
    const about: About = {
      label: encodeLabel(label),
      startedAt: Math.round(clock.wallTime()),
      task: Boolean(task),
      sudo,
    };
    return {
      ...(task
        ? { call: 'Start-Task', bootstrapArguments: bootstrapArguments() }
        : { call: 'Invoke-Request' }),
      ...shellCall(command, shell),
      about,
      sudo,
      cwd,
      // A list, since PowerShell can't read an object whose keys differ only in case.
      env: Object.entries({ ...UNATTENDED, ...env }).map(([name, value]) => ({ name, value })),
      stdin: stdin !== undefined,
      logs: { stdout: task?.stdoutLog, stderr: task?.stderrLog },
      keepBytes: this.#keepBytes(about.task),
    };
  }

  /** How much of each stream the host keeps on its disk. */
  #keepBytes(task: boolean): number {
    const { options, limits } = this.#workers;
    if (options.spool === false) return 0;
    if (task) return limits.taskLogBytes;
    return options.local ? 0 : limits.spoolBytes;
  }
}
