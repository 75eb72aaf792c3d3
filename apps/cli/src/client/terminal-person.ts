import { closeSync, openSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { ReadStream, WriteStream } from 'node:tty';
import type { Person } from '@longshell/runtime';
import { visibleLines } from '../show/visible.ts';

const [KEYBOARD, SCREEN] =
  process.platform === 'win32' ? ['//./CONIN$', '//./CONOUT$'] : ['/dev/tty', '/dev/tty'];

let lastQuestion: Promise<unknown> = Promise.resolve();

/** Whoever sits at our controlling terminal, wherever stdin and stdout lead. They get one question at a time. */
export const terminalPerson: Person = {
  async confirm({ text }, signal) {
    const asked = text.endsWith('?') && !text.includes('\n') ? text : `${text}\nGo ahead?`;
    const answer = await inTurn(`${asked} [y/N] `, { echo: true, signal });
    return answer === undefined ? undefined : /^y(es)?$/i.test(answer.trim());
  },
  askSecret: ({ text }, signal) => inTurn(`${text.trimEnd()} `, { echo: false, signal }),
};

interface Asking {
  readonly echo: boolean;
  readonly signal: AbortSignal;
}

function inTurn(text: string, asking: Asking): Promise<string | undefined> {
  // Without a terminal, or once the question is withdrawn, nobody has answered.
  const answer = lastQuestion.then(() => readLine(visibleLines(text), asking)).catch(() => undefined);
  lastQuestion = answer;
  return answer;
}

async function readLine(text: string, { echo, signal }: Asking): Promise<string> {
  signal.throwIfAborted();
  using held = new DisposableStack();
  const input = held.adopt(new ReadStream(openSync(KEYBOARD, 'r+')), (stream) => stream.destroy());
  const screen = held.adopt(openSync(SCREEN, 'r+'), closeSync);
  const output = echo
    ? held.adopt(new WriteStream(openSync(SCREEN, 'r+')), (stream) => stream.destroy())
    : undefined;
  // This turns the terminal's own echo off, and must come before the prompt invites typing.
  const lines = held.use(createInterface({ input, output, terminal: true, historySize: 0 }));
  const left = new AbortController();
  lines.on('close', () => left.abort());
  // Ctrl-C is no answer, or the question would go on to the console. It signals our group, as a terminal does.
  lines.on('SIGINT', () => process.kill(0, 'SIGINT'));

  const prompt = echo ? text.slice(text.lastIndexOf('\n') + 1) : '';
  writeSync(screen, text.slice(0, text.length - prompt.length));
  if (!echo) held.defer(() => void writeSync(screen, '\n'));
  return await lines.question(prompt, { signal: AbortSignal.any([signal, left.signal]) });
}
