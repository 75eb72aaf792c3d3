import { ShellError } from '@longshell/runtime';
import type { HonoRequest } from 'hono';

/** The JSON object in a request, whatever its Content-Type says. No body counts as an empty object. */
export async function jsonBody(request: HonoRequest, maxBytes: number): Promise<Record<string, unknown>> {
  const bytes = await read(request, maxBytes);
  const body = bytes.length === 0 ? {} : parse(bytes);
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) {
    return body as Record<string, unknown>;
  }
  throw new ShellError('invalid_argument', 'The body must be one JSON object, in UTF-8. Check its quoting.');
}

// Hono's bodyLimit works only once its Node adapter has replaced the global Request, which a library must not do.
async function read({ raw }: HonoRequest, maxBytes: number): Promise<Buffer> {
  const check = (bytes: number) => {
    if (bytes <= maxBytes) return;
    throw new ShellError(
      'limit_exceeded',
      `The body is longer than the limit of ${maxBytes} bytes, so nothing was done.`,
    );
  };
  check(Number(raw.headers.get('Content-Length')));
  const chunks: Uint8Array[] = [];
  let length = 0;
  // Cancelling would close the connection, and the refusal with it.
  for await (const chunk of raw.body?.values({ preventCancel: true }) ?? []) {
    length += chunk.length;
    check(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    // The parser's own message quotes the body, which may hold a secret.
    return undefined;
  }
}
