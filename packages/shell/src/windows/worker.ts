import {
  type ChannelRequest,
  type CommandSpec,
  type ErrorCode,
  ShellError,
  unlessAborted,
} from '@longshell/core';
import type { DialectOptions } from '../dialect-options.ts';
import type { Backpressure } from '../wire/marker-scanner.ts';
import { quoted } from '../wire/noise.ts';
import { Session } from '../wire/session.ts';
import { StdinPump } from '../wire/stdin-pump.ts';
import { windowsBootstrap, workerLine } from './script.ts';

/** PowerShell's first start after a boot, with a virus scanner watching, is slow. */
const HELLO_MS = 60_000;
const INPUT_LINE_BYTES = 192 * 1024;

/** A function of the scripts, and its arguments. */
export interface Request {
  readonly call: string;
  readonly sudo?: boolean | undefined;
  readonly [argument: string]: unknown;
}

/** Takes what comes before a request's answer. */
export interface Listener {
  data?(bytes: Buffer): Backpressure;
  marker?(verb: string, rest: string): void;
  /** Words a failure that the script only named. */
  explain?(word: string): ShellError;
}

/** The engine's end of worker.ps1. */
export class Worker {
  /** The transport's context when it was opened. */
  readonly context: string | undefined;
  broken = false;

  readonly #name: string;
  readonly #session: Session;
  #current: { listener: Listener; answer: PromiseWithResolvers<unknown>; input?: StdinPump } | undefined;

  static async open(options: DialectOptions, purpose: ChannelRequest['purpose'], signal: AbortSignal) {
    const { transport, clock, name, local } = options;
    const { context } = transport;
    const session = new Session(
      await transport.open({ purpose, bootstrap: windowsBootstrap(local) }, signal),
      clock,
    );
    void session.write(workerLine(session.token));
    const late = Promise.withResolvers<undefined>();
    const cancel = clock.at(clock.now() + HELLO_MS, () => late.resolve(undefined));
    try {
      const greeting = session.greeted.then(async (greeted) => (greeted ? 'hello' : session.channel.closed));
      const end = await unlessAborted(Promise.race([greeting, late.promise]), signal);
      if (end === 'hello') return new Worker(name, session, context);
      if (end?.kind === 'lost') {
        throw new ShellError('link_lost', `The link to ${name} was lost before anything ran. Try again.`);
      }
      throw new ShellError(
        'no_shell',
        `Windows PowerShell did not start on ${name}. ${quoted(session.noise) || 'It said nothing.'} A Windows host needs powershell.exe 5.1 on PATH, in full language mode.`,
      );
    } catch (error) {
      session.close();
      throw error;
    } finally {
      cancel();
    }
  }

  private constructor(name: string, session: Session, context: string | undefined) {
    this.#name = name;
    this.#session = session;
    this.context = context;
    session.listen({
      data: (_stream, bytes) => this.#current?.listener.data?.(bytes),
      marker: (_stream, verb, rest) => this.#onMarker(verb, rest),
      end: () => this.close(),
    });
  }

  /** Sends a request to an idle worker. Rejects with `link_lost` if the channel ends first. */
  ask<T>(request: Request, listener: Listener = {}): Promise<T> {
    const answer = Promise.withResolvers<unknown>();
    this.#current = { listener, answer };
    void this.#session.write(`${JSON.stringify(request)}\n`);
    if (this.broken) this.close();
    return answer.promise as Promise<T>;
  }

  /** Sends a request that gets no answer, and so leaves the worker free for the next. */
  tell(request: Request): void {
    void this.#session.write(`${JSON.stringify({ ...request, quiet: true })}\n`);
  }

  /** Sends the current request's input, until that is answered. */
  feed(source: NonNullable<CommandSpec['stdin']>): StdinPump {
    const current = this.#current;
    const input = new StdinPump({
      write: async (bytes) => {
        for (let at = 0; at < bytes.length && this.#current === current; at += INPUT_LINE_BYTES) {
          const part = Buffer.from(bytes.subarray(at, at + INPUT_LINE_BYTES));
          await this.#session.write(`${part.toString('base64')}\n`);
        }
      },
      endInput: () => void this.#session.write('\n'),
    });
    if (current) {
      current.input = input;
      void input.run(source);
    }
    return input;
  }

  /** Asks for an early answer, and drops whatever comes before it. */
  interrupt(): void {
    if (!this.#current) return;
    this.#current.listener = {};
    if (this.#current.input) this.#current.input.stop();
    else void this.#session.write('\n');
  }

  /** Lets go of the channel. A command that the worker looks after goes on. */
  close(): void {
    this.broken = true;
    // Closed first, so that input which was cut short does not get its end.
    this.#session.close();
    this.#finish()?.reject(new ShellError('link_lost', `The link to ${this.#name} was lost.`));
  }

  #onMarker(verb: string, rest: string): void {
    if (verb === 'reply') return this.#finish()?.resolve(JSON.parse(rest));
    if (verb !== 'error') return this.#current?.listener.marker?.(verb, rest);
    const { code, message } = JSON.parse(rest) as { code: ErrorCode | 'explain'; message: string };
    const error =
      code === 'explain' ? this.#current?.listener.explain?.(message) : new ShellError(code, message);
    this.#finish()?.reject(error ?? new ShellError('cancelled', 'The request was interrupted.'));
  }

  #finish(): PromiseWithResolvers<unknown> | undefined {
    const current = this.#current;
    this.#current = undefined;
    current?.input?.stop();
    return current?.answer;
  }
}
