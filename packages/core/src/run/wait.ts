import { ShellError } from '../errors.ts';
import { PatternWatch } from '../output/pattern-watch.ts';
import { unfinishedLine } from '../output/text-view.ts';
import type { Clock } from '../ports/clock.ts';
import type { Matcher } from '../ports/matcher.ts';
import { type Capture, type Offsets, START, STREAMS } from './capture.ts';
import { nextRelease, type Release, type WaitLimits } from './deadlines.ts';
import type { Execution } from './execution.ts';

/** What ends a wait, besides the command's own end. None of it touches the command. */
export interface WaitOptions extends WaitLimits {
  /** A regular expression to look for in both streams, unfinished lines included. */
  readonly waitFor?: string;
  /** Where `waitFor` starts looking. Default: the very start. */
  readonly from?: Offsets;
  /** Keep waiting at a terminal's prompt, because a person is there to answer it. */
  readonly ignorePrompts?: boolean;
  readonly signal?: AbortSignal;
}

/** Why a wait ended. `runtime_timeout` here means that the kill is not verified yet. */
export interface WaitResult {
  readonly reason: 'ended' | 'pattern_matched' | 'pattern_failed' | 'cancelled' | Release['reason'];
  /** The line that `waitFor` matched, also when the command has ended. */
  readonly matched?: string;
  /** The unfinished line, with `input_needed`. */
  readonly prompt?: string;
  /** With `pattern_failed`: `waitFor` ran out of matching time. */
  readonly error?: ShellError;
}

export interface WaitContext {
  readonly clock: Clock;
  readonly matcher: Matcher;
  readonly secrets: () => readonly string[];
  readonly capture: Capture;
  readonly execution: Execution;
}

export function wait(context: WaitContext, options: WaitOptions, startMs: number): Promise<WaitResult> {
  const { clock, matcher, secrets, capture, execution } = context;
  const { waitFor, from = START, signal } = options;
  const watches =
    waitFor === undefined
      ? []
      : STREAMS.map((stream) => new PatternWatch(capture[stream], from[stream], waitFor, matcher, secrets()));

  return new Promise((resolve) => {
    let timer: { atMs: number; cancel: () => void } | undefined;
    let scanning = false;
    let scannedBytes = -1;
    let scannedEnd = false;
    let lastChance = false;
    let blankAtMs: number | undefined;
    let settled = false;

    const finish = (result: WaitResult) => {
      settled = true;
      stopListening();
      timer?.cancel();
      signal?.removeEventListener('abort', review);
      for (const watch of watches) capture.watches.delete(watch);
      if (watches.length > 0) capture.changes.announce();
      resolve(result);
    };

    const scan = async () => {
      scanning = true;
      scannedBytes = capture.stdout.length + capture.stderr.length;
      scannedEnd = execution.outcome !== undefined;
      try {
        const lines = await Promise.all(watches.map((watch) => watch.scan()));
        const matched = lines.find((line) => line !== undefined);
        if (matched !== undefined)
          return finish({ reason: execution.outcome ? 'ended' : 'pattern_matched', matched });
        scanning = false;
        capture.changes.announce();
      } catch (cause) {
        finish({ reason: 'pattern_failed', error: ShellError.from(cause) });
      }
    };

    function review(): void {
      if (settled) return;
      if (signal?.aborted) return finish({ reason: 'cancelled' });
      // A scan is bounded by the matcher's own limit, and looks again when it is done.
      if (scanning) return;
      const ended = execution.outcome !== undefined;
      const release = nextRelease(options, startMs, {
        lastOutputAtMs: capture.lastOutputAtMs,
        paused: capture.paused,
        midLine:
          !options.ignorePrompts &&
          execution.process?.terminal !== undefined &&
          capture.midLine &&
          blankAtMs !== capture.lastOutputAtMs,
        runtimeDeadlineMs: execution.runtimeDeadlineMs ?? Infinity,
      });
      const due = release.atMs <= clock.now();

      const unscanned =
        scannedBytes !== capture.stdout.length + capture.stderr.length || scannedEnd !== ended;
      if (watches.length > 0 && unscanned && (ended || !lastChance)) {
        lastChance = due;
        return void scan();
      }
      if (ended) return finish({ reason: 'ended' });
      lastChance = false;
      if (!due) return arm(release.atMs);
      if (release.reason !== 'input_needed') return finish({ reason: release.reason });

      const prompt = unfinishedLine(capture.stdout, secrets());
      if (prompt.trim() !== '') return finish({ reason: 'input_needed', prompt });
      blankAtMs = capture.lastOutputAtMs;
      review();
    }

    // Output mostly moves a deadline later, so a timer is left to fire early rather than reset per chunk.
    function arm(atMs: number): void {
      if (atMs >= (timer?.atMs ?? Infinity)) return;
      timer?.cancel();
      const cancel = clock.at(atMs, () => {
        timer = undefined;
        review();
      });
      timer = { atMs, cancel };
    }

    for (const watch of watches) capture.watches.add(watch);
    const stopListening = capture.changes.listen(review);
    signal?.addEventListener('abort', review);
    review();
  });
}
