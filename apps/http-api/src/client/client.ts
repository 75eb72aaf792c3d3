import type { ToolTypes } from '@longshell/tools';
import { EVENTS_PATH, fillPath, hasBody, ROUTES, type Route } from '../rest/routes.ts';
import { type CommandEvent, type EventsOptions, readEvents } from './events.ts';
import { type ClientOptions, request } from './request.ts';

/** What comes with one call, beside its arguments. */
export interface CallOptions {
  /** Ends the wait. What was started goes on. */
  readonly signal?: AbortSignal;
  /** A retry with the same key does nothing twice. */
  readonly idempotencyKey?: string;
  /** Get a handle rather than wait longer, in whole seconds. Node's `fetch` gives up after 300. */
  readonly maxWaitSeconds?: number;
}

type Routes = typeof ROUTES;
type Types<Name extends keyof Routes> = ToolTypes[Routes[Name]['tool']];

/** An argument in the path is required, even where the tool can do without it. */
type Arguments<Name extends keyof Routes> = Types<Name>['args'] &
  (Routes[Name]['path'] extends `${string}{${infer InPath}}${string}`
    ? Record<InPath, string | number>
    : unknown);

/** One tool both lists tasks and checks one, and the route says which. */
type Reply<Name extends keyof Routes> = Name extends 'tasks'
  ? Extract<Types<Name>['reply'], { result: unknown }>
  : Name extends 'taskStatus'
    ? Exclude<Types<Name>['reply'], { result: unknown }>
    : Types<Name>['reply'];

/** A method for each route, with the arguments and the reply of its tool. A problem rejects as an `ApiError`. */
export type Client = {
  readonly [Name in keyof Routes]: Record<never, never> extends Arguments<Name>
    ? (args?: Arguments<Name>, options?: CallOptions) => Promise<Reply<Name>>
    : (args: Arguments<Name>, options?: CallOptions) => Promise<Reply<Name>>;
} & {
  /** A command's exact bytes and the gaps in them, then its end. It resumes by itself after a cut. */
  events(handle: number, options?: EventsOptions): AsyncGenerator<CommandEvent, void>;
};

/**
 * A client of `longshell serve`. It needs only `fetch`, and loads none of the server.
 *
 * @example
 * const api = createClient({ url: 'http://127.0.0.1:7427', token });
 * const { status, output } = await api.run({ host: 'prod', command: 'uptime' });
 */
export function createClient(client: ClientOptions): Client {
  const methods = Object.entries(ROUTES).map(([name, route]) => [
    name,
    (args = {}, options: CallOptions = {}) => call(client, route, args, options),
  ]);
  return {
    ...(Object.fromEntries(methods) as Omit<Client, 'events'>),
    events: (handle, options) =>
      readEvents(
        client,
        fillPath(EVENTS_PATH, () => String(handle)),
        options,
      ),
  };
}

async function call(
  client: ClientOptions,
  route: Route,
  args: Record<string, unknown>,
  { signal, idempotencyKey, maxWaitSeconds }: CallOptions,
): Promise<unknown> {
  const path = fillPath(route.path, (parameter) => encodeURIComponent(String(args[parameter])));
  const rest = Object.entries(args).filter(
    ([name, value]) => value !== undefined && value !== null && !route.path.includes(`{${name}}`),
  );
  const query = () =>
    new URLSearchParams(rest.map(([name, value]): [string, string] => [name, String(value)])).toString();
  const response = await request(client, hasBody(route) ? path : `${path}?${query()}`, {
    method: route.method,
    body: hasBody(route) ? Object.fromEntries(rest) : undefined,
    headers: {
      'Idempotency-Key': idempotencyKey,
      Prefer: maxWaitSeconds === undefined ? undefined : `wait=${maxWaitSeconds}`,
    },
    signal,
  });
  return response.json();
}
