/** An error reply, as RFC 9457 describes it. */
export interface Problem {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  /** The cause and the remedy. */
  readonly detail: string;
  /** A stable name for the cause. */
  readonly code: string;
  /** The operation's own reply, if it got that far. For a run, `started` says whether the command ran. */
  readonly reply?: Record<string, unknown>;
}

/** The server refused a request, or the operation failed. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** Where a server is, and how to get in. */
export interface ClientOptions {
  /** Such as `http://127.0.0.1:7427`. */
  readonly url: string;
  readonly token: string;
  /** Default: the global one. */
  readonly fetch?: typeof fetch;
}

/** One request. Headers that are `undefined` are left out. */
export interface ApiRequest {
  readonly method?: string;
  readonly body?: object;
  readonly headers?: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
}

/** Sends one request, and throws an `ApiError` unless it succeeds. */
export async function request(
  { url, token, fetch: send = fetch }: ClientOptions,
  path: string,
  { method, body, headers, signal }: ApiRequest = {},
): Promise<Response> {
  const all = { ...headers, Authorization: `Bearer ${token}`, 'Content-Type': body && 'application/json' };
  const response = await send(url.replace(/\/$/, '') + path, {
    method,
    body: body && JSON.stringify(body),
    headers: Object.entries(all).filter((header): header is [string, string] => header[1] !== undefined),
    signal,
  });
  if (response.ok) return response;
  throw new ApiError(await problemOf(response));
}

async function problemOf(response: Response): Promise<Problem> {
  const { status, statusText: title, headers } = response;
  if (headers.get('Content-Type')?.startsWith('application/problem+json')) {
    return (await response.json()) as Problem;
  }
  await response.body?.cancel();
  const detail = `Something other than longshell answered ${status} ${title}. Check the URL and any proxy.`;
  return { type: 'about:blank', title, status, detail, code: 'unreachable' };
}
