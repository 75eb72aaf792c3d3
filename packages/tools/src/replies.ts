import { refusalStatusOf, type ShellError } from '@longshell/runtime';
import * as z from 'zod';

/** The statuses of a call that was refused or failed. */
export const REFUSALS = ['error', 'busy', 'denied', 'cwd_not_found', 'sudo_required'] as const;

/** The `next_step` field. */
export const nextStep = () =>
  z.string().describe('What to do next, when the reply is not final or leaves output out');

/** The fields that say what went wrong. */
export const errorFields = () => ({
  error: z.string().optional().describe('The cause and the remedy'),
  error_code: z.string().optional().describe('A stable name for the cause'),
});

/** What any `ssh_*` tool replies when it was refused or failed. */
export const failureReply = z.lazy(() =>
  z.looseObject({
    status: z.enum(REFUSALS),
    host: z.string().optional(),
    ...errorFields(),
  }),
);

/** An error as a whole reply. */
export function failureOf(error: ShellError) {
  return { status: refusalStatusOf(error) as (typeof REFUSALS)[number], ...errorOf(error) };
}

/** An error, if there is one, as fields of a reply. */
export function errorOf(error: ShellError | undefined): { error?: string; error_code?: string } {
  return error ? { error: error.message, error_code: error.code } : {};
}

/** Milliseconds since the epoch as ISO 8601. */
export function isoTime(epochMs: number | undefined): string | null {
  return epochMs === undefined ? null : new Date(epochMs).toISOString();
}

/** Joins the advice that applies into one `next_step`. */
export function adviceOf(...sentences: (string | false | undefined)[]): string | undefined {
  return sentences.filter(Boolean).join(' ') || undefined;
}
