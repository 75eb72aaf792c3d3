import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Matcher, type Matches, type MatchRequest, ShellError } from '@longshell/core';
import { WORKER_SOURCE } from './worker-source.ts';

/** A request that takes longer is left to itself, and the queue moves on to another thread. */
const SLOW_MS = 50;
const MAX_THREADS = 16;

/** A matcher on worker threads: none until first used, one as a rule, and one more for each slow pattern. */
export function createMatcher(limitMs = 1000): Matcher & { close(): Promise<void> } {
  const threads = new Set<Worker>();
  const running = new Set<Promise<unknown>>();
  const closing = new AbortController();
  let idle: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function start(): Promise<Worker> {
    const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [], env: {} });
    threads.add(worker);
    worker.once('exit', () => threads.delete(worker));
    await once(worker, 'online', { signal: closing.signal });
    return worker;
  }

  async function take(): Promise<Worker> {
    while (running.size >= MAX_THREADS) await Promise.race(running);
    closing.signal.throwIfAborted();
    const worker = idle;
    idle = undefined;
    worker?.ref();
    return worker ?? start();
  }

  async function ask(worker: Worker, regex: RegExp, request: MatchRequest): Promise<Matches> {
    worker.postMessage({
      ...request,
      regex,
      sieve: sieveOf(regex),
      timeoutMs: Math.max(1, Math.ceil(limitMs - request.spentMs)),
    });
    const [matches] = (await once(worker, 'message', { signal: closing.signal })) as [Matches | null];
    worker.unref();
    if (idle) void worker.terminate();
    else idle = worker;
    if (matches) return matches;
    throw new ShellError(
      'limit_exceeded',
      `The pattern took more than ${limitMs / 1000} s to match. Simplify it: nested repeats such as (a+)+ are the usual cause.`,
    );
  }

  /** Resolves when the request ends or proves slow. */
  function turnOf(answer: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, SLOW_MS);
      const ended = Promise.allSettled([answer]).then(() => {
        clearTimeout(timer);
        running.delete(ended);
        resolve();
      });
      running.add(ended);
    });
  }

  return {
    check: (pattern) => void compile(pattern),
    async match(request) {
      const regex = compile(request.pattern);
      const worker = queue.then(take);
      const answer = worker.then((thread) => ask(thread, regex, request));
      queue = Promise.allSettled([worker]).then(() => turnOf(answer));
      return answer.catch((cause: unknown) => {
        throw ShellError.from(closing.signal.reason ?? cause);
      });
    },
    async close() {
      closing.abort(new ShellError('closed', 'longshell was closed during the search.'));
      await Promise.all([...threads].map((worker) => worker.terminate()));
    },
  };
}

/** One search that rules out a whole text, far faster than one for each line, unless the pattern can see past a line's end. */
function sieveOf({ source, dotAll, ignoreCase }: RegExp): RegExp | undefined {
  const crossesLines = dotAll || /\[\^|\\[sWDnxuc0-9]|\(\?[^:]/.test(source);
  return crossesLines ? undefined : new RegExp(source, ignoreCase ? 'im' : 'm');
}

function compile(pattern: string): RegExp {
  const [, flags = '', source = ''] = /^(?:\(\?([ims]{1,3})\))?(.*)$/s.exec(pattern) ?? [];
  try {
    const regex = new RegExp(source, flags);
    // In an unanchored search a leading `.*` changes nothing but the cost, which it makes quadratic.
    return new RegExp(regex.source.replace(/^\.\*\??/, ''), flags);
  } catch (cause) {
    throw new ShellError(
      'invalid_argument',
      `${ShellError.from(cause).message}. Use JavaScript syntax, with a backslash before a literal ( [ { * + or ?.`,
    );
  }
}
