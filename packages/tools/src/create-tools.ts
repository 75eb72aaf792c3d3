import { type Scope, ShellError } from '@longshell/runtime';
import * as z from 'zod';
import { flatJsonSchema, parseArguments } from './arguments.ts';
import { Call } from './call.ts';
import { Caller } from './caller.ts';
import { DEFINITIONS } from './definitions.ts';
import { failureOf } from './replies.ts';
import {
  type CallOptions,
  TOOL_GROUPS,
  type Tool,
  type ToolDefinition,
  type ToolGroup,
  type ToolResult,
} from './tool.ts';

const PROGRESS_INTERVAL_MS = 1_000;

/** Which tools a caller gets, and how they behave. */
export interface ToolsOptions {
  /** Default: all. */
  readonly groups?: readonly ToolGroup[];
  /** No call blocks longer; one that would hands back a handle. Default, or 0: no limit. */
  readonly maxWaitMs?: number;
  /** Whether `ssh_conn_connect` sets the default host. Turn it off when several callers share the tools. Default: true. */
  readonly stickyHost?: boolean;
}

/**
 * The tools for one caller. They share its default host and what it has read, so give each caller its own.
 * The `shell` tools are left out when the scope can't reach this machine.
 */
export function createTools(
  scope: Scope,
  { groups = TOOL_GROUPS, maxWaitMs, stickyHost = true }: ToolsOptions = {},
): Tool[] {
  const caller = new Caller(scope, maxWaitMs || Infinity, stickyHost);
  return DEFINITIONS.filter(
    ({ group }) => groups.includes(group) && (group !== 'shell' || scope.reachesLocal),
  ).map((definition) => bind(definition, caller));
}

/** Reads a list such as `cmd,task`. */
export function parseToolGroups(list: string): ToolGroup[] {
  return list.split(',').map((name) => {
    const group = TOOL_GROUPS.find((known) => known === name.trim());
    if (group) return group;
    const choice = `Choose from ${TOOL_GROUPS.join(', ')}, with commas between.`;
    throw new ShellError('invalid_argument', `There is no tool group ${JSON.stringify(name)}. ${choice}`);
  });
}

function bind(definition: ToolDefinition, caller: Caller): Tool {
  const { name, group, description, annotations, reply } = definition;
  const schema = z.strictObject(definition.input);

  async function handler(
    input: unknown = {},
    { signal, onProgress, maxWaitMs }: CallOptions = {},
  ): Promise<ToolResult> {
    const call = new Call(caller, signal ?? new AbortController().signal, maxWaitMs);
    const report = () =>
      onProgress?.({ elapsedSeconds: Math.round(call.elapsedMs) / 1000, message: call.describeProgress() });
    const ticker = onProgress && setInterval(report, PROGRESS_INTERVAL_MS);
    try {
      if (call.signal.aborted) throw new ShellError('cancelled', 'The call was cancelled before it began.');
      return resultOf(await definition.run(parseArguments(definition, schema, input), call));
    } catch (cause) {
      const error = ShellError.from(cause);
      if (!reply) return { text: `Error: ${error.message}`, isError: true };
      return resultOf({ ...failureOf(error), host: call.hostName, ...definition.onFailure?.(call) });
    } finally {
      clearInterval(ticker);
    }
  }

  return {
    name,
    group,
    description,
    annotations,
    schema,
    jsonSchema: flatJsonSchema(schema),
    replySchema: reply,
    handler,
  };
}

function resultOf(outcome: object | string): ToolResult {
  if (typeof outcome === 'string') return { text: outcome, isError: false };
  const reply = Object.fromEntries(Object.entries(outcome).filter(([, value]) => value !== undefined));
  return {
    text: JSON.stringify(reply),
    reply,
    isError: reply.status === 'error' || reply.result === 'error',
  };
}
