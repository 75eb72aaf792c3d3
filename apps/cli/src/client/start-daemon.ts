import { spawn } from 'node:child_process';
import { closeSync, openSync, readdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type ConfigLocation, ShellError } from '@longshell/runtime';
import { idleLimitMs } from '../daemon/idle-limit.ts';
import { besideAddress } from '../wire/address.ts';

/** All that the daemon keeps of its first caller's environment. Each call brings its own. */
const KEPT_VARIABLES =
  /^(PATH|HOME|USER|LOGNAME|SHELL|LANG|XDG_CONFIG_HOME|LONGSHELL_DAEMON_IDLE|APPDATA|COMSPEC|PATHEXT)$/i;

/** Starts a daemon, and resolves once that one or a rival listens at `address`. */
export async function startDaemon(address: string, config: ConfigLocation): Promise<void> {
  // The daemon reads it too, but could complain only to its log.
  idleLimitMs();
  const logPath = besideAddress(address, 'log');
  const log = openSync(logPath, 'a', 0o600);
  const nothing = openSync(devNull, 'r');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name)));
  // Every chunk of the bundle lies beside its entry.
  const program = fileURLToPath(new URL('main.mjs', import.meta.url));
  const daemon = spawn(
    process.execPath,
    [program, 'daemon', 'foreground', ...(config.named ? ['--config', config.path] : [])],
    {
      cwd: parse(address).root,
      env: { ...env, LONGSHELL_RUNTIME_DIR: dirname(address) },
      detached: true,
      windowsHide: true,
      stdio: ['ignore', 'ignore', log, 'ipc', ...coverDescriptors(nothing)],
    },
  );
  closeSync(log);
  closeSync(nothing);

  const ready = await new Promise((resolve, reject) => {
    daemon.once('message', resolve).once('disconnect', resolve).once('error', reject);
  });
  if (daemon.connected) daemon.disconnect();
  daemon.unref();
  if (!ready) throw new ShellError('unreachable', `The daemon did not start. Its log is ${logPath}.`);
}

/** Puts `nothing` over our descriptors from 4 on. Node hands high ones down, and a daemon must not hold a script's lock. */
function coverDescriptors(nothing: number): (number | 'ignore')[] {
  const open = new Set(process.platform === 'win32' ? [] : readdirSync('/dev/fd').map(Number));
  return Array.from({ length: Math.max(0, ...open) + 1 }, (_, fd) =>
    open.has(fd) ? nothing : 'ignore',
  ).slice(4);
}
