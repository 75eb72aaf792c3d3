import { ShellError } from '@longshell/runtime';
import type { HonoRequest, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { problem } from './problem.ts';

/** Refuses a body past a limit, which may change while the server runs. */
export function limitBody(maxBytes: () => number): MiddlewareHandler {
  return (context, next) => {
    const maxSize = maxBytes();
    const onError = () =>
      problem(
        'limit_exceeded',
        `The body is longer than the limit of ${maxSize} bytes, so nothing was done.`,
      );
    return bodyLimit({ maxSize, onError })(context, next);
  };
}

/** The JSON object in a request, whatever its Content-Type says. No body counts as an empty object. */
export async function jsonBody(request: HonoRequest): Promise<Record<string, unknown>> {
  const bytes = await request.arrayBuffer();
  const body = bytes.byteLength === 0 ? {} : parse(bytes);
  if (typeof body === 'object' && body !== null && !Array.isArray(body))
    return body as Record<string, unknown>;
  throw new ShellError('invalid_argument', 'The body must be one JSON object, in UTF-8. Check its quoting.');
}

function parse(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    // The parser's own message quotes the body, which may hold a secret.
    return undefined;
  }
}
