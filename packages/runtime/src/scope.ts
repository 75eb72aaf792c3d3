import type { Command, HostFacts, KillOptions, KillResult, Matcher, SudoAccess } from '@longshell/core';
import type { HostKeyReport } from '@longshell/transport-ssh';
import { Caller, type CallerOptions } from './caller.ts';
import { checkOptionNames } from './check-options.ts';
import type { Limits } from './config/limits.ts';
import { type FilePage, type ReadOptions, readFile } from './files/read.ts';
import { type TransferOptions, type TransferResult, transfer } from './files/transfer.ts';
import { type WriteOptions, type WriteResult, writeFile } from './files/write.ts';
import { type FleetOptions, FleetRun } from './fleet/fleet.ts';
import type { FleetReport } from './fleet/report.ts';
import { awaitHost, type ConnectOptions } from './hosts/await-host.ts';
import { HostAccess, type HostOptions } from './hosts/host-access.ts';
import { type HostInfo, listHosts } from './hosts/host-list.ts';
import { Reach } from './hosts/reach.ts';
import {
  bytesOf,
  OPTION_NAMES,
  type RunOptions,
  type StartOptions,
  type TaskOptions,
} from './run/options.ts';
import type { Holder, Roster } from './run/roster.ts';
import { type RunResult, runCommand } from './run/run.ts';
import { startCommand } from './run/start.ts';
import { type LaunchedTask, launchTask, listTasks, type Task } from './run/tasks.ts';
import { type Diagnosis, diagnose } from './setup/doctor.ts';
import { fetchHostKey } from './setup/host-key.ts';

/** What sets a scope apart from the one it is made from. */
export interface ScopeOptions extends CallerOptions {
  /**
   * The only hosts it may use: names, `@groups`, globs or `user@address[:port]`. It has `local` only if that is
   * named, and never a host that its parent lacks. Default: its parent's.
   */
  readonly hosts?: readonly string[];
  /** Use the parent's handles and history, as far as they are on this scope's hosts. Default: it has its own. */
  readonly shareHandles?: boolean;
  /** Who it is for, such as a client's name, for whoever lists the commands of all scopes. */
  readonly label?: string;
}

/** One caller's view of a longshell: the hosts they may use, their handles and their history. */
export class Scope {
  /** What it was given as `label`, or its parent's. */
  readonly label: string | undefined;
  readonly #access: HostAccess;
  readonly #roster: Roster<Scope>;
  readonly #holder: Holder;
  readonly #sharing: boolean;

  /** Scopes come from `createLongshell` and `scope`. */
  constructor(access: HostAccess, roster: Roster<Scope>, label?: string, sharedOwner?: object) {
    this.label = label;
    this.#access = access;
    this.#roster = roster;
    this.#holder = { owner: sharedOwner ?? {}, took: (command) => roster.add(command, this) };
    this.#sharing = sharedOwner !== undefined;
  }

  /** A scope for another caller. It is cheap, shares this one's connections, and needs no closing. */
  scope({ hosts, shareHandles, label = this.label, ...caller }: ScopeOptions = {}): Scope {
    checkOptionNames(caller, ['hosts', 'shareHandles', 'label', 'person', 'env', 'cwd', 'umask']);
    const parent = this.#access;
    const reach = hosts ? new Reach(parent.reach, hosts) : parent.reach;
    const access = new HostAccess(parent.services, new Caller(caller, parent.caller), reach);
    return new Scope(access, this.#roster, label, shareHandles ? this.#holder.owner : undefined);
  }

  /**
   * Runs shell text and waits for its end, or for a soft timeout or `waitFor`, after which it goes on.
   *
   * @example
   * const { status, stdout } = await shell.run('uptime', { host: 'prod', runtimeTimeoutMs: 10_000 });
   */
  async run(command: string, options: RunOptions = {}): Promise<RunResult> {
    checkOptionNames(options, OPTION_NAMES.run);
    return runCommand(this.#access, this.#holder, command, options);
  }

  /**
   * Starts shell text and returns at once. It throws for a bad request and for `busy`; any later failure is
   * the command's outcome. The command counts towards `max_concurrent` until it ends or is handed off.
   *
   * @example
   * for await (const event of shell.start('tar c data', { host: 'prod', stream: true }).stream()) save(event);
   */
  start(command: string, options: StartOptions = {}): Command {
    checkOptionNames(options, OPTION_NAMES.start);
    return startCommand(this.#access, this.#holder, command, options);
  }

  /** Starts a task, which outlives this process. Resolves once it has a `pid`, and throws if it never started. */
  async launchTask(command: string, options: TaskOptions = {}): Promise<LaunchedTask> {
    checkOptionNames(options, OPTION_NAMES.launchTask);
    return launchTask(this.#access, this.#holder, command, options);
  }

  /** The account's tasks on a host, whoever launched them, and the commands that engines left there. Oldest first. */
  tasks(host?: string, { signal }: { signal?: AbortSignal } = {}): Promise<Task[]> {
    return listTasks(this.#access, this.#holder, { host, signal });
  }

  /** The newest task with this pid, also one that another engine launched. */
  async task(pid: number, { host, signal }: HostOptions = {}): Promise<Task | undefined> {
    return (await this.tasks(host, { signal })).findLast((task) => task.pid === pid);
  }

  /**
   * Runs shell text on the hosts that names, `@groups` and globs pick, and merges equal outcomes.
   *
   * @example
   * const { ok, groups } = await shell.runFleet(['@web'], 'nginx -v', { runtimeTimeoutMs: 10_000 });
   */
  async runFleet(
    selectors: readonly string[],
    command: string,
    options?: FleetOptions,
  ): Promise<FleetReport> {
    return this.startFleet(selectors, command, options).done;
  }

  /** Like `runFleet`, but returns at once, with a way to see how far it has come. */
  startFleet(selectors: readonly string[], command: string, options: FleetOptions = {}): FleetRun {
    return new FleetRun(this.#access, this.#holder, selectors, command, options);
  }

  /** Reads a UTF-8 file, or a page of it, exactly as it is. */
  readFile(path: string, options: ReadOptions = {}): Promise<FilePage> {
    return readFile(this.#access, path, options);
  }

  /** Writes a file atomically. It follows symbolic links, and keeps the file's owner and mode. */
  writeFile(path: string, content: string | Uint8Array, options: WriteOptions = {}): Promise<WriteResult> {
    return writeFile(this.#access, path, content, options);
  }

  /** Copies a file or a folder from this machine to exactly `remotePath`. It appears there whole or not at all. */
  upload(localPath: string, remotePath: string, options: TransferOptions = {}): Promise<TransferResult> {
    return transfer(this.#access, 'upload', { local: localPath, remote: remotePath }, options);
  }

  /** Copies a file or a folder from a host to exactly `localPath`, and writes nowhere else whatever the host sends. */
  download(remotePath: string, localPath: string, options: TransferOptions = {}): Promise<TransferResult> {
    return transfer(this.#access, 'download', { local: localPath, remote: remotePath }, options);
  }

  /** The command with this handle, if it is this scope's. */
  command(id: number): Command | undefined {
    const command = this.#access.services.engine.get(id, this.#holder.owner);
    return command && this.#visible([command])[0];
  }

  /** Running and finished commands, oldest first. */
  history(): Command[] {
    return this.#visible(this.#access.services.engine.history(this.#holder.owner));
  }

  /** Forgets finished commands and wipes their output. Returns how many. */
  clearHistory(): number {
    const finished = this.history().filter((command) => command.outcome);
    for (const { id } of finished) this.#access.services.engine.forget(id);
    return finished.length;
  }

  /** Forgets one finished command and wipes its output. */
  forget(id: number): void {
    if (this.command(id)) this.#access.services.engine.forget(id);
  }

  /** Like `command.type`, but approval is asked of this scope's person, and not of whoever started it. */
  type(
    command: Command,
    keys: string | Uint8Array,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<void> {
    return this.#access.cancellable(signal, () => command.type(bytesOf(keys)));
  }

  /** Like `command.kill`, but a password is asked of this scope's person, and not of whoever started it. */
  kill(command: Command, options?: KillOptions): Promise<KillResult> {
    return this.#access.caller.act(() => command.kill(options));
  }

  /** Logs in ahead of need and says who and where we are. It can wait for a host to come back from a reboot. */
  connect(host: string, options: ConnectOptions = {}): Promise<HostFacts> {
    return awaitHost(this.#access, host, options);
  }

  /** Whether `sudo` commands can run on a host, and if not, why. */
  verifySudo(host?: string, { signal }: { signal?: AbortSignal } = {}): Promise<SudoAccess> {
    return this.#access.use({ host, signal }, async (dialect, signal, { route }) => {
      const sudo = await dialect.checkSudo(signal);
      if (!sudo.available) route.hostSecrets.forget();
      return sudo;
    });
  }

  /** Closes the link to a host. Running commands go on, and the next call dials again. */
  async disconnect(host: string): Promise<void> {
    // This machine has no link, and its commands could not be picked up again.
    if (this.#access.find(host).host.source === 'local') return;
    await Promise.all(
      (this.#access.connections().get(host) ?? []).map((connection) => connection.disconnect()),
    );
  }

  /** Walks config, connection, host key, login, shell and sudo, and names the first thing wrong with its remedy. */
  doctor(host?: string, { signal }: { signal?: AbortSignal } = {}): Promise<Diagnosis> {
    return diagnose(this.#access, { host, signal });
  }

  /** Fetches a host's key without logging in, for `trustHostKey`. If it is a jump host's, trust that and ask again. */
  inspectHostKey(host: string, { signal }: { signal?: AbortSignal } = {}): Promise<HostKeyReport> {
    return fetchHostKey(this.#access, { host, signal });
  }

  /** The hosts that this scope may use. It dials none. */
  hosts(): HostInfo[] {
    return listHosts(this.#access);
  }

  /** The names that names, `@groups` and globs pick, each once. Throws if there are none, or if one picks nothing. */
  select(selectors: readonly string[]): string[] {
    return this.#access.reach.select(this.#access.config(), selectors).map(({ name }) => name);
  }

  /** Whether this scope may use this machine. It never changes, and needs no config. */
  get reachesLocal(): boolean {
    return this.#access.reach.includesLocal;
  }

  /** The host to which this scope was restricted, if that is exactly one. */
  onlyHost(): string | undefined {
    const hosts = this.#access.reach.restricted ? this.#access.reach.all(this.#access.config()) : [];
    return hosts.length === 1 ? hosts[0]?.name : undefined;
  }

  /** The limits in force. While the config file is bad, those that it last gave. */
  get limits(): Limits {
    return this.#access.services.source.latest().limits;
  }

  /** What runs callers' regular expressions for the text views, without blocking other calls. */
  get matcher(): Matcher {
    return this.#access.services.matcher;
  }

  /** What the text views must mask. These are the secrets themselves: never show them. */
  secrets(): readonly string[] {
    const { services, caller } = this.#access;
    services.secrets.learn(services.source.latest(), caller.variables);
    return services.secrets.maskable();
  }

  /** A handle that no command has, for other work that callers refer to by one. */
  nextHandle(): number {
    return this.#access.services.engine.nextHandle();
  }

  #visible(commands: Command[]): Command[] {
    const { reach, services } = this.#access;
    // A scope's own commands stay its own, even when an edit to a group puts their host out of its reach.
    if (!this.#sharing || !reach.restricted) return commands;
    const config = services.source.latest();
    return commands.filter((command) => reach.admits(config, command.host));
  }
}
