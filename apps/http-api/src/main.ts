import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { SERVER_FLAGS, SERVER_FLAGS_HELP, serverOptionsOf } from '@longshell/mcp-server';
import { createLongshell, ShellError } from '@longshell/runtime';
import manifest from '../package.json' with { type: 'json' };
import { DEFAULT_BIND, type ListenOptions } from './listen.ts';
import { entry, type Log } from './request-log.ts';
import { DEFAULT_PORT, serve } from './serve.ts';
import { loadToken } from './token.ts';

const USAGE_EXIT_CODE = 2;
const ENDING_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGINT'] as const;

const HELP = `Usage: longshell serve [options]
       longshell-http [options]

Serves the REST API at /v1, MCP at /mcp and the console at /. Logs go to stderr, as JSON lines.
--max-wait is for MCP; a REST caller sends Prefer: wait=SECONDS.

  --port PORT         Default: ${DEFAULT_PORT}; 0 takes a free one
  --bind ADDRESS      Default: ${DEFAULT_BIND}. Beyond loopback it needs TLS or --insecure-http
  --tls-cert FILE     A certificate chain in PEM
  --tls-key FILE      Its key
  --insecure-http     Do without TLS, where a proxy or a private link encrypts the traffic
  --allow-host NAME   A further name by which callers address this server; repeatable
  --token-file FILE   Made if it is missing. Default: LONGSHELL_TOKEN, else longshell/token in your data folder
${SERVER_FLAGS_HELP}
  --version
  -h, --help`;

const FLAGS = {
  ...SERVER_FLAGS,
  port: { type: 'string', default: String(DEFAULT_PORT) },
  bind: { type: 'string' },
  'tls-cert': { type: 'string' },
  'tls-key': { type: 'string' },
  'insecure-http': { type: 'boolean' },
  'allow-host': { type: 'string', multiple: true },
  'token-file': { type: 'string' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>['values'];

const log: Log = (entry) => console.error(JSON.stringify(entry));

/** Runs `longshell serve` until TERM, HUP or INT, and resolves to its exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    const { values } = parseArgs({ args, options: FLAGS });
    if (values.help || values.version) console.log(values.help ? HELP : manifest.version);
    else await serveUntilSignalled(values);
    return 0;
  } catch (cause) {
    const { code, message } = ShellError.from(cause);
    console.error(`longshell serve: ${message}\nSee longshell serve --help.`);
    return code === 'conflict' ? 1 : USAGE_EXIT_CODE;
  }
}

async function serveUntilSignalled(flags: Flags): Promise<void> {
  const { config, ...options } = serverOptionsOf(flags);
  const address = { port: portOf(flags.port), bind: flags.bind, tls: await tlsOf(flags) };
  await using longshell = createLongshell({ config: config || true });
  // A bad config or --host is best reported now, while someone is looking.
  longshell.scope({ hosts: options.hosts }).hosts();
  const { token, source } = await loadToken(flags['token-file']);
  await using server = await serve(longshell, {
    ...options,
    ...address,
    token,
    log,
    insecureHttp: flags['insecure-http'],
    allowedHosts: flags['allow-host'],
  });

  const signalled = new Promise<string>((resolve) => {
    for (const signal of ENDING_SIGNALS) process.on(signal, resolve);
  });
  // A log that nobody reads any more must not take the commands down with it.
  process.stderr.on('error', () => {});
  log(entry('listening', { url: server.url, token_in: source }));
  // The link signs in, so it is for a person's eyes and not for a log.
  if (process.stdout.isTTY) console.log(`Console (works once, within 10 minutes): ${server.signInUrl()}`);

  log(entry('stopping', { signal: await signalled }));
  await longshell.close();
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new ShellError('invalid_argument', '--port takes a number from 0 to 65535.');
}

async function tlsOf({ 'tls-cert': cert, 'tls-key': key }: Flags): Promise<ListenOptions['tls']> {
  if (cert === undefined && key === undefined) return undefined;
  if (cert && key) return { cert: await readFile(cert), key: await readFile(key) };
  throw new ShellError('invalid_argument', '--tls-cert and --tls-key go together. Give both.');
}
