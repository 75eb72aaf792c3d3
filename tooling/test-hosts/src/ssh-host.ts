import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, realpath, rm } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { type Daemon, type DaemonOptions, startDaemon } from './daemon.ts';
import { generateKey } from './keys.ts';
import { freePort, LOOPBACK } from './loopback.ts';
import { findProcessesByEnv, killProcesses } from './observe.ts';

/** What a client needs to log in. */
export interface SshLogin {
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly keyfile: string;
  readonly knownHosts: string;
}

/** A real SSH server on loopback. */
export interface SshHost extends SshLogin, AsyncDisposable {
  /** The sessions' HOME, where they also start. */
  readonly home: string;
  /** The sessions' TMPDIR, empty at first. */
  readonly tmp: string;
  /** Holds the server's own files and is removed with it. Tests may put theirs here too. */
  readonly folder: string;
  /** Read at each login, so append to it to admit another key. */
  readonly authorizedKeys: string;
  /** Each as `TYPE BASE64`. */
  readonly hostKeys: readonly string[];
  /** What the server has logged so far. */
  log(): string;
  /** Lists the host's keys in `knownHosts` under another loopback port. */
  trustPort(port: number): void;
  /** Drops every connection and listens again on the same port, after `whileDown`. Commands go on. */
  restart(whileDown?: () => unknown): Promise<void>;
  /** Ends the server and whatever its sessions left running, and removes its files. */
  stop(): Promise<void>;
}

/** The files and names that every kind of server starts from. */
export interface Site extends Pick<SshHost, 'user' | 'home' | 'tmp' | 'folder' | 'keyfile'> {
  readonly clientKey: string;
  /** For the sessions' environment. It also tells their processes from all others. */
  readonly sessionEnv: Readonly<Record<string, string>>;
}

/** What sets one kind of server apart. */
export interface ServerKind extends Pick<SshHost, 'hostKeys' | 'authorizedKeys'> {
  /** Matches the command lines of the processes that serve connections. */
  readonly ownProcess: RegExp;
  daemon(port: number): DaemonOptions;
}

/** Lays out a temp folder for a server that admits `owner`, by default the current user. */
export async function createSite(owner?: { user: string; home: string; tmp: string }): Promise<Site> {
  // Not os.tmpdir(): other accounts must reach it, and it must be short enough to hold sockets.
  const folder = await realpath(await mkdtemp('/tmp/test-host-'));
  await chmod(folder, 0o711);
  const { user, home, tmp } = owner ?? {
    user: userInfo().username,
    home: join(folder, 'home'),
    tmp: join(folder, 'tmp'),
  };
  for (const path of [home, tmp]) await mkdir(path, { recursive: true, mode: 0o700 });
  const keyfile = join(folder, 'client_key');
  const sessionEnv = { HOME: home, TMPDIR: tmp, TEST_HOST_ID: randomUUID() };
  return { user, home, tmp, folder, keyfile, clientKey: await generateKey(keyfile), sessionEnv };
}

/** Starts a server on a free port. */
export async function serve(site: Site, kind: ServerKind): Promise<SshHost> {
  const { user, home, tmp, folder, keyfile } = site;
  const { hostKeys, authorizedKeys } = kind;
  const knownHosts = join(folder, 'known_hosts');
  const removeFiles = () => rm(folder, { recursive: true, force: true, maxRetries: 5 });

  let log = '';
  const listenOn = (port: number) => startDaemon({ ...kind.daemon(port), onOutput: (text) => (log += text) });
  let { port, daemon } = await onFreePort(listenOn).catch(async (error: unknown) => {
    await removeFiles();
    throw error;
  });

  const trustPort = (trusted: number) =>
    appendFileSync(knownHosts, hostKeys.map((key) => `[${LOOPBACK}]:${trusted} ${key}\n`).join(''));
  trustPort(port);

  const stop = async () => {
    await daemon.stop(/./);
    killProcesses(findProcessesByEnv(`TEST_HOST_ID=${site.sessionEnv.TEST_HOST_ID}`));
    await removeFiles();
  };
  return {
    host: LOOPBACK,
    port,
    user,
    keyfile,
    knownHosts,
    home,
    tmp,
    folder,
    authorizedKeys,
    hostKeys,
    log: () => log,
    trustPort,
    async restart(whileDown) {
      await daemon.stop(kind.ownProcess);
      await whileDown?.();
      daemon = await listenOn(port);
    },
    stop,
    [Symbol.asyncDispose]: stop,
  };
}

/** Another process may take a free port before the server binds it, so that is tried again. */
async function onFreePort(listenOn: (port: number) => Promise<Daemon>) {
  for (let attempt = 1; ; attempt++) {
    const port = await freePort();
    try {
      return { port, daemon: await listenOn(port) };
    } catch (error) {
      if (attempt === 5 || !String(error).includes('Address already in use')) throw error;
    }
  }
}
