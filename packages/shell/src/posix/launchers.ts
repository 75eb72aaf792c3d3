import { ShellError, type StreamName, unlessAborted, withinTime } from '@longshell/core';
import { parseEnding } from './ending.ts';
import type { Launcher } from './launcher.ts';
import { LauncherPool, type Need } from './launcher-pool.ts';
import type { PosixHost } from './posix-host.ts';
import { quote } from './quote.ts';
import { requestLine } from './request.ts';
import { script } from './script.ts';

/** Leftovers tend to come in bunches, and one errand can remove them all. */
const RELEASE_DELAY_MS = 50;
const RELEASE_MS = 10_000;
const RELEASE_BATCH = 200;
const ERRAND_TRIES = 3;

export interface ErrandOptions extends Pick<Need, 'purpose' | 'demand'> {
  readonly sudo: boolean;
  /** For a script that is not safe to repeat: the error to throw when nobody knows whether it ran. */
  readonly ifLost?: () => ShellError;
}

export interface ScriptResult {
  /** `null` unless it was seen. */
  readonly code: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
}

type Leftover = Pick<Launcher, 'folder' | 'helpers' | 'sudo'>;

/** A host's launchers: its two pools, our own errands on them, and the clean-up after those that could not quit. */
export class Launchers {
  /** Whether commands' output is kept on the host. */
  readonly spool: boolean;
  readonly #host: PosixHost;
  readonly #pools: readonly [plain: LauncherPool, sudo: LauncherPool];
  readonly #leftovers = new Set<Leftover>();
  #cancelRelease: (() => void) | undefined;
  #releasing: Promise<void> | undefined;

  constructor(host: PosixHost) {
    const { spool = true, local } = host.options;
    this.spool = spool && !local;
    this.#host = host;
    const pool = (sudo: boolean) =>
      new LauncherPool(host, { sudo, spool: this.spool }, (launcher) => this.release(launcher));
    this.#pools = [pool(false), pool(true)];
    host.onContact = () => this.#releaseSoon();
  }

  pool(sudo: boolean): LauncherPool {
    return this.#pools[sudo ? 1 : 0];
  }

  /** Calls a function of control.sh and resolves to what it printed. All of them are safe to repeat. */
  async errand(
    call: readonly (string | number)[],
    options: ErrandOptions,
    signal: AbortSignal,
  ): Promise<string> {
    const text = script('control', {}, call.map((word) => quote(String(word))).join(' '));
    const { code, stdout, stderr } = await this.runScript(text, options, signal);
    if (code === 0) return stdout.toString();
    throw new ShellError(
      'host_failure',
      `"${call[0]}" failed on ${this.#host.options.name}: ${stderr || `exit code ${code}`}`,
    );
  }

  /** Runs one of our scripts on a ready launcher, in one round trip. It sees `_home` and `_elevated`. */
  async runScript(
    text: string,
    { sudo, ifLost, ...need }: ErrandOptions,
    signal: AbortSignal,
  ): Promise<ScriptResult> {
    const { name } = this.#host.options;
    const pool = this.pool(sudo);
    const command = `[ -z "$ZSH_VERSION" ] || emulate sh\n_elevated=${sudo ? '$SUDO_UID' : ''}\n${text}`;
    const line = `_home=$2; ${requestLine({ command }, { watchdogSeconds: 0 })}`;
    for (let tries = 1; tries <= ERRAND_TRIES; tries++) {
      const { launcher } = await pool.take({ ...need, spool: this.spool }, signal);
      if (signal.aborted) pool.give(launcher);
      signal.throwIfAborted();
      const round = launcher.run({ mode: 'plain', checkStartup: false, line });
      const output: Record<StreamName, Uint8Array[]> = { stdout: [], stderr: [] };
      round.streams.deliverTo({ write: (stream, bytes) => void output[stream].push(bytes), gap: () => {} });
      const words = await unlessAborted(Promise.race([round.streams.ending, round.over]), signal).finally(
        () => pool.give(launcher),
      );
      if (words) {
        const ending = parseEnding(words, name);
        return {
          code: ending.kind === 'exited' ? ending.code : null,
          stdout: Buffer.concat(output.stdout),
          stderr: Buffer.concat(output.stderr).toString().trim(),
        };
      }
      if ((await round.admission).kind === 'declined') pool.retireIdle();
      else if (ifLost) throw ifLost();
    }
    throw new ShellError(
      'link_lost',
      `The link to ${name} keeps dropping. Check the network, then try again.`,
    );
  }

  /** Removes what a launcher left on the host: soon, or when the host is next in reach. */
  release({ folder, helpers, sudo }: Leftover): void {
    this.#leftovers.add({ folder, helpers, sudo });
    this.#releaseSoon();
  }

  /** Leaves the host as clean as it can. */
  async drain(): Promise<void> {
    const drainPools = () => Promise.all(this.#pools.map((pool) => pool.drain()));
    await drainPools();
    await this.#releasing;
    await this.#releaseNow();
    await drainPools();
    this.#cancelRelease?.();
    this.#cancelRelease = undefined;
  }

  #releaseSoon(): void {
    const { clock } = this.#host.options;
    if (this.#leftovers.size === 0 || this.#cancelRelease || this.#releasing) return;
    this.#cancelRelease = clock.at(clock.now() + RELEASE_DELAY_MS, () => {
      this.#cancelRelease = undefined;
      this.#releasing = this.#releaseNow().finally(() => (this.#releasing = undefined));
    });
  }

  async #releaseNow(): Promise<void> {
    const failed = new Set<boolean>();
    for (const { sudo } of this.#leftovers) {
      if (failed.has(sudo)) continue;
      const batch = [...this.#leftovers].filter((leftover) => leftover.sudo === sudo).slice(0, RELEASE_BATCH);
      const call = ['release', ...batch.flatMap(({ folder, helpers }) => [folder, helpers])];
      try {
        // As a spare, so that tidying up never dials a host or asks a person.
        await withinTime(this.#host.options.clock, RELEASE_MS, (signal) =>
          this.errand(call, { sudo, purpose: 'spare' }, signal),
        );
        for (const leftover of batch) this.#leftovers.delete(leftover);
      } catch {
        failed.add(sudo);
      }
    }
  }
}
