import { randomUUID } from 'node:crypto';
import type { Scope } from '@longshell/runtime';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import { createMcpServer, type McpServerOptions } from './server.ts';

const MAX_CLIENT_NAME_CHARS = 60;
const MAX_PEEK_BYTES = 64 * 1024;

/** How the sessions of one endpoint behave. */
export interface McpSessionsOptions extends McpServerOptions {
  /** Default: 256. One more takes the place of the session that has been idle for longest. */
  readonly maxSessions?: number;
  /** A session ends once it has been idle for this long. Default: 24 hours. */
  readonly idleMs?: number;
  /** The largest request. */
  readonly maxBodyBytes: () => number;
}

interface Session {
  readonly scope: Scope;
  readonly server: Server;
  readonly transport: WebStandardStreamableHTTPServerTransport;
  readonly expiry: NodeJS.Timeout;
  openRequests: number;
}

/**
 * MCP's Streamable HTTP transport, with a scope of its own for each session. It checks no token, Host or Origin.
 * A session is idle while it has no request or stream open and no command running, tasks apart.
 */
export class McpSessions {
  readonly #scope: Scope;
  readonly #options: McpSessionsOptions;
  /** By id, least recently used first. */
  readonly #sessions = new Map<string, Session>();

  constructor(scope: Scope, options: McpSessionsOptions) {
    this.#scope = scope;
    this.#options = options;
  }

  /** Answers one request. `ended` resolves once that answer has been sent, or its client has gone. */
  async handle(request: Request, ended: Promise<unknown>): Promise<Response> {
    const named = request.headers.get('Mcp-Session-Id');
    const id = named ?? randomUUID();
    const session = named === null ? await this.#create(id, await labelOf(request)) : this.#sessions.get(id);
    if (!session) return refusal(404, -32_001, 'This session has ended. Initialize a new one.');
    session.openRequests++;
    void ended.then(() => {
      session.openRequests--;
      session.expiry.refresh();
      if (this.#sessions.delete(id)) this.#sessions.set(id, session);
    });
    const response = await session.transport.handleRequest(request);
    if (named !== null) return response;

    const initialized = session.transport.sessionId !== undefined;
    if (initialized && this.#makeRoom()) {
      this.#sessions.set(id, session);
      return response;
    }
    await session.server.close();
    return initialized
      ? refusal(503, -32_000, 'Every session is in use. Close one, or try again later.')
      : response;
  }

  /** Ends every session. Their commands go on. */
  async close(): Promise<void> {
    await Promise.all(this.#sessions.values().map(({ server }) => server.close()));
  }

  async #create(id: string, label: string): Promise<Session> {
    const { idleMs = 24 * 3_600_000, maxBodyBytes } = this.#options;
    const scope = this.#scope.scope({ label });
    const server = createMcpServer(scope, this.#options);
    const session: Session = {
      scope,
      server,
      transport: new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: () => id,
        maxRequestBodySize: maxBodyBytes(),
      }),
      expiry: setTimeout(
        () => void (isIdle(session) ? server.close() : session.expiry.refresh()),
        idleMs,
      ).unref(),
      openRequests: 0,
    };
    server.onclose = () => {
      clearTimeout(session.expiry);
      this.#sessions.delete(id);
    };
    await server.connect(session.transport);
    return session;
  }

  #makeRoom(): boolean {
    if (this.#sessions.size < (this.#options.maxSessions ?? 256)) return true;
    const idlest = this.#sessions.values().find(isIdle);
    void idlest?.server.close();
    return idlest !== undefined;
  }
}

/** What a client calls itself in the request that opens its session. The transport reads that request only later. */
async function labelOf(request: Request): Promise<string> {
  const length = Number(request.headers.get('Content-Length') ?? Infinity);
  const message =
    length <= MAX_PEEK_BYTES &&
    (await request
      .clone()
      .json()
      .catch(() => undefined));
  if (!isInitializeRequest(message)) return 'MCP';
  return `${message.params.clientInfo.name.slice(0, MAX_CLIENT_NAME_CHARS)} (MCP)`;
}

function isIdle({ openRequests, scope }: Session): boolean {
  return openRequests === 0 && scope.history().every(({ outcome, kind }) => outcome ?? kind === 'task');
}

function refusal(status: number, code: number, message: string): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code, message } }, { status });
}
