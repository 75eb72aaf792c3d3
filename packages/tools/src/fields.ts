import { ShellError, type StartOptions } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from './call.ts';

/** A duration in seconds. */
export const seconds = z.number().min(0);

/** The optional `host` of every tool that acts on one. */
export const hostField = z.string().optional().describe('Default: the last ssh_conn_connect');

/** The handle of a command. */
export const handleField = z.int().describe('The id from a reply');

/** A pattern that ends a wait. */
export const waitForField = z.string().optional().describe('Regex: return once a line of output matches');

/** What to run and in which surroundings: shared by runs, tasks and fleets. */
export const commandFields = {
  command: z.string(),
  use_sudo: z.boolean().optional().describe('Run all of it as root; do not write sudo yourself'),
  cwd: z.string().optional(),
  env: z
    .array(z.string().refine((entry) => entry.includes('='), 'expected NAME=value'))
    .optional()
    .describe('["NAME=value"]'),
};

/** How to end a command or a task. */
export const killFields = {
  signal: z.int().min(1).max(64).default(15),
  force: z.boolean().default(true).describe('SIGKILL what is left after wait_seconds'),
  wait_seconds: seconds.default(1),
};

/** Seconds, if given, as milliseconds. */
export function msOf(duration: number | undefined): number | undefined {
  return duration === undefined ? undefined : duration * 1000;
}

/** Turns `commandFields`, and `stdin` and `runtime_timeout` where a tool has them, into options for `start`. */
export function startOptionsOf(
  args: z.output<z.ZodObject<typeof commandFields>> & { stdin?: string; runtime_timeout?: number },
): StartOptions {
  const env = args.env?.map((entry) => [
    entry.slice(0, entry.indexOf('=')),
    entry.slice(entry.indexOf('=') + 1),
  ]);
  return {
    cwd: args.cwd,
    sudo: args.use_sudo,
    env: env && Object.fromEntries(env),
    stdin: args.stdin,
    runtimeTimeoutMs: args.runtime_timeout === 0 ? Infinity : msOf(args.runtime_timeout),
  };
}

/** Encodes text that a caller sends in one piece, and refuses it past the limit. */
export function inputBytes(field: string, text: string, { scope }: Call): Uint8Array {
  const limit = scope.limits.inputBytes;
  if (Buffer.byteLength(text) <= limit) return Buffer.from(text);
  throw new ShellError(
    'limit_exceeded',
    `${field} is longer than the limit of ${limit} bytes, so nothing was sent. Use ssh_file_transfer for large data.`,
  );
}
