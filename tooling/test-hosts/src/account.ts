import { randomBytes, randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, chown, mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mayChangeMachine } from './gate.ts';
import { descendantsOf, findProcesses, killProcesses } from './observe.ts';
import { programPath, run } from './programs.ts';

/** What kind of account to make. */
export interface AccountOptions {
  /** Default: a random one with a space, a quote and a dollar sign in it. */
  readonly password?: string;
  /** The login shell's path. Default: bash. */
  readonly shell?: string;
  /** Default: `none`, so that sudo asks for the password and then refuses. */
  readonly sudo?: 'none' | 'nopasswd' | 'password';
  /** sudo lectures before each prompt. */
  readonly lecture?: boolean;
  /** Its sessions, and so sudo, speak German. The locale is compiled once and stays on the machine. */
  readonly german?: boolean;
  /** More sudoers defaults for it, such as `requiretty`. */
  readonly sudoDefaults?: readonly string[];
}

/** A real account on this machine. Give it to `startSshd({ account })`, or use `via`. */
export interface Account extends AsyncDisposable {
  readonly user: string;
  readonly uid: number;
  readonly password: string;
  readonly home: string;
  readonly tmp: string;
  /** What its sessions have in their environment. */
  readonly env: Readonly<Record<string, string>>;
  /** Runs the argv appended to it as this account, in its home. */
  readonly via: readonly [string, ...string[]];
  /** How many wrong passwords sudo has been given, as PAM counted them. */
  failedSudoAttempts(): Promise<number>;
  /** Ends its processes, and removes it with its files and rules. */
  remove(): Promise<void>;
}

const GERMAN = 'de_DE.UTF-8';
const NO_GROUP = 65_534;
/** Shared by every test run on the machine, because useradd and its kin fail rather than wait. */
const LOCK = '/run/lock/test-host-accounts';

/** Makes a throwaway account. Gate the suite with `canRun(name, { root: true })`. */
export async function createAccount(options: AccountOptions = {}): Promise<Account> {
  if (!mayChangeMachine()) throw new Error('Accounts need root and LONGSHELL_TEST_ROOT=1.');
  const user = `lstest${randomBytes(5).toString('hex')}`;
  // The next free uid would be that of an account just removed, whose traces we would inherit.
  const uid = randomInt(1_000_000, 2_000_000_000);
  const { password = `it's $${randomBytes(6).toString('hex')} ok`, shell = '/bin/bash' } = options;

  const folder = await mkdtemp('/tmp/test-account-');
  const home = join(folder, 'home');
  const tmp = join(folder, 'tmp');
  const failures = join(folder, 'sudo-failures');
  const sudoers = `/etc/sudoers.d/${user}`;
  const pamService = `/etc/pam.d/${user}`;

  const remove = async () => {
    const all = findProcesses();
    const own = all.filter((one) => one.uid === uid);
    killProcesses([...own, ...own.flatMap(({ pid }) => descendantsOf(pid, all))]);
    await locked('! id "$1" >/dev/null 2>&1 || userdel --force "$1"', user);
    for (const path of [
      sudoers,
      pamService,
      `/run/sudo/ts/${user}`,
      `/var/lib/sudo/lectured/${user}`,
      folder,
    ]) {
      await rm(path, { recursive: true, force: true, maxRetries: 5 });
    }
  };

  try {
    await chmod(folder, 0o711);
    for (const path of [home, tmp]) {
      await mkdir(path, { mode: 0o700 });
      await chown(path, uid, NO_GROUP);
    }
    const create = `useradd -M -N -l -K SUB_UID_COUNT=0 -K SUB_GID_COUNT=0 -u "$2" -g ${NO_GROUP} -d "$3" -s "$4" "$1"`;
    const setPassword = `printf '%s:%s\\n' "$1" "$5" | chpasswd -c SHA512`;
    await locked(`${create} && ${setPassword}`, user, String(uid), home, shell, password);
    if (options.german && !existsSync('/usr/lib/locale/de_DE.utf8/LC_IDENTIFICATION')) {
      await locked('localedef --no-archive -i de_DE -f UTF-8 "$1"', GERMAN);
    }
    await writeFile(failures, '');
    await writeFile(pamService, countingPamService(failures));
    // sudo skips a name with a dot, so it never reads half a file.
    await writeFile(`${sudoers}.new`, sudoRules(user, options), { mode: 0o440 });
    await rename(`${sudoers}.new`, sudoers);
  } catch (error) {
    await remove();
    throw error;
  }

  const env = { HOME: home, TMPDIR: tmp, ...(options.german && { LC_ALL: GERMAN }) };
  const loginEnv = { ...env, USER: user, LOGNAME: user, SHELL: shell, PATH: '/usr/local/bin:/usr/bin:/bin' };
  const becomeUser = [`--reuid=${uid}`, `--regid=${NO_GROUP}`, '--clear-groups'];
  const enterHome = ['env', '-i', '-C', home, ...Object.entries(loginEnv).map((pair) => pair.join('='))];
  return {
    user,
    uid,
    password,
    home,
    tmp,
    env,
    via: [programPath('setpriv'), ...becomeUser, ...enterHome],
    failedSudoAttempts: async () => (await readFile(failures, 'utf8')).match(/^failed$/gm)?.length ?? 0,
    remove,
    [Symbol.asyncDispose]: remove,
  };
}

function locked(script: string, ...args: string[]): Promise<string> {
  return run('flock', LOCK, 'sh', '-c', `PATH=$PATH:/usr/sbin; ${script}`, 'sh', ...args);
}

function sudoRules(user: string, { sudo = 'none', lecture, sudoDefaults = [] }: AccountOptions): string {
  const defaults = [`pam_service=${user}`, `lecture=${lecture ? 'always' : 'never'}`, ...sudoDefaults];
  const rule = {
    none: '',
    nopasswd: `${user} ALL=(ALL) NOPASSWD: ALL\n`,
    password: `${user} ALL=(ALL) ALL\n`,
  };
  return `Defaults:${user} ${defaults.join(', ')}\n${rule[sudo]}`;
}

/** sudo's own log misses an attempt when sudo is killed at its next prompt. */
function countingPamService(failures: string): string {
  return `auth [success=done auth_err=ignore default=die] pam_unix.so nodelay
auth optional pam_exec.so quiet seteuid log=${failures} /bin/echo failed
auth requisite pam_deny.so
account required pam_unix.so
session required pam_unix.so
`;
}
