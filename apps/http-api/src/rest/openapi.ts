import type { Tool } from '@longshell/tools';
import * as z from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { STATUS_OF } from '../problem.ts';
import { propertiesOf } from './arguments.ts';
import { EVENTS_PATH, hasBody, type Route } from './routes.ts';

/** A route and the tool that it presents. */
export interface Operation {
  readonly name: string;
  readonly route: Route;
  readonly tool: Tool;
}

const DESCRIPTION = `Runs shell commands, locally and over SSH. Each operation takes the arguments, and gives the \
reply, of the MCP tool in its x-tool; descriptions and next_step use those names. There is no default host, \
unless the server has only one.`;

const PROBLEM = {
  description: 'The request was refused, or the operation failed (RFC 9457)',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};

const PROBLEM_SCHEMA = {
  type: 'object',
  required: ['type', 'title', 'status', 'detail', 'code'],
  properties: {
    type: { type: 'string' },
    title: { type: 'string' },
    status: { type: 'integer' },
    detail: { type: 'string', description: 'The cause and the remedy' },
    code: { type: 'string', enum: Object.keys(STATUS_OF) },
    reply: { type: 'object', description: "The tool's own reply. For a run, started says whether it ran" },
  },
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A retry with the same key gets the first reply, and does nothing twice',
  schema: { type: 'string' },
};

const PREFER = {
  name: 'Prefer',
  in: 'header',
  description: 'wait=SECONDS: hand back a handle rather than block longer',
  schema: { type: 'string' },
};

const EVENTS = {
  operationId: 'events',
  summary: "Follow a command's exact output",
  tags: ['cmd'],
  parameters: [
    { name: 'handle_id', in: 'path', required: true, schema: { type: 'integer' } },
    {
      name: 'Last-Event-ID',
      in: 'header',
      description: 'Resume after this event',
      schema: { type: 'string' },
    },
  ],
  responses: {
    200: {
      description:
        'Server-sent events with JSON data: output {stream, offset, text or base64}, gap {stream, offset, length}, and last end {status, exit_code, signal, error}',
      content: { 'text/event-stream': { schema: { type: 'string' } } },
    },
    default: PROBLEM,
  },
};

const HEALTH = {
  operationId: 'health',
  summary: 'Check that the server is up',
  security: [],
  responses: { 200: jsonReply({ type: 'object', properties: { status: { const: 'ok' } } }) },
};

/** The API as OpenAPI 3.1, from the tools' own schemas. */
export function openApiDocument(operations: readonly Operation[]): object {
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    const { path, method } = operation.route;
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(operation) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'longshell', version: manifest.version, description: DESCRIPTION },
    security: [{ token: [] }],
    paths: { ...paths, [EVENTS_PATH]: { get: EVENTS }, '/healthz': { get: HEALTH } },
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      schemas: { Problem: PROBLEM_SCHEMA },
    },
  };
}

function describe({ name, route, tool }: Operation): object {
  const required = (tool.jsonSchema.required ?? []) as string[];
  const inPath = (argument: string) => route.path.includes(`{${argument}}`);
  const inBody = (argument: string) => hasBody(route) && !inPath(argument);
  const args = Object.entries(propertiesOf(tool));
  const parameters = args
    .filter(([argument]) => !inBody(argument))
    .map(([argument, { description, ...schema }]) => ({
      name: argument,
      in: inPath(argument) ? 'path' : 'query',
      required: inPath(argument) || required.includes(argument),
      description,
      schema,
    }));
  const body = {
    type: 'object',
    properties: Object.fromEntries(args.filter(([argument]) => inBody(argument))),
    required: required.filter(inBody),
    additionalProperties: false,
  };
  // As `input`, a reply's schema leaves room for the fields that later versions add.
  const { $schema: _, ...reply } = z.toJSONSchema(tool.replySchema ?? z.object(), { io: 'input' });
  return {
    operationId: name,
    'x-tool': tool.name,
    summary: route.summary,
    description: tool.description,
    tags: [tool.group],
    parameters: hasBody(route) ? [...parameters, IDEMPOTENCY_KEY, PREFER] : parameters,
    ...(hasBody(route) && {
      requestBody: { required: body.required.length > 0, content: { 'application/json': { schema: body } } },
    }),
    responses: { 200: jsonReply(reply), default: PROBLEM },
  };
}

function jsonReply(schema: object): object {
  return { description: 'The reply', content: { 'application/json': { schema } } };
}
