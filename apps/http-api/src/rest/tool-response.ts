import { failureReply, type ToolResult } from '@longshell/tools';
import { type ProblemCode, problem } from '../problem.ts';

/** A tool's reply as it is, or inside a problem if the call failed or was refused. A command's own failure is a 200. */
export function responseOf({ text, reply = {}, isError }: ToolResult): Response {
  if (reply.status === 'not_found') return problem('not_found', String(reply.next_step), { reply });
  // With a handle, a refusal is one of the ways in which a run can come out.
  const refused = reply.id === undefined && failureReply.safeParse(reply).success;
  if (!isError && !refused) return new Response(text, { headers: { 'Content-Type': 'application/json' } });
  const { error_code: code = 'host_failure', error = text } = reply as {
    error_code?: ProblemCode;
    error?: string;
  };
  return problem(code, error, { reply });
}
