import { ShellError } from '@longshell/runtime';
import { parseDuration } from '../commands/values.ts';

/** How long a daemon with nothing to do stays. */
export function idleLimitMs(): number {
  try {
    return parseDuration(process.env.LONGSHELL_DAEMON_IDLE || '30m');
  } catch (cause) {
    throw new ShellError(
      'invalid_config',
      `LONGSHELL_DAEMON_IDLE is wrong. ${ShellError.from(cause).message}`,
    );
  }
}
