import { filterLines, type HeadAndTailView, headAndTail } from '@longshell/core';
import type { Command, StreamName } from '@longshell/runtime';
import type { Call } from '../call.ts';
import { stdoutShare } from '../streams.ts';

/** The output that the caller has not seen, which then counts as seen. Each stream ends in a newline or is empty. */
export async function takeUnreadText(
  command: Command,
  call: Call,
  filter?: string,
): Promise<Record<StreamName, string>> {
  const { maxChars, secrets } = call.view;
  const from = call.caller.cursor(command);
  const view = async (stream: StreamName, chars: number) => {
    const options = { fromOffset: from[stream], maxChars: chars, secrets };
    if (filter === undefined) return textOf(headAndTail(command[stream], options));
    const found = await filterLines(command[stream], {
      ...options,
      pattern: filter,
      matcher: call.scope.matcher,
    });
    const shown = textOf(found);
    const unsearched = `... (${found.dropped.lines} lines were dropped before the filter saw them)\n`;
    return found.dropped.bytes > 0 ? { ...shown, text: shown.text + unsearched } : shown;
  };
  const whole = await view('stderr', maxChars);
  const stdout = await view('stdout', stdoutShare(maxChars, whole.chars));
  const stderr =
    whole.chars <= maxChars - stdout.chars ? whole : await view('stderr', maxChars - stdout.chars);
  if (!call.signal.aborted)
    call.caller.markRead(command, { stdout: stdout.nextOffset, stderr: stderr.nextOffset });
  return { stdout: stdout.text, stderr: stderr.text };
}

/** Joins the sections that are not empty, with a blank line between them. */
export function sections(...texts: string[]): string {
  return texts.filter((text) => text !== '').join('\n');
}

/** A stream under its heading, or nothing for an empty stream. */
export function titled(title: string, text: string): string {
  return text && `${title}:\n${text}`;
}

function textOf({ head, omitted, tail, nextOffset }: HeadAndTailView) {
  // Part of a single line counts as one.
  const marker =
    omitted.bytes > 0 ? `... (output truncated: ${Math.max(1, omitted.lines)} lines omitted)` : '';
  const text = [head, marker, tail]
    .map((part) => (part === '' || part.endsWith('\n') ? part : `${part}\n`))
    .join('');
  return { text, chars: head.length + tail.length, nextOffset };
}
