import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ShellError } from '@longshell/core';
import type { Inherited } from '../inheritance.ts';
import { isRunning, loadSpawn, runHelper, throwIfCancelled, waitUpTo } from '../program.ts';
import { type Askpass, serveAskpass } from './askpass.ts';
import { Login, type LoginMemory } from './login.ts';
import { masterArgs, type OpenSshTransportOptions, targetArgs } from './options.ts';
import { explainRefusal } from './refusal.ts';
import tether from './tether.sh';

/** A socket's path may have 104 bytes, and ssh adds 17 to the name while it binds. */
const MAX_TEMP_FOLDER_BYTES = 56;
const MAX_STDERR_CHARACTERS = 16_384;
const STDERR_GRACE_MS = 500;

/** One logged-in `ssh` process, which carries channels for clients that reach it by a socket. */
export class Master {
  /** Private to this user, and removed with the connection. */
  readonly folder: string;
  readonly #child: ChildProcess;
  readonly #env: Inherited['env'];
  readonly #exited: Promise<unknown>;
  readonly #silent: Promise<unknown>;
  #stderr = '';

  /** Connects and logs in. */
  static async dial(
    options: OpenSshTransportOptions,
    { inherited, memory, signal }: { inherited: Inherited; memory: LoginMemory; signal: AbortSignal },
  ): Promise<Master> {
    const settings = await masterArgs(options, inherited);
    const spawn = await loadSpawn(signal);
    const folder = await mkdtemp(join(shortTempFolder(), 'longshell-ssh-'));
    const over = new AbortController();
    const login = new Login(options, memory, AbortSignal.any([signal, over.signal]));
    let master: Master | undefined;
    let failure: ShellError | undefined;
    let askpass: Askpass | undefined;
    try {
      askpass = await serveAskpass(folder, (prompt) =>
        login
          .answer(prompt, prompt.askerPid === (master && master.#child.pid))
          .catch(async (error: unknown) => {
            failure = ShellError.from(error);
            await master?.end();
            return undefined;
          }),
      );
      const ssh = ['ssh', '-N', '-o', 'ControlMaster=yes', ...socketArgs(folder), ...settings];
      const child = await spawn(['/bin/sh', '-c', tether, folder, ...ssh, ...targetArgs(options)], {
        cwd: inherited.cwd,
        env: { ...inherited.env, ...askpass.env },
        stdio: ['pipe', 'ignore', 'pipe'],
        failure: 'unreachable',
      });
      master = new Master(folder, child, inherited.env);
      // ssh makes the socket once it has logged in, and gives no other sign.
      while (master.alive && !existsSync(join(folder, 's'))) {
        throwIfCancelled(signal);
        await sleep(5);
      }
      if (!master.alive) throw failure ?? (await explainRefusal(options.name, await master.lastWords()));
      login.succeeded();
      master.#unref();
      return master;
    } catch (error) {
      if (error instanceof ShellError && error.code === 'login_refused') login.wasRefused();
      await (master ? master.end() : removeFolder(folder));
      throw error;
    } finally {
      over.abort();
      askpass?.close();
    }
  }

  private constructor(folder: string, child: ChildProcess, env: Inherited['env']) {
    this.#env = env;
    this.folder = folder;
    this.#child = child;
    this.#exited = new Promise((resolve) => child.once('exit', resolve));
    this.#silent = this.#keepTail((child.stderr as Socket).setEncoding('utf8')).catch(() => {});
  }

  get alive(): boolean {
    return isRunning(this.#child);
  }

  /** The arguments that lead a client to this master. */
  get clientArgs(): string[] {
    // Without a master, or when it is refused a channel, a client would dial by itself.
    return [...socketArgs(this.folder), '-o', 'ControlMaster=no', '-o', 'ProxyCommand=false'];
  }

  /** Whether it still serves. Its clients can learn of its end before we do. */
  async responds(): Promise<boolean> {
    if (!this.alive) return false;
    const check = ['ssh', '-F', 'none', ...this.clientArgs, '-O', 'check', 'master'] as const;
    const { failed } = await runHelper(check, { env: this.#env });
    if (failed) await this.end();
    return !failed;
  }

  /** What it printed before it ended. */
  async lastWords(): Promise<string> {
    // A proxy that it started may hold the pipe a little longer.
    await waitUpTo(STDERR_GRACE_MS, this.#silent);
    return this.#stderr;
  }

  async end(): Promise<void> {
    this.#child.ref();
    // Its exit closes its stdin, at which the tether ends the rest of its group.
    this.#child.kill('SIGKILL');
    await this.#exited;
    await removeFolder(this.folder);
  }

  async #keepTail(stderr: AsyncIterable<string>): Promise<void> {
    for await (const text of stderr) this.#stderr = (this.#stderr + text).slice(-MAX_STDERR_CHARACTERS);
  }

  /** An idle connection must not keep this process alive. */
  #unref(): void {
    this.#child.unref();
    for (const pipe of [this.#child.stdin, this.#child.stderr]) (pipe as Socket).unref();
  }
}

function socketArgs(folder: string): string[] {
  return ['-S', join(folder.replaceAll('%', '%%'), 's')];
}

function shortTempFolder(): string {
  return Buffer.byteLength(tmpdir()) <= MAX_TEMP_FOLDER_BYTES ? tmpdir() : '/tmp';
}

function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
