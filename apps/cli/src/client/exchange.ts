import type { Socket } from 'node:net';
import { ShellError } from '@longshell/runtime';
import { onOutputLost, prepareOutput, write } from '../show/output.ts';
import { notify } from '../show/print.ts';
import type { ClientMessage, Control, DaemonMessage, Progress, Surroundings } from '../wire/messages.ts';
import { Wire } from '../wire/wire.ts';
import { InputFeed } from './input-feed.ts';

const ACCEPT_WITHIN_MS = 30_000;

/** The daemon hung up before it took the request, so it is safe to send again. */
export const UNHEARD = Symbol('unheard');

/** What a command adds to the plain passing of bytes. */
export interface CallOptions {
  /** Puts our terminal in raw mode once stdin is wanted. */
  readonly raw?: boolean;
  /** The daemon has taken the request. */
  onAccepted?(send: (control: Control) => void): void;
  onProgress?(progress: Progress): void;
  /** Something else is about to write to the terminal. */
  beforeMessage?(): void;
  /** Called when stdout or stderr can't be written. Default: the call ends, as a program does on SIGPIPE. */
  readonly onOutputLost?: () => void;
}

/** One request and all that follows from it: stdin goes up, output comes down, and questions go to the terminal. */
export function exchange(
  socket: Socket,
  operation: string,
  input: unknown,
  options: CallOptions = {},
): Promise<unknown> {
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const questions = new Map<number, AbortController>();
  let accepted = false;
  let lastAnswer: Promise<void> | undefined;

  const wire = new Wire<DaemonMessage, ClientMessage>(socket, { onMessage, onBytes });
  const feed = new InputFeed(wire, options.raw ?? false);
  socket.on('error', () => {}).on('close', () => (accepted ? reject(daemonLost()) : resolve(UNHEARD)));
  const stopWatching = onOutputLost(
    options.onOutputLost ?? (() => reject(new ShellError('cancelled', 'The reader has gone.'))),
  );
  const patience = setTimeout(() => reject(daemonSilent()), ACCEPT_WITHIN_MS);
  void wire.send({ kind: 'request', operation, input, ...surroundings() });

  function onMessage(message: DaemonMessage): void {
    switch (message.kind) {
      case 'accepted':
        accepted = true;
        clearTimeout(patience);
        prepareOutput();
        return options.onAccepted?.((control) => void wire.send(control));
      case 'want_input':
        return feed.allow(message.bytes);
      case 'question':
        lastAnswer = ask(message).then((value) => void wire.send({ kind: 'answer', id: message.id, value }));
        return;
      case 'question_withdrawn':
        return questions.get(message.id)?.abort();
      case 'notice':
        options.beforeMessage?.();
        return notify(message.text);
      case 'progress':
        return questions.size > 0 ? undefined : options.onProgress?.(message.progress);
      case 'reply':
        return resolve(message.value);
      case 'failure':
        return reject(new ShellError(message.code, message.message));
    }
  }

  function onBytes(lane: string, bytes: Buffer): void {
    const room = write(lane === 'stderr' ? 'stderr' : 'stdout', bytes);
    if (!room) return;
    socket.pause();
    void room.then(() => socket.resume());
  }

  async function ask({ id, question, secret }: Extract<DaemonMessage, { kind: 'question' }>) {
    const withdrawn = new AbortController();
    questions.set(id, withdrawn);
    options.beforeMessage?.();
    const { terminalPerson } = await import('./terminal-person.ts');
    const answer = terminalPerson[secret ? 'askSecret' : 'confirm'];
    return feed
      .whileHeld<string | boolean | undefined>(() => answer(question, withdrawn.signal))
      .finally(() => questions.delete(id));
  }

  return promise.finally(async () => {
    for (const question of questions.values()) question.abort();
    // An open question holds the terminal in raw mode.
    await lastAnswer;
    options.beforeMessage?.();
    clearTimeout(patience);
    stopWatching();
    feed.close();
    socket.destroy();
  });
}

function surroundings(): Surroundings {
  return { cwd: currentDirectory(), env: process.env, umask: process.umask() };
}

/** In a folder that has been removed, other hosts still work, and local commands are refused by its name. */
function currentDirectory(): string {
  try {
    return process.cwd();
  } catch {
    return `${process.env.PWD ?? '/'} (removed)`;
  }
}

function daemonLost(): ShellError {
  return new ShellError(
    'link_lost',
    'The daemon went away, so the outcome is unknown. `longshell task status -H HOST` lists what it left running.',
  );
}

function daemonSilent(): ShellError {
  return new ShellError(
    'unreachable',
    `The daemon has not answered in ${ACCEPT_WITHIN_MS / 1000} s, so nothing was done. End the process whose arguments are \`daemon foreground\`, and try again.`,
  );
}
