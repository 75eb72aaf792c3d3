import {
  type HostEnding,
  type HostProcess,
  type OutputSink,
  ShellError,
  type SignalReport,
  type SignalRequest,
  sleep,
  type TaskLogs,
  type Terminal,
  unlessAborted,
} from '@longshell/core';
import type { StdinPump } from '../wire/stdin-pump.ts';
import { attach } from './attach.ts';
import { CommandStreams } from './command-streams.ts';
import { parseEnding } from './ending.ts';
import type { Launcher, Round } from './launcher.ts';
import type { Launchers } from './launchers.ts';
import type { PosixHost } from './posix-host.ts';
import type { Whereabouts } from './record.ts';
import { signalName } from './signal-names.ts';

/** The watchdog gives the engine this head start, because the engine can tell the caller sooner. */
const WATCHDOG_GRACE_MS = 1_000;
/** How long a dead tree's last output may take to pass the keepers. */
const FLUSH_MS = 250;
/** The same after a signal that some of the tree may ignore. */
const LAST_WORDS_MS = 2_000;
/** A second wait, after a signal from root, has to fit in the time that the first was given. */
const ROOT_WAIT_MS = 2_000;

export const watchdogSeconds = (remainingMs: number) =>
  Math.ceil((Math.max(0, remainingMs) + WATCHDOG_GRACE_MS) / 1_000);

/** The launcher on which we started a command. */
export interface Launch {
  readonly launcher: Launcher;
  readonly round: Round;
  readonly stdin?: StdinPump;
  readonly terminal: boolean;
}

/** A command on a POSIX host: followed live on its launcher's channel while that lasts, and from its spool after. */
export class PosixProcess implements HostProcess {
  readonly key: string;
  readonly pid: number;
  readonly logs?: Required<TaskLogs>;
  readonly terminal?: Terminal;

  readonly #host: PosixHost;
  readonly #launchers: Launchers;
  readonly #where: Whereabouts;
  readonly #streams: CommandStreams;
  readonly #treeGone = Promise.withResolvers<void>();
  /** Absent for a command that another engine started, and once it has ended. */
  #launch: Launch | undefined;
  #live: boolean;
  #inputCut = false;
  /** The last signal was meant to end the whole tree, and was not just passed on. */
  #awaitsTree = true;
  #beingEnded = false;
  #survivors: string[] = [];

  constructor(host: PosixHost, launchers: Launchers, where: Whereabouts, launch?: Launch) {
    this.#host = host;
    this.#launchers = launchers;
    this.#where = where;
    this.#launch = launch;
    this.#live = launch !== undefined && !where.task;
    this.#streams =
      launch && !where.task ? launch.round.streams : new CommandStreams(where, host.options.clock);
    this.key = `${where.round}.${where.launcherId}`;
    this.pid = Number.parseInt(where.leader, 10);
    if (where.task) {
      const { stdout, stderr } = where.origins;
      this.logs = {
        stdoutLog: stdout.log ?? `${where.folder}/stdout-log`,
        stderrLog: stderr.log ?? `${where.folder}/stderr-log`,
      };
    }
    if (launch?.terminal) {
      this.terminal = {
        type: async (bytes) => this.#launch?.launcher.session.channel.write(bytes),
        resize: (size) => this.#launch?.launcher.session.channel.resize?.(size),
      };
    }
  }

  async follow(sink: OutputSink, signal: AbortSignal): Promise<HostEnding> {
    this.#streams.deliverTo(sink);
    const launch = this.#launch;
    if (this.#live && launch) return this.#finish({ ending: await this.#followLive(launch, signal) });

    const recovered = await attach(
      this.#host,
      { where: this.#where, streams: this.#streams, owner: Boolean(launch) },
      sink,
      signal,
    );
    this.discard();
    return this.#finish(recovered);
  }

  async signal({ signal, waitMs, sudo }: SignalRequest, abort: AbortSignal): Promise<SignalReport> {
    const again = this.#beingEnded ? 'again' : '';
    const call = [
      'signal',
      again,
      signalName(signal),
      Math.ceil(waitMs),
      this.key,
      this.#where.leader,
      ...this.#survivors,
    ];
    // The shell dies at once, while the program under it may still have last words.
    this.#streams.keepTrailing = true;
    this.#awaitsTree = waitMs > 0;
    const answer = await this.#launchers.errand(
      call,
      { sudo: sudo || this.#where.sudo, purpose: 'control' },
      abort,
    );
    const [found = [], survivors = [], forbidden = []] = answer
      .split('\n')
      .map((line) => line.split(' ').filter(Boolean));
    this.#beingEnded ||= found.length > 0;
    this.#survivors = survivors;
    if (survivors.length === 0) this.#treeGone.resolve();
    const report = {
      found: found.length > 0,
      survivors: survivors.map((identity) => Number.parseInt(identity, 10)),
    };
    if (forbidden.length === 0 || sudo || this.#where.sudo) return report;

    // The command ran sudo itself, so only sudo can finish the job.
    try {
      return {
        ...(await this.signal({ signal, waitMs: Math.min(waitMs, ROOT_WAIT_MS), sudo: true }, abort)),
        found: true,
      };
    } catch (error) {
      if (ShellError.from(error).code === 'sudo_required') return report;
      throw error;
    }
  }

  async limit(afterMs: number, signal: AbortSignal): Promise<void> {
    const call = ['limit', watchdogSeconds(afterMs), this.key, this.#where.leader];
    await this.#launchers.errand(call, { sudo: this.#where.sudo, purpose: 'work' }, signal);
  }

  discard(): void {
    if (this.#launch && !this.#where.task) this.#launchers.release(this.#launch.launcher);
  }

  async #followLive({ launcher, round, stdin }: Launch, signal: AbortSignal): Promise<string> {
    const { clock, name } = this.#host.options;
    const streams = this.#streams;
    try {
      const ending = await unlessAborted(Promise.race([streams.ending, round.over]), signal);
      if (!ending) throw new ShellError('link_lost', `The link to ${name} was lost.`);
      this.#inputCut = stdin?.failed ?? false;
      stdin?.stop();
      if (streams.keepTrailing && /^exited 1[2-9]\d /.test(ending) && !this.terminal) {
        const flushed = new AbortController();
        const lastWords = this.#awaitsTree
          ? this.#treeGone.promise.then(() => sleep(clock, FLUSH_MS, flushed.signal))
          : sleep(clock, LAST_WORDS_MS, flushed.signal);
        await unlessAborted(Promise.race([round.over, lastWords]), signal).finally(() => flushed.abort());
      }
      this.#launchers.pool(this.#where.sudo).give(launcher);
      return ending;
    } catch (error) {
      this.#inputCut = stdin !== undefined && (stdin.failed || !streams.fed);
      stdin?.stop();
      launcher.drop();
      throw error;
    } finally {
      this.#live = false;
    }
  }

  #finish({
    ending: words,
    ...details
  }: {
    ending: string;
    endedAt?: number;
    outputCut?: boolean;
  }): HostEnding {
    this.#streams.close();
    this.#launch = undefined;
    const ending = parseEnding(words, this.#host.options.name);
    if (ending.kind !== 'exited') return ending;
    this.#beingEnded ||= ending.expired === true;
    return { ...ending, ...details, ...(this.#inputCut && { inputCut: true }) };
  }
}
