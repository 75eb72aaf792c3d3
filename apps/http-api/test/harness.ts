import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createLongshell } from '@longshell/runtime';
import { canRun, startSshd } from '@longshell/test-hosts';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeAll } from 'vitest';
import { createClient } from '../src/client/index.ts';
import { serve } from '../src/index.ts';

export const TOKEN = 'a-token-for-the-tests';
export const AUTHORIZATION = { Authorization: `Bearer ${TOKEN}` };
export const hasSshd = canRun('HTTP over SSH', { programs: ['sshd'] });
/** The hosts on which everything must work alike. */
export const HOSTS = hasSshd ? ['local', 'box'] : ['local'];

export function scratchFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'longshell-http-')));
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

/** A listening server with an engine and a folder of its own. */
export async function startApi({ engine = {}, ...options } = {}) {
  const scratch = scratchFolder();
  const folder = scratch.path;
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, COPY_OF_TOKEN: TOKEN };
  const longshell = createLongshell({ cwd: folder, env, ...engine });
  const log = [];
  const server = await serve(longshell, {
    token: TOKEN,
    port: 0,
    log: (entry) => log.push(entry),
    ...options,
  });
  return {
    longshell,
    server,
    folder,
    log,
    url: server.url,
    client: createClient({ url: server.url, token: TOKEN }),
    send: (path, options) => send(server.url + path, options),
    async [Symbol.asyncDispose]() {
      await Promise.all(longshell.commands().map(({ command }) => command.kill()));
      await longshell.close();
      await server.close();
      scratch[Symbol.dispose]();
    },
  };
}

/** One sshd, known as `box`, and one server for a whole file. */
export function useApi({ hosts = {}, limits = {} } = {}) {
  const shared = {};
  beforeAll(async () => {
    shared.sshd = hasSshd ? await startSshd() : undefined;
    const { host, port, user, keyfile, knownHosts: known_hosts } = shared.sshd ?? {};
    const box = shared.sshd && { box: { host, port, user, keyfile, known_hosts } };
    Object.assign(shared, await startApi({ engine: { hosts: { ...box, ...hosts }, limits } }));
  });
  afterAll(async () => {
    await shared[Symbol.asyncDispose]?.();
    await shared.sshd?.stop();
  });
  return shared;
}

/** Resolves at the reply's headers. Unlike `fetch`, it sends any header and reads nothing by itself. */
export function open(url, options) {
  const { method, headers, body, signal } = options ?? {};
  const all = Object.entries({ ...AUTHORIZATION, ...headers }).filter(([, value]) => value !== undefined);
  return new Promise((resolve, reject) => {
    httpRequest(url, { method, headers: Object.fromEntries(all), signal, agent: false }, resolve)
      .on('error', reject)
      .end(body?.constructor === Object ? JSON.stringify(body) : body);
  });
}

export async function send(url, options) {
  const response = await open(url, options);
  const body = await text(response);
  const json = body && /json/.test(response.headers['content-type']) ? JSON.parse(body) : undefined;
  return { status: response.statusCode, headers: response.headers, body, json };
}

export async function connectMcp(url, capabilities = {}) {
  const client = new Client({ name: 'some-agent', version: '0' }, { capabilities });
  const transport = new StreamableHTTPClientTransport(new URL('/mcp', url), {
    requestInit: { headers: AUTHORIZATION },
  });
  await client.connect(transport);
  return {
    client,
    transport,
    call: async (name, args = {}) => (await client.callTool({ name, arguments: args })).structuredContent,
    [Symbol.asyncDispose]: () => client.close(),
  };
}

/** Shell text that waits until a file exists. */
export const untilFile = (path) => `until [ -e ${path} ]; do sleep 0.05; done`;
