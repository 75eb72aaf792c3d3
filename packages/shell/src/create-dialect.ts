import { type Dialect, ShellError } from '@longshell/core';
import type { DialectOptions } from './dialect-options.ts';
import { PosixDialect } from './posix/posix-dialect.ts';

/** In every language, cmd.exe and PowerShell name the word that they don't know: the POSIX bootstrap's first. */
const WINDOWS_COMPLAINT = /exec\b/;

/**
 * The dialect for one host. It dials nothing until it is used.
 *
 * A host counts as POSIX until it rejects the POSIX bootstrap as Windows does, so POSIX hosts pay
 * nothing for the question. Nothing has run by then, which makes it safe to ask again.
 */
export function createDialect(options: DialectOptions): Dialect {
  const posix = new PosixDialect(options);
  let windows: Promise<Dialect> | undefined;
  let known: 'posix' | 'windows' | undefined;
  if (options.local) known = process.platform === 'win32' ? 'windows' : 'posix';
  if (known === 'posix') return posix;

  const loadWindows = () =>
    (windows ??= import('./windows/windows-dialect.ts').then(
      ({ WindowsDialect }) => new WindowsDialect(options),
    ));

  async function use<T>(signal: AbortSignal, action: (dialect: Dialect) => Promise<T>): Promise<T> {
    if (known === 'windows') return action(await loadWindows());
    try {
      const result = await action(posix);
      known = 'posix';
      return result;
    } catch (cause) {
      const { code, message } = ShellError.from(cause);
      if (known === 'posix' || code !== 'no_shell' || !WINDOWS_COMPLAINT.test(message)) throw cause;
      const dialect = await loadWindows();
      await dialect.describe(signal).catch((second: unknown) => {
        const error = ShellError.from(second);
        throw error.code === 'no_shell'
          ? new ShellError(code, `${message} ${error.message}`, { cause })
          : error;
      });
      known = 'windows';
      return action(dialect);
    }
  }

  return {
    start: (request, signal) => use(signal, (dialect) => dialect.start(request, signal)),
    tasks: (signal) => use(signal, (dialect) => dialect.tasks(signal)),
    describe: (signal) => use(signal, (dialect) => dialect.describe(signal)),
    checkSudo: (signal) => use(signal, (dialect) => dialect.checkSudo(signal)),
    files: {
      read: (request, signal) => use(signal, ({ files }) => files.read(request, signal)),
      async write(request, signal) {
        // The content can be read only once, so it must not be spent on the wrong dialect.
        if (!known) await use(signal, (dialect) => dialect.describe(signal));
        return use(signal, ({ files }) => files.write(request, signal));
      },
      unpack: (request, signal) => use(signal, ({ files }) => files.unpack(request, signal)),
      fetch: (request, signal) => use(signal, ({ files }) => files.fetch(request, signal)),
    },
    async disconnect() {
      await (await windows)?.disconnect();
      if (known !== 'windows') await posix.disconnect();
    },
  };
}
