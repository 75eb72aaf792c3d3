import type * as z from 'zod';
import type { Call } from './call.ts';

/** The sets that a tool list can be narrowed to. */
export const TOOL_GROUPS = ['cmd', 'task', 'conn', 'file', 'fleet', 'shell'] as const;

/** One of `TOOL_GROUPS`. */
export type ToolGroup = (typeof TOOL_GROUPS)[number];

/** Hints for clients that ask a person before a risky call. */
export interface ToolAnnotations {
  readonly readOnlyHint: boolean;
  readonly destructiveHint: boolean;
}

export const READS: ToolAnnotations = { readOnlyHint: true, destructiveHint: false };
export const CHANGES: ToolAnnotations = { readOnlyHint: false, destructiveHint: false };
export const DESTROYS: ToolAnnotations = { readOnlyHint: false, destructiveHint: true };

/** What comes with one call, beside its arguments. */
export interface CallOptions {
  readonly signal?: AbortSignal;
  /** Lowers the tools' `maxWaitMs` for this call. */
  readonly maxWaitMs?: number;
  /** Called about once a second while the call waits. */
  readonly onProgress?: (progress: { readonly elapsedSeconds: number; readonly message: string }) => void;
}

/** What a call came to. */
export interface ToolResult {
  /** For a model: `reply` as compact JSON, or the plain text of a `shell` tool. */
  readonly text: string;
  /** Absent for the `shell` tools. */
  readonly reply?: Record<string, unknown>;
  /** Bad arguments or status `error`; never a command's own failure. */
  readonly isError: boolean;
}

/** One operation for one caller, ready for any agent framework. */
export interface Tool {
  readonly name: string;
  readonly group: ToolGroup;
  readonly description: string;
  readonly annotations: ToolAnnotations;
  readonly schema: z.ZodObject;
  /** `schema` as flat JSON Schema, without the keywords that some clients reject. */
  readonly jsonSchema: { readonly type: 'object'; readonly [keyword: string]: unknown };
  /** The reply when it is no `failureReply`. Absent for the `shell` tools. */
  readonly replySchema?: z.ZodType;
  /** Validates the arguments itself, and never rejects. */
  readonly handler: (input?: unknown, options?: CallOptions) => Promise<ToolResult>;
}

/** An operation before it is bound to a caller. */
export interface ToolDefinition<
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Reply = object | string,
  Name extends string = string,
> extends Pick<Tool, 'group' | 'description' | 'annotations'> {
  readonly name: Name;
  readonly input: Shape;
  /** Other spellings that are accepted but not listed, each with the argument it stands for. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Wrap it in `z.lazy`, so that starting up doesn't pay for it. Without it the tool replies in text. */
  readonly reply?: z.ZodType<Reply>;
  /** Fields to add to the reply when validation or `run` throws. */
  onFailure?(call: Call): object;
  /** Throws a `ShellError` to fail. */
  run(args: z.output<z.ZodObject<Shape>>, call: Call): Promise<NoInfer<Reply>> | NoInfer<Reply>;
}

/** Infers the types of `run` from `input` and `reply`. */
export function defineTool<
  Name extends string,
  Shape extends z.ZodRawShape,
  Reply extends object | string = string,
>(definition: ToolDefinition<Shape, Reply, Name>): ToolDefinition<Shape, Reply, Name> {
  return definition;
}
