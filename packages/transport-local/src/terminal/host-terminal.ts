import { addAbortListener } from 'node:events';
import { type Channel, ShellError, type TerminalSize } from '@longshell/core';
import { throwIfCancelled } from '../program.ts';
import { sizeCommand, terminalChannel } from './terminal-channel.ts';

const ANNOUNCEMENT = /longshell-terminal: (none|\/dev\/[\w/]+)\r*\n/;
/** How much start-up noise may come before the announcement. */
const MAX_NOISE_BYTES = 1024 * 1024;
const MAX_QUOTED_CHARACTERS = 2_000;
const RESIZE_TIMEOUT_MS = 5_000;

/** A host whose terminals are made on its own side, while our client has only pipes. */
export interface TerminalHost {
  readonly name: string;
  readonly signal: AbortSignal;
  /** Opens a plain channel that runs one of our own command lines. */
  openLine(commandLine: string, signal: AbortSignal): Promise<Channel>;
}

/** Goes before a command line: it sets the terminal up, then names it so that it can be resized. */
export function terminalPrelude(size: TerminalSize): string {
  return `stty sane; ${sizeCommand(size)}; printf 'longshell-terminal: '; tty || echo longshell-terminal: none;`;
}

/** Waits for the prelude's announcement on `carrier`, and gives the terminal behind it. */
export async function adoptHostTerminal(carrier: Channel, host: TerminalHost): Promise<Channel> {
  const complaints = drain(carrier.stderr);
  const cancellation = addAbortListener(host.signal, () => carrier.close());
  const { path, rest } = await readAnnouncement(carrier.stdout);
  if (path === undefined && rest.length <= MAX_NOISE_BYTES) await complaints;
  cancellation[Symbol.dispose]();

  if (path === 'none') {
    carrier.close();
    const remedy =
      'Allow terminals there (a via host needs the program "script"), or run the command without pty.';
    throw new ShellError('unsupported', `${host.name} gave no terminal, so nothing ran. ${remedy}`);
  }
  if (path === undefined) {
    carrier.close();
    throwIfCancelled(host.signal);
    const said = `${rest.toString()}${await complaints}`.trim().slice(-MAX_QUOTED_CHARACTERS);
    throw new ShellError('no_shell', `${host.name} did not start a shell on a terminal. It said: ${said}`);
  }

  const stdout = (async function* () {
    if (rest.length > 0) yield rest;
    yield* carrier.stdout;
  })();
  return terminalChannel(
    { stdout, closed: carrier.closed, write: (bytes) => carrier.write(bytes), close: () => carrier.close() },
    async (size) => {
      const timeout = AbortSignal.timeout(RESIZE_TIMEOUT_MS);
      const resizer = await host.openLine(`${sizeCommand(size)} <${path}`, timeout);
      addAbortListener(timeout, () => resizer.close());
      await resizer.closed;
      resizer.close();
    },
  );
}

/** `rest` is what followed the announcement, or all that was read when none came. */
async function readAnnouncement(stdout: AsyncIterable<Uint8Array>) {
  // latin1 keeps one character per byte.
  let text = '';
  for await (const chunk of stdout) {
    text += Buffer.from(chunk).toString('latin1');
    const match = ANNOUNCEMENT.exec(text);
    if (match) {
      return { path: match[1], rest: Buffer.from(text.slice(match.index + match[0].length), 'latin1') };
    }
    if (text.length > MAX_NOISE_BYTES) break;
  }
  return { path: undefined, rest: Buffer.from(text, 'latin1') };
}

/** Reads a stream to its end, so that it never blocks the client, and keeps the last of it. */
async function drain(stream: AsyncIterable<Uint8Array>): Promise<string> {
  let tail = '';
  for await (const chunk of stream)
    tail = (tail + Buffer.from(chunk).toString()).slice(-MAX_QUOTED_CHARACTERS);
  return tail;
}
