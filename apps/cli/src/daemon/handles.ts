import type { OutputLog } from '@longshell/core';
import { type Command, type Scope, STREAMS, type StreamName } from '@longshell/runtime';
import type { KillReply, OutputReply, StatusReply } from '@longshell/tools';
import { reportOn, type ToolCaller, toolsOf } from './replies.ts';
import { deliver, type RunReply, type RunSettings } from './run.ts';
import type { Session } from './session.ts';
import { judge } from './verdict.ts';

interface Held {
  readonly command: Command;
  readonly scope: Scope;
  readonly session: Session;
  /** Calls a tool on this handle. */
  readonly tool: ToolCaller;
}

/** A command's state and last output. */
export const status = onHandle(async (_: object, { command, tool }) => {
  return {
    ...(await tool<StatusReply>('ssh_cmd_check_status', { wait_seconds: 0 })),
    command: command.label,
    error: (command.error ?? command.linkError)?.message,
  };
});

/** Waits as `run` does, but prints no output. */
export const wait = onHandle(
  async (
    input: RunSettings['wait'] & { report?: boolean },
    { command, scope, session },
  ): Promise<RunReply> => {
    const { report: reports, ...limits } = input;
    const verdict = await judge(command, 'wait', { ...limits, signal: session.signal });
    const report = reports ? await reportOn(command, scope, verdict) : undefined;
    return { ...verdict, id: command.id, report };
  },
);

/** Sends the exact bytes that are kept, and with `follow`, those that come. */
export const logs = onHandle(
  async (input: { follow?: boolean; lines?: number; stream?: StreamName }, { command, session }) => {
    await command.refresh();
    const streams = input.stream ? [input.stream] : STREAMS;
    const startOf = (name: StreamName) =>
      streams.includes(name) ? startOfLast(command[name], input.lines) : Infinity;
    const reached = { stdout: startOf('stdout'), stderr: startOf('stderr') };
    const ends = { stdout: command.stdout.length, stderr: command.stderr.length };
    const finished = () => !input.follow && STREAMS.every((name) => reached[name] >= ends[name]);
    for await (const event of finished() ? [] : command.observe({ from: reached, signal: session.signal })) {
      await deliver(event, session);
      reached[event.stream] = event.offset + (event.kind === 'data' ? event.bytes.length : event.length);
      if (finished()) break;
    }
    return { error: (command.error ?? command.linkError)?.message };
  },
);

/** A page of one stream as text, or the lines that match a pattern. */
export const output = onHandle(
  (
    input: { stream?: StreamName; lines?: number; from_line?: number; pattern?: string; context?: number },
    { tool },
  ) => tool<OutputReply>('ssh_cmd_output', input),
);

/** Types into a command's terminal, and replies with the output that followed. */
export const input = onHandle(
  async (keys: { text: string; eof?: boolean; wait_seconds?: number; wait_for?: string }, { tool }) => {
    // This marks all earlier output as read.
    await tool('ssh_cmd_check_status', { wait_seconds: 0 });
    return tool<StatusReply>('ssh_cmd_input', keys);
  },
);

/** Ends a command's whole tree. */
export const kill = onHandle((how: { signal?: number; force?: boolean; wait_seconds?: number }, { tool }) =>
  tool<KillReply>('ssh_cmd_kill', how),
);

/** An operation on a handle. It replies nothing if the handle isn't this daemon's, and the client asks the next. */
function onHandle<Input, Reply>(operate: (input: Input, held: Held) => Promise<Reply>) {
  return async ({ id, ...input }: Input & { id: number }, session: Session): Promise<Reply | undefined> => {
    const scope = session.scope();
    const command = scope.command(id);
    if (!command) return undefined;
    const tools = toolsOf(scope, session.signal);
    const tool: ToolCaller = (name, rest) => tools(name, { ...rest, handle_id: id });
    const reply = await operate(input as Input, { command, scope, session, tool });
    if (command.outcome) session.daemon.unseen.delete(command);
    return reply;
  };
}

function startOfLast(log: OutputLog, lines: number | undefined): number {
  if (lines === undefined) return 0;
  if (lines === 0) return log.length;
  const wholeLines = log.newlinesBefore(Math.max(0, log.length - 1));
  return lines > wholeLines ? 0 : log.offsetOfLine(wholeLines + 2 - lines);
}
