import { STATUS_CODES } from 'node:http';
import type { ErrorCode } from '@longshell/runtime';
import type { Problem } from './client/request.ts';

/** The engine's reasons for a failure, and those that only HTTP has. */
export type ProblemCode = ErrorCode | 'unauthorized' | 'method_not_allowed' | 'idempotency_key_reused';

/** The HTTP status of each code. */
export const STATUS_OF: Readonly<Record<ProblemCode, number>> = {
  invalid_argument: 400,
  unauthorized: 401,
  denied: 403,
  forbidden: 403,
  sudo_required: 403,
  not_found: 404,
  unknown_host: 404,
  method_not_allowed: 405,
  conflict: 409,
  cancelled: 409,
  limit_exceeded: 413,
  cwd_not_found: 422,
  unsupported: 422,
  idempotency_key_reused: 422,
  busy: 429,
  invalid_config: 500,
  internal: 500,
  unreachable: 502,
  host_key_unknown: 502,
  host_key_changed: 502,
  login_refused: 502,
  link_lost: 502,
  no_shell: 502,
  host_failure: 502,
  closed: 503,
};

/** An error reply (RFC 9457). */
export function problem(
  code: ProblemCode,
  detail: string,
  { reply, headers }: Pick<Problem, 'reply'> & { headers?: Record<string, string> } = {},
): Response {
  const status = STATUS_OF[code];
  const body: Problem = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? '',
    status,
    detail,
    code,
    reply,
  };
  return new Response(JSON.stringify(body), {
    status,
    headers: { ...headers, 'Content-Type': 'application/problem+json' },
  });
}
