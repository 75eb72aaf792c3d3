import type { Person, Scope } from '@longshell/runtime';
import { createTools, type ToolResult, type ToolsOptions } from '@longshell/tools';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type RequestId,
} from '@modelcontextprotocol/sdk/types.js';
import type { jsonSchemaValidator } from '@modelcontextprotocol/sdk/validation';
import manifest from '../package.json' with { type: 'json' };
import { clientUser } from './elicitation.ts';

/** MCP clients give up on a call after 60 s, progress or not. */
export const DEFAULT_MAX_WAIT_MS = 50_000;

/** The SDK would set up Ajv at every start to check elicited forms, and ours have no fields. */
const NO_FORMS: jsonSchemaValidator = {
  getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
};

/** How an MCP server behaves. */
export interface McpServerOptions extends ToolsOptions {
  /** Default: 50,000. 0 lets calls block without end. */
  readonly maxWaitMs?: number;
  /** Who is asked for secrets, and for everything when the client has no elicitation. Default: nobody. */
  readonly person?: Person;
}

/**
 * A server for one MCP connection, to `connect` to any transport. It uses the scope's hosts, handles and
 * history, and has its own default host and read cursors. Closing it leaves the scope's commands alone.
 */
export function createMcpServer(scope: Scope, options: McpServerOptions = {}): Server {
  const { groups, maxWaitMs = DEFAULT_MAX_WAIT_MS } = options;
  const server = new Server(
    { name: 'longshell', version: manifest.version },
    { capabilities: { tools: {} }, jsonSchemaValidator: NO_FORMS },
  );
  const openCalls = new Set<RequestId>();
  const person = clientUser(server, () => [...openCalls].at(-1), options.person);
  const tools = createTools(scope.scope({ person, shareHandles: true }), { groups, maxWaitMs });

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ name, description, jsonSchema, annotations }) => {
      return { name, description, inputSchema: jsonSchema, annotations };
    }),
  }));

  server.setRequestHandler(
    CallToolRequestSchema,
    async ({ params }, { signal, requestId, sendNotification }) => {
      const tool = tools.find(({ name }) => name === params.name);
      if (!tool) {
        const names = tools.map(({ name }) => name).join(', ');
        return contentOf({ text: `Error: This server has no such tool. It has ${names}.`, isError: true });
      }
      const progressToken = params._meta?.progressToken;
      openCalls.add(requestId);
      const result = await tool.handler(params.arguments, {
        signal,
        onProgress:
          progressToken === undefined
            ? undefined
            : ({ elapsedSeconds: progress, message }) => {
                const notice = { progressToken, progress, message };
                // Progress is a courtesy: a client that has gone must not fail the call.
                sendNotification({ method: 'notifications/progress', params: notice }).catch(() => {});
              },
      });
      openCalls.delete(requestId);
      return contentOf(result);
    },
  );

  return server;
}

function contentOf({ text, reply, isError }: ToolResult): CallToolResult {
  return { content: [{ type: 'text', text }], structuredContent: reply, isError };
}
