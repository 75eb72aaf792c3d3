import { type Scope, ShellError } from '@longshell/runtime';
import { createTools, type ToolGroup } from '@longshell/tools';
import { eventStream } from '../events/event-stream.ts';
import { type App, wrongMethod } from '../guards/guarded-app.ts';
import { jsonBody } from '../json-body.ts';
import { argumentsOf } from './arguments.ts';
import { Idempotency } from './idempotency.ts';
import { type Operation, openApiDocument } from './openapi.ts';
import { EVENTS_PATH, fillPath, hasBody, ROUTES, type Route } from './routes.ts';
import { responseOf } from './tool-response.ts';

interface RestOptions {
  readonly groups?: readonly ToolGroup[];
  readonly maxBodyBytes: () => number;
}

/** Adds `/v1` and `/openapi.json`. All callers share the scope, so none of them can set a default host for the rest. */
export function addRestRoutes(app: App, scope: Scope, { groups, maxBodyBytes }: RestOptions): void {
  const tools = createTools(scope, { groups, stickyHost: false });
  const operations = Object.entries<Route>(ROUTES).flatMap(([name, route]) =>
    tools.filter((tool) => tool.name === route.tool).map((tool): Operation => ({ name, route, tool })),
  );
  const idempotency = new Idempotency();

  // Hono would answer HEAD by running GET, and a status check uses up the output that it reports.
  app.use('/v1/*', async ({ req }, next) => (req.method === 'HEAD' ? wrongMethod(['GET']) : next()));

  for (const { name, route, tool } of operations) {
    app.on(route.method, honoPath(route.path), async ({ req }) => {
      const args = argumentsOf(req, await jsonBody(req, maxBodyBytes()), tool);
      const maxWaitMs = preferredWaitMs(req.header('Prefer'));
      const call = (signal: AbortSignal) =>
        tool.handler(args, { maxWaitMs, signal: route.finishes ? undefined : signal });
      const { signal } = req.raw;
      const key = req.header('Idempotency-Key');
      if (key !== undefined && hasBody(route))
        return idempotency.respond({ key, tool: tool.name, args, signal }, call);
      const result = await call(signal);
      if (name === 'clearHistory' && !result.isError) idempotency.wipeReplies();
      return responseOf(result);
    });
  }

  app.get(honoPath(EVENTS_PATH), (context) => {
    const command = scope.command(Number(context.req.param('handle_id')));
    if (command) return eventStream(context, command);
    throw new ShellError('not_found', 'No command has this handle. GET /v1/commands lists them.');
  });

  app.get('/openapi.json', (context) => context.json(openApiDocument(operations)));
}

/** RFC 7240, which has a server ignore what it doesn't understand. */
function preferredWaitMs(prefer = ''): number | undefined {
  const seconds = /(?:^|,)\s*wait\s*=\s*"?(\d+)/i.exec(prefer)?.[1];
  return seconds === undefined ? undefined : Number(seconds) * 1000;
}

function honoPath(path: string): string {
  return fillPath(path, (parameter) => `:${parameter}`);
}
