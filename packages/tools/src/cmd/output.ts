import { pageLines, type SearchView, searchLines } from '@longshell/core';
import { type Command, ShellError } from '@longshell/runtime';
import * as z from 'zod';
import { handleField } from '../fields.ts';
import { adviceOf, nextStep } from '../replies.ts';
import { amount, DEFAULT_LINES, staleness } from '../streams.ts';
import { defineTool, READS } from '../tool.ts';

const reply = z.lazy(() =>
  z.object({
    id: z.int(),
    host: z.string(),
    result: z.array(z.string()).readonly().describe('Lines, with their endings'),
    line_numbers: z.array(z.int()).readonly().optional().describe('With pattern: the number of each line'),
    first_line: z.int().nullable(),
    total_lines: z.int(),
    next_line: z.int().nullable().describe('The from_line that reads on; null at the end'),
    dropped: amount().optional().describe('Output that is no longer kept'),
    cut_bytes: z.int().optional().describe('Left out of a line that is too long for one reply'),
    still_running: z.boolean(),
    next_step: nextStep().optional(),
  }),
);

/** The reply of `ssh_cmd_output`. */
export type OutputReply = z.output<typeof reply>;

export const output = defineTool({
  name: 'ssh_cmd_output',
  group: 'cmd',
  annotations: READS,
  description:
    'Read or search the kept output of a command or task, running or finished: its last lines, a page from from_line, or the lines matching pattern with their numbers. Consumes nothing.',
  input: {
    handle_id: handleField,
    stream: z.enum(['stdout', 'stderr']).default('stdout'),
    lines: z.int().min(1).optional().describe('Most lines, or most matches'),
    from_line: z.int().min(1).optional(),
    pattern: z.string().optional().describe('Regex; (?i) ignores case'),
    context: z.int().min(0).optional().describe('Lines around each match'),
  },
  reply,
  async run({ handle_id, stream, lines, from_line: fromLine, pattern, context = 0 }, call) {
    if (call.caller.jobs.has(handle_id)) {
      throw new ShellError(
        'invalid_argument',
        `${handle_id} is no single command. Use ssh_cmd_check_status.`,
      );
    }
    const command = call.caller.command(handle_id);
    call.host(command.host);
    await command.refresh(call.remainingMs);
    const log = command[stream];
    if (pattern === undefined) {
      const page = pageLines(log, { ...call.view, fromLine, lines: lines ?? Infinity });
      const advice = adviceOf(
        fromLine === undefined &&
          page.firstLine > 1 &&
          'Earlier lines are left out: use from_line or pattern.',
        page.cutBytes > 0 && 'One line is cut: pattern shows the part of it around a match.',
      );
      return {
        ...common(command, page, advice),
        first_line: page.firstLine,
        cut_bytes: page.cutBytes || undefined,
      };
    }
    const { matcher } = call.scope;
    const found = await searchLines(log, {
      ...call.view,
      matcher,
      pattern,
      fromLine,
      context,
      maxMatches: lines ?? DEFAULT_LINES,
    });
    const other = stream === 'stdout' ? 'stderr' : 'stdout';
    const advice =
      found.lines.length === 0 &&
      command[other].length > 0 &&
      `No match in ${stream}: try stream="${other}".`;
    return {
      ...common(command, found, advice),
      first_line: found.lineNumbers[0] ?? null,
      line_numbers: found.lineNumbers,
    };
  },
});

function common(
  command: Command,
  { lines, totalLines, nextLine, dropped }: Omit<SearchView, 'lineNumbers'>,
  advice: string | false | undefined,
) {
  return {
    id: command.id,
    host: command.host,
    result: lines,
    total_lines: totalLines,
    next_line: nextLine ?? null,
    dropped: dropped.bytes > 0 ? dropped : undefined,
    still_running: !command.outcome,
    next_step: adviceOf(
      nextLine !== undefined && `There is more: call again with from_line=${nextLine}.`,
      advice,
      dropped.bytes > 0 &&
        `${dropped.lines} lines (${dropped.bytes} bytes) are no longer kept, so they can't be read or searched.`,
      staleness(command),
      !command.outcome && 'The command is still running, so more may come.',
    ),
  };
}
