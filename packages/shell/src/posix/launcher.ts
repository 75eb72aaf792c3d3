import {
  Changes,
  type Channel,
  type ChannelRequest,
  ShellError,
  type StreamName,
  type TerminalSize,
  withinTime,
} from '@longshell/core';
import type { Session } from '../wire/session.ts';
import { randomToken } from '../wire/token.ts';
import { UNATTENDED } from '../wire/unattended.ts';
import { CommandStreams } from './command-streams.ts';
import type { PosixHost } from './posix-host.ts';
import { noteLog, type Origin, type Whereabouts } from './record.ts';
import { exportLine, speaksPosix } from './request.ts';
import { script } from './script.ts';

const DAY_MS = 24 * 60 * 60 * 1_000;
/** A step of the ring counts reads, and `tee` writes this much at a time. With larger blocks, steps would end early. */
const BLOCK_BYTES = 8_192;
const BLOCKS_PER_STEP = 512;

/** `ready` follows a command's end at once, unless a child of it holds the pipes. */
const NEXT_ROUND_MS = 250;
const FIRST_ROUND_MS = 25_000;
const QUIT_MS = 2_000;
const QUIT = 'quit';
/** From here on, starting `head` twice is quicker than reading a request byte by byte. */
const LONG_LINE_CHARS = 2_048;

/** A request that was lost on its way is sent anew only this soon. Later, its caller may have moved on. */
export const SETTLE_MS = 30_000;

export interface LauncherOptions extends Pick<ChannelRequest, 'purpose'> {
  readonly sudo: boolean;
  readonly spool: boolean;
  readonly pty?: TerminalSize;
  /** It is to serve one request, and so prepares for no other. */
  readonly once: boolean;
  /** Also remove the host's expired records. */
  readonly sweep?: boolean;
}

export interface RoundRequest {
  readonly mode: 'plain' | 'stdin' | 'task' | 'terminal';
  /** Decline if the account's start-up files have changed since the launcher logged in. */
  readonly checkStartup: boolean;
  readonly record?: (where: Whereabouts) => string;
  readonly line: string;
}

/** What became of a request. Only after `started` and `lost` may the command be running. */
export type Admission =
  { readonly kind: 'started' | 'lost' } | { readonly kind: 'declined' | 'refused'; readonly reason: string };

/** One request on a launcher. */
export interface Round {
  readonly where: Whereabouts;
  readonly streams: CommandStreams;
  readonly admission: Promise<Admission>;
  /** Resolves when this channel will bring nothing more of the command. */
  readonly over: Promise<void>;
}

/** The engine's end of launcher.sh. */
export class Launcher {
  readonly id: string;
  readonly sudo: boolean;
  readonly session: Session;
  readonly openedAtMs: number;
  /** Empty when nothing is kept on the host. */
  folder = '';
  /** The identities of its own long-lived processes. */
  helpers = '';
  /** A fingerprint of the start-up files at its login. */
  startup = '';
  rounds = 0;

  readonly #host: PosixHost;
  readonly #terminal: boolean;
  readonly #mark: string;
  readonly #changes = new Changes();
  /** The identity of a shell that waits for a request. */
  #waitingShell: string | undefined;
  #current: (Round & { admit: (admission: Admission) => void; finish: () => void }) | undefined;
  /** It reads further requests, `quit` among them. */
  #attentive = true;
  /** Its only round is over, and it waits for `quit`. */
  #spent = false;
  #broken = false;
  #complaint: string | undefined;

  static async open(host: PosixHost, options: LauncherOptions, signal: AbortSignal): Promise<Launcher> {
    const { shell, local, name } = host.options;
    const { spoolBytes, taskLogBytes, taskKeepMs } = host.limits;
    const id = host.idPrefix + randomToken();
    const mark = randomToken();
    const inputs = {
      id,
      mark,
      shell: shell === undefined || speaksPosix(shell) ? shell : 'sh',
      spool: options.spool,
      terminal: options.pty !== undefined,
      once: options.once,
      watch_startup: !options.once && (options.sudo || !local),
      keep_days: options.sweep && Math.max(1, Math.ceil(taskKeepMs / DAY_MS)),
      linger_seconds: SETTLE_MS / 1_000,
      spool_cap: spoolBytes,
      blocks_per_step: BLOCKS_PER_STEP,
      task_cap: taskLogBytes,
      block_bytes: Math.min(BLOCK_BYTES, Math.ceil(Math.min(spoolBytes, taskLogBytes) / 4 / BLOCKS_PER_STEP)),
    };
    const { purpose, sudo, pty } = options;
    const session = await host.open(
      {
        purpose,
        sudo,
        pty,
        script: script('launcher', inputs, options.pty ? 'main' : `${exportLine(UNATTENDED)}; main`),
        farewell: QUIT,
      },
      signal,
    );
    const launcher = new Launcher(host, session, { id, mark, ...options });
    if (await launcher.#awaitsRequest(FIRST_ROUND_MS)) return launcher;

    await launcher.quit();
    if (launcher.#complaint === undefined) {
      throw new ShellError('link_lost', `${name} stopped answering before anything ran. Try again.`);
    }
    throw new ShellError(
      'no_shell',
      `The shell ${shell ?? 'bash'} does not start on ${name}: ${launcher.#complaint.trim()}. Install it, or set another \`shell\` for the host.`,
    );
  }

  private constructor(
    host: PosixHost,
    session: Session,
    options: LauncherOptions & { id: string; mark: string },
  ) {
    this.id = options.id;
    this.sudo = options.sudo;
    this.session = session;
    this.openedAtMs = host.options.clock.now();
    this.#host = host;
    this.#mark = options.mark;
    this.#terminal = options.pty !== undefined;
    session.listen({
      data: (stream, bytes) => (this.#broken ? undefined : this.#current?.streams.feed(stream, bytes)),
      marker: (_stream, verb, rest) => this.#onMarker(verb, rest),
      // Someone killed a relay, or the link is gone. Either way the spool has the rest.
      end: (stream) => this.folder && !this.#current?.streams.hasEnded(stream) && this.#break(),
    });
    void session.drained.then(() => this.#break());
  }

  get ready(): boolean {
    return this.#waitingShell !== undefined && !this.#broken && this.#origins !== undefined;
  }

  /** Whether it is ready for another command, or becomes so in a moment. */
  async recycle(): Promise<boolean> {
    return this.#attentive && (await this.#awaitsRequest(NEXT_ROUND_MS)) && this.ready;
  }

  /** Sends a request to a launcher that is ready. */
  run({ mode, checkStartup, record, line }: RoundRequest): Round {
    const origins = this.#origins;
    if (this.#waitingShell === undefined || !origins)
      throw new ShellError('internal', 'The launcher is not ready.');
    const { id: launcherId, folder, sudo } = this;
    const leader = this.#waitingShell;
    const where = {
      launcherId,
      folder,
      sudo,
      leader,
      origins,
      round: ++this.rounds,
      mark: this.#mark,
      task: mode === 'task',
    };
    const admission = Promise.withResolvers<Admission>();
    const over = Promise.withResolvers<void>();
    this.#waitingShell = undefined;
    const long = line.length >= LONG_LINE_CHARS && (mode === 'plain' || mode === 'task');
    // Whatever followed a long line before its admission would be swallowed with it.
    this.#attentive = !long && (mode === 'plain' || mode === 'stdin');
    this.#current = {
      where,
      streams: new CommandStreams(where, this.#host.options.clock, this.#terminal),
      admission: admission.promise,
      over: over.promise,
      admit: (answer) => {
        this.#attentive ||= mode === 'plain';
        admission.resolve(answer);
      },
      finish: () => {
        admission.resolve({ kind: 'lost' });
        over.resolve();
      },
    };
    const { token } = this.session;
    const header = [
      token,
      mode,
      checkStartup ? 'check' : '-',
      long ? 'long' : 'short',
      (folder && record?.(where)) || '',
    ];
    // In braces, no part of a line runs without the rest.
    const body = long ? `{ ${line}; } #${token}` : line;
    void this.session.write(`${header.join(' ')}\n${body}\n`);
    if (this.#broken) this.#current.finish();
    return this.#current;
  }

  /** The stdin of the current round's command. Bytes take the rest of the channel; an empty one leaves it for more rounds. */
  input(): Pick<Channel, 'write' | 'endInput'> {
    const { session } = this;
    return {
      write: (bytes) => {
        if (this.#attentive) void session.write('bytes\n');
        this.#attentive = false;
        return session.channel.write(bytes);
      },
      endInput: () => (this.#attentive ? void session.write('nothing\n') : session.channel.endInput()),
    };
  }

  /** Tells it to clean up and go. Resolves to false if something of it may be left on the host. */
  async quit(): Promise<boolean> {
    const { session } = this;
    if (this.#attentive) void session.write(`${session.token} ${QUIT}\n`);
    session.channel.endInput();
    // One that reads no more requests leaves by itself, but keeps its folder.
    const leaving = this.#attentive
      ? await this.#awaitsRequest(NEXT_ROUND_MS)
      : !this.folder && !this.#terminal;
    const closed = () => withinTime(this.#host.options.clock, QUIT_MS, () => session.channel.closed);
    const end = leaving ? await closed().catch(() => undefined) : undefined;
    this.drop();
    // A terminal's processes get SIGHUP.
    return (end?.kind === 'exited' && end.code === 0) || this.#terminal;
  }

  /** Closes the channel and leaves everything on the host as it is. */
  drop(): void {
    this.#break();
    this.session.close();
  }

  get #origins(): Record<StreamName, Origin> | undefined {
    const start = { offset: 0, newlines: 0 };
    return this.#current ? this.#current.streams.nextOrigins : { stdout: start, stderr: start };
  }

  async #awaitsRequest(withinMs: number): Promise<boolean> {
    const waits = () => this.#waitingShell !== undefined || this.#spent;
    const known = () => waits() || this.#broken;
    if (!known()) {
      await withinTime(this.#host.options.clock, withinMs, (signal) =>
        this.#changes.until(known, signal),
      ).catch(() => {});
    }
    return waits() && !this.#broken;
  }

  #onMarker(verb: string, rest: string): void {
    const round = this.#current;
    switch (verb) {
      case 'launcher': {
        const [helpers = '', folder = '', ...startup] = rest.split('\n');
        Object.assign(this, { helpers, folder, startup: startup.join('\n') });
        break;
      }
      case 'ready':
      case 'spent':
        if (verb === 'ready') this.#waitingShell = rest;
        else this.#spent = true;
        // The round is over, but its stderr is another stream and may still be on its way.
        if (round?.streams.hasEnded('stdout')) void round.streams.ending.then(round.finish);
        else round?.finish();
        break;
      case 'broken':
        this.#complaint = rest;
        this.#break();
        break;
      case 'log':
        if (round) noteLog(round.where.origins, rest);
        break;
      case 'started':
        round?.admit({ kind: verb });
        break;
      case 'declined':
      case 'refused':
        round?.admit({ kind: verb, reason: rest });
        // The waiting shell died, so the launcher would never answer a request.
        if (this.#waitingShell !== undefined) this.#break();
        break;
    }
    this.#changes.announce();
  }

  #break(): void {
    this.#broken = true;
    this.#current?.finish();
    this.#changes.announce();
  }
}
