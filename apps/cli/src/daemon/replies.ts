import { type Command, type ErrorCode, type Scope, ShellError } from '@longshell/runtime';
import { createTools, type StatusReply } from '@longshell/tools';
import type { Verdict } from './verdict.ts';

/** Calls a tool, and throws if the call was refused. */
export type ToolCaller = <Reply>(name: string, input: object) => Promise<Reply>;

/** The tools, so that `--json` prints what MCP and HTTP reply. Their `next_step` is left out: it names tools. */
export function toolsOf(scope: Scope, signal?: AbortSignal): ToolCaller {
  const tools = createTools(scope);
  return async <Reply>(name: string, input: object) => {
    const { reply = {} } = (await tools.find((tool) => tool.name === name)?.handler(input, { signal })) ?? {};
    // A reply about a command has its handle, whatever went wrong with it.
    if (reply.error && reply.id === undefined)
      throw new ShellError(reply.error_code as ErrorCode, reply.error as string);
    return { ...reply, next_step: undefined } as Reply;
  };
}

/** A command after a wait, in the shape of `ssh_cmd_run`'s reply. */
export async function reportOn(
  command: Command,
  scope: Scope,
  { status, matched }: Verdict,
): Promise<object> {
  const state = await toolsOf(scope)<StatusReply>('ssh_cmd_check_status', {
    handle_id: command.id,
    wait_seconds: 0,
  });
  return { ...state, status, matched };
}
