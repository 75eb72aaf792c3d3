import { lastLines } from '@longshell/core';
import type { Command, Offsets, StreamName } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from './call.ts';

/** How many lines of each stream a reply shows unless told otherwise. */
export const DEFAULT_LINES = 100;

/** An amount of output. */
export const amount = () => z.object({ lines: z.int(), bytes: z.int() });

/** The fields that carry a command's output. */
export const outputFields = () => ({
  output: z.string().optional(),
  stderr: z.string().optional(),
  omitted: z
    .object({ stdout: amount(), stderr: amount() })
    .optional()
    .describe('What came before the text shown'),
});

/** The last lines of both streams since `from`, as `outputFields`, with advice if that leaves any out. */
export function tailOf(command: Command, lines: number, { maxChars, secrets }: Call['view'], from?: Offsets) {
  const view = (stream: StreamName, chars: number) =>
    lastLines(command[stream], { fromOffset: from?.[stream] ?? 0, lines, maxChars: chars, secrets });
  const whole = view('stderr', maxChars);
  const stdout = view('stdout', stdoutShare(maxChars, whole.text.length));
  const room = maxChars - stdout.text.length;
  const stderr = whole.text.length <= room ? whole : view('stderr', room);
  const cut = stdout.omitted.bytes + stderr.omitted.bytes > 0;
  const stream = stdout.omitted.bytes > 0 ? '' : ', stream="stderr"';
  return {
    fields: {
      output: stdout.text,
      stderr: stderr.text,
      omitted: cut ? { stdout: stdout.omitted, stderr: stderr.omitted } : undefined,
    },
    advice:
      cut &&
      `Earlier output is left out: ssh_cmd_output(handle_id=${command.id}${stream}) searches it with pattern, or pages with from_line.`,
    upTo: { stdout: stdout.nextOffset, stderr: stderr.nextOffset },
  };
}

/** As `tailOf`, for what the caller has not seen, which then counts as seen. */
export function takeUnread(command: Command, lines: number, call: Call) {
  const tail = tailOf(command, lines, call.view, call.caller.cursor(command));
  // Nobody reads the reply to a cancelled call.
  if (!call.signal.aborted) call.caller.markRead(command, tail.upTo);
  return tail;
}

/** Both streams share one budget: each may have half, and whatever the other leaves. */
export function stdoutShare(maxChars: number, stderrChars: number): number {
  return maxChars - Math.min(stderrChars, Math.floor(maxChars / 2));
}

/** Makes a call's progress notifications show a command's latest line. */
export function reportProgress(command: Command, call: Call): void {
  call.describeProgress = () => {
    const { output, stderr } = tailOf(command, 1, { ...call.view, maxChars: 200 }).fields;
    return `Command ${command.id} on ${command.host}: ${output.trim() || stderr.trim() || 'no output yet'}`;
  };
}

/** A warning for output that was read while its host could not be heard. */
export function staleness({ linkError, host }: Command): string | undefined {
  return linkError && `The link to ${host} is down, so this may be out of date.`;
}
