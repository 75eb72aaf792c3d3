import {
  type CommandSpec,
  type HostEnding,
  type HostProcess,
  type OutputSink,
  ShellError,
  type SignalReport,
  type SignalRequest,
  STREAMS,
  type StreamName,
  type TaskLogs,
  unlessAborted,
  withinTime,
} from '@longshell/core';
import { neverArrived, refusalError } from '../wire/refusal.ts';
import type { StdinPump } from '../wire/stdin-pump.ts';
import type { CommandRecord, EndNote } from './record.ts';
import type { Listener, Request, Worker } from './worker.ts';
import type { Workers } from './workers.ts';

/** HUP, INT, QUIT, KILL and TERM. Windows can only end a job outright, so they all do that. */
const ENDING_SIGNALS = [1, 2, 3, 9, 15];
/** Even that takes a moment, and a kill that worked must not be reported as failed. */
const TERMINATE_MS = 2_000;
/** A request that was lost on its way is sent anew only this soon. Later, its caller may have moved on. */
const CONFIRM_MS = 30_000;
/** The host gives the engine this head start, because the engine can tell the caller sooner. */
const DEADLINE_GRACE_MS = 1_000;

export const hostDeadlineMs = (remainingMs: number) =>
  Math.ceil(Math.max(0, remainingMs)) + DEADLINE_GRACE_MS;

/** A command on a Windows host: followed live on its worker while that lasts, and from its record after. */
export class WindowsProcess implements HostProcess {
  readonly key: string;

  readonly #workers: Workers;
  readonly #task: boolean;
  readonly #offsets = { stdout: 0, stderr: 0 };
  /** Output can arrive right behind the news of the start, and so ahead of any sink. */
  readonly #early: [StreamName, Uint8Array][] = [];
  readonly #limited = Promise.withResolvers<void>();
  #sink: OutputSink | undefined;
  #record: CommandRecord | undefined;
  #owner = false;
  #live: { worker: Worker; end: Promise<EndNote> } | undefined;
  #stdin: StdinPump | undefined;
  #survivors: readonly number[] = [];

  constructor(workers: Workers, key: string, task: boolean, record?: CommandRecord) {
    this.#workers = workers;
    this.key = key;
    this.#task = task;
    this.#record = record;
  }

  /** 0 while a lost link leaves open whether it has started. */
  get pid(): number {
    return this.#record?.pid ?? 0;
  }

  get logs(): Required<TaskLogs> | undefined {
    const logs = this.#task ? this.#record?.logs : undefined;
    return logs && { stdoutLog: logs.stdout.path, stderrLog: logs.stderr.path };
  }

  /** Sends the request. Resolves to false if it was lost and can never run; rejects if the host refused it. */
  async launch(worker: Worker, request: Request, spec: CommandSpec): Promise<boolean> {
    const started = Promise.withResolvers<void>();
    const end = worker.ask<EndNote>(request, {
      ...this.#listener(started.resolve),
      explain: (word) => refusalError(word, spec, this.#workers.options.name),
    });
    try {
      await Promise.race([started.promise, end]);
    } catch (error) {
      this.#workers.give(worker);
      if (ShellError.from(error).code !== 'link_lost') throw error;
      this.#owner = !this.#task;
      return this.#mayHaveStarted();
    }
    if (this.#task) {
      await end.catch(() => {});
      this.#workers.give(worker);
      return true;
    }
    this.#owner = true;
    this.#live = { worker, end };
    this.#stdin = spec.stdin && worker.feed(spec.stdin);
    return true;
  }

  async follow(sink: OutputSink, signal: AbortSignal): Promise<HostEnding> {
    this.#sink = sink;
    for (const [stream, bytes] of this.#early.splice(0)) void sink.write(stream, bytes);
    const end = await (this.#live ? this.#followLive(this.#live, signal) : this.#attach(signal));
    const { name } = this.#workers.options;
    if (end.kind === 'never') return { kind: 'not_started', error: neverArrived(name) };
    if (end.kind === 'unknown') {
      const reason = `The command is no longer running on ${name}, but its exit code was not kept, as after a reboot.`;
      return { kind: 'unknown', reason };
    }
    // A log that the caller named may hold both streams, or others' lines.
    for (const stream of STREAMS)
      if (!this.#record?.logs[stream].named) this.#skipTo(stream, end.sizes[stream]);
    const { code, expired, endedAt } = end;
    const inputCut = end.inputCut || this.#stdin?.failed;
    return {
      kind: 'exited',
      code,
      signal: null,
      ...(expired && { expired }),
      ...(inputCut && { inputCut }),
      ...(endedAt && { endedAt }),
    };
  }

  async signal({ signal, waitMs }: SignalRequest, abort: AbortSignal): Promise<SignalReport> {
    if (!ENDING_SIGNALS.includes(signal)) {
      throw new ShellError(
        'unsupported',
        `Windows has no signal ${signal}. Use 15 or 9, which both end the whole tree at once.`,
      );
    }
    const request = {
      call: 'Stop-Command',
      id: this.key,
      pid: this.pid,
      exitCode: 128 + signal,
      waitMs: Math.ceil(Math.max(waitMs, TERMINATE_MS)),
      survivors: this.#survivors,
    };
    const report = await this.#workers.query<SignalReport>(request, abort, 'control');
    this.#survivors = report.survivors;
    return report;
  }

  async limit(afterMs: number, signal: AbortSignal): Promise<void> {
    const request = { call: 'Set-Deadline', id: this.key, afterMs: hostDeadlineMs(afterMs) };
    if (!this.#live || this.#stdin) return this.#workers.query(request, signal);
    // An engine that is shutting down can't wait for another PowerShell to start.
    this.#live.worker.tell(request);
    await unlessAborted(Promise.race([this.#limited.promise, this.#live.end]), signal);
  }

  // Without an answer it counts as running, until following it tells.
  async #mayHaveStarted(): Promise<boolean> {
    const record = await withinTime(this.#workers.options.clock, CONFIRM_MS, (signal) =>
      this.#workers.query<CommandRecord | { never: true }>(
        { call: 'Confirm-Start', id: this.key },
        signal,
        'control',
      ),
    ).catch(() => undefined);
    if (record && 'never' in record) return false;
    this.#record = record;
    return true;
  }

  async #followLive({ worker, end }: { worker: Worker; end: Promise<EndNote> }, signal: AbortSignal) {
    try {
      const note = await unlessAborted(end, signal);
      worker.tell({ call: 'Remove-Record', id: this.key });
      this.#workers.give(worker);
      return note;
    } catch (error) {
      worker.close();
      throw error;
    } finally {
      this.#live = undefined;
    }
  }

  async #attach(signal: AbortSignal): Promise<EndNote> {
    const { spoolBytes } = this.#workers.limits;
    const request = {
      call: 'Watch-Record',
      id: this.key,
      pid: this.pid,
      owner: this.#owner,
      offsets: this.#offsets,
      tailBytes: spoolBytes,
    };
    const note = await this.#workers.errand<EndNote>(request, signal, {
      purpose: 'control',
      lengthy: true,
      ...this.#listener(),
    });
    // If this fails the record is swept when it expires.
    if (this.#owner && note.kind !== 'never') {
      await this.#workers.errand({ call: 'Remove-Record', id: this.key }, signal).catch(() => {});
    }
    return note;
  }

  #listener(onStart?: () => void): Listener {
    let stream: StreamName = 'stdout';
    return {
      data: (bytes) => {
        this.#offsets[stream] += bytes.length;
        if (!this.#sink) this.#early.push([stream, bytes]);
        return this.#sink?.write(stream, bytes);
      },
      marker: (verb, rest) => {
        if (verb === 'current') this.#sink?.caughtUp();
        if (verb === 'limited') this.#limited.resolve();
        if (verb === 'started') {
          this.#record = JSON.parse(rest) as CommandRecord;
          onStart?.();
        }
        if (verb === 'at') {
          const [name, offset] = rest.split(' ');
          this.#skipTo((stream = name as StreamName), Number(offset));
        }
      },
    };
  }

  #skipTo(stream: StreamName, offset: number): void {
    if (offset <= this.#offsets[stream]) return;
    this.#sink?.gap(stream, offset - this.#offsets[stream]);
    this.#offsets[stream] = offset;
  }
}
