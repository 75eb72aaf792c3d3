import { hostname, networkInterfaces } from 'node:os';
import { finished } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { McpSessions } from '@longshell/mcp-server/http';
import { type Longshell, ShellError } from '@longshell/runtime';
import type { ToolGroup } from '@longshell/tools';
import { addConsoleRoutes } from './console/console-routes.ts';
import { Questions } from './console/questions.ts';
import { SignIn } from './console/sign-in.ts';
import { isLoopback } from './guards/address.ts';
import { bearer, sameSecret } from './guards/bearer.ts';
import { type GuardOptions, guardedApp } from './guards/guarded-app.ts';
import { DEFAULT_BIND, type ListenOptions, listen } from './listen.ts';
import { addRestRoutes } from './rest/rest-routes.ts';

/** The port of `longshell serve`. */
export const DEFAULT_PORT = 7427;

const SHORTEST_PUBLIC_TOKEN = 16;

/** JSON's escapes make text up to three times as long, control characters apart. */
const JSON_GROWTH = 3;

/** What `serve` takes. */
export interface ServeOptions extends Partial<ListenOptions>, GuardOptions {
  /** What callers must send as their Bearer token. It is masked in output, and withheld from commands. */
  readonly token: string;
  /** Allows a `bind` beyond loopback without `tls`, where something else encrypts the traffic. */
  readonly insecureHttp?: boolean;
  /** The only hosts to reach: names, `@groups` or `user@address[:port]`. Default, or empty: all. */
  readonly hosts?: readonly string[];
  /** The tools to offer, over MCP and as routes. Default: all. */
  readonly groups?: readonly ToolGroup[];
  /** No MCP call blocks longer. Default: 50,000. */
  readonly maxWaitMs?: number;
}

/** An API that is being served. */
export interface ApiServer extends AsyncDisposable {
  readonly url: string;
  /** A link that signs a browser in to the console, once, within ten minutes. */
  signInUrl(): string;
  /** Leaves the engine open. Close that first, and the requests still waiting get their commands' last word. */
  close(): Promise<void>;
}

/**
 * Serves the REST API, MCP and the console for an engine. It installs no signal handlers.
 *
 * @example
 * await using longshell = createLongshell({ config: true });
 * await using server = await serve(longshell, { token, port: 0 });
 */
export async function serve(longshell: Longshell, options: ServeOptions): Promise<ApiServer> {
  const { token, hosts, groups, maxWaitMs, log, port = DEFAULT_PORT, bind = DEFAULT_BIND, tls } = options;
  checkExposure({ ...options, bind });
  longshell.addSecret(token);
  const questions = new Questions();
  const signIn = new SignIn();
  const scope = longshell.scope({
    hosts: hosts?.length ? hosts : undefined,
    person: questions,
    label: 'REST',
  });
  const maxBodyBytes = () => JSON_GROWTH * (scope.limits.inputBytes + scope.limits.commandBytes);
  const sessions = new McpSessions(scope, { groups, maxWaitMs, maxBodyBytes, person: questions });

  const allowedHosts = [...(options.allowedHosts ?? []), ...(isLoopback(bind) ? [] : [bind, ...ownNames()])];
  const app = guardedApp({ allowedHosts, log });
  app.get('/healthz', (context) => context.json({ status: 'ok' }));
  addConsoleRoutes(app, longshell, { questions, signIn, token });
  // Whatever is added from here on needs the token.
  app.use(
    bearer((given) => sameSecret(given, token), "Send the server's token as Authorization: Bearer TOKEN."),
  );
  addRestRoutes(app, scope, { groups, maxBodyBytes });
  app.all('/mcp', ({ req, env: { outgoing } }) =>
    sessions.handle(req.raw, new Promise((resolve) => finished(outgoing, resolve))),
  );

  const listener = await listen(app, { port, bind, tls });
  async function close(): Promise<void> {
    questions.leave();
    // Replies that are ready leave before their sessions end.
    await nextTurn();
    await Promise.all([sessions.close(), listener.close()]);
  }
  return {
    url: listener.url,
    signInUrl: () => signIn.link(listener.url),
    close,
    [Symbol.asyncDispose]: close,
  };
}

function checkExposure({ token, bind, tls, insecureHttp }: ServeOptions & { bind: string }): void {
  const refuse = (message: string) => new ShellError('invalid_config', message);
  const makeOne = 'Make one with: openssl rand -hex 32';
  if (!/^[!-~]+$/.test(token))
    throw refuse(`The token is empty, or has a space or a character beyond ASCII. ${makeOne}`);
  if (isLoopback(bind)) return;
  if (!tls && !insecureHttp) {
    throw refuse(
      `On ${bind || 'every address'} the token and all output would cross the network in the clear. Give --tls-cert and --tls-key, or --insecure-http if something else encrypts them.`,
    );
  }
  if (token.length < SHORTEST_PUBLIC_TOKEN) {
    throw refuse(`Beyond loopback the token needs at least ${SHORTEST_PUBLIC_TOKEN} characters. ${makeOne}`);
  }
}

function ownNames(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((each = []) =>
    each.map(({ address }) => address),
  );
  return [hostname(), ...addresses];
}
