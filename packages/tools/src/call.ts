import { setTimeout as sleep } from 'node:timers/promises';
import { LONGEST_TIMER_MS } from '@longshell/core';
import { type Scope, ShellError } from '@longshell/runtime';
import type { Caller } from './caller.ts';

/** One call of a tool, as its `run` sees it. */
export class Call {
  readonly caller: Caller;
  readonly scope: Scope;
  /** Aborts when the caller has stopped listening. */
  readonly signal: AbortSignal;
  /** The host that the call turned out to be about, which a failure's reply names. */
  hostName: string | undefined;
  /** Set it to give progress notifications something to say. */
  describeProgress: () => string = () => 'Waiting';
  readonly #startedMs = performance.now();
  readonly #maxWaitMs: number;

  constructor(caller: Caller, signal: AbortSignal, maxWaitMs = Infinity) {
    this.#maxWaitMs = Math.min(maxWaitMs, caller.maxWaitMs);
    this.caller = caller;
    this.scope = caller.scope;
    this.signal = signal;
  }

  get elapsedMs(): number {
    return performance.now() - this.#startedMs;
  }

  /** How much longer the call may block. */
  get remainingMs(): number {
    return Math.max(0, this.#maxWaitMs - this.elapsedMs);
  }

  /** The budget and the secrets for a text view. */
  get view(): { maxChars: number; secrets: readonly string[] } {
    return { maxChars: this.scope.limits.replyCharacters, secrets: this.scope.secrets() };
  }

  /** Resolves the `host` argument. */
  host(named: string | undefined): string {
    this.hostName = this.caller.host(named);
    return this.hostName;
  }

  /** The value of `work`, or `undefined` if the call runs out of time or is cancelled first. It goes on either way. */
  async race<T>(work: Promise<T>, withinMs = Infinity): Promise<T | undefined> {
    const settled = new AbortController();
    const signal = AbortSignal.any([this.signal, settled.signal]);
    const timeUp = sleep(Math.min(withinMs, this.remainingMs, LONGEST_TIMER_MS), undefined, { signal });
    return Promise.race([work, timeUp.catch(() => undefined)]).finally(() => settled.abort());
  }

  /** For work without a handle to hand back: aborts it and throws if the call runs out of time or is cancelled. */
  async bounded<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const abandon = new AbortController();
    const done = await this.race(work(abandon.signal).then((value) => ({ value })));
    if (done) return done.value;
    const error = this.signal.aborted
      ? new ShellError('cancelled', 'The call was cancelled.')
      : new ShellError(
          'unreachable',
          `No answer from ${this.hostName ?? 'the host'} in the ${this.#maxWaitMs / 1000} s that a call may wait. Check that it is up and that no question for a person is open, then call again.`,
        );
    abandon.abort(error);
    throw error;
  }
}
