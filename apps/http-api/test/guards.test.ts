import { existsSync } from 'node:fs';
import { createLongshell } from '@longshell/runtime';
import { describe, expect, test, vi } from 'vitest';
import { serve, serveConsole } from '../src/index.ts';
import { send, startApi, TOKEN, useApi } from './harness.ts';

const api = useApi({ limits: { inputBytes: 30_000, commandBytes: 1_000 } });
const as = (token) => ({ Authorization: token && `Bearer ${token}` });
const codeOf = (link) => new URL(link).hash.replace('#code=', '');

/** Sends a command that would leave a mark, and says whether it did. */
async function attempt(headers, more = {}) {
  const mark = `${api.folder}/${crypto.randomUUID()}`;
  const body = { host: 'local', command: `touch ${mark}`, ...more };
  const { status } = await api.send('/v1/commands', { method: 'POST', headers, body });
  return { status, ran: existsSync(mark) };
}

describe('the token', () => {
  test('is needed on every route but the health check and the page', async () => {
    const { paths } = (await api.send('/openapi.json')).json;
    const documented = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [method, path.replace(/\{\w+\}/, '1')]),
    );
    const others = ['/', '/console.js', '/console.css', '/icon.svg', '/openapi.json', '/mcp', '/nothing'];
    const ofConsole = [
      'session',
      'state',
      'commands/1/events',
      'commands/1/input',
      'commands/1/kill',
      'questions/1',
    ];
    const paired = [...others, ...ofConsole.map((path) => `/console/${path}`)].flatMap((path) =>
      ['get', 'post'].map((method) => [method, path]),
    );
    const open = [];
    for (const [method, path] of [...documented, ...paired]) {
      const { status } = await api.send(path, { method, headers: as(undefined) });
      if (status !== 401) open.push(`${method} ${path}`);
    }
    expect(open).toEqual(['get /healthz', 'get /', 'get /console.js', 'get /console.css', 'get /icon.svg']);
  });

  test.each([
    undefined,
    '',
    'Bearer',
    'Bearer wrong',
    `Bearer ${TOKEN}x`,
    `Bearer ${TOKEN.slice(1)}`,
    TOKEN,
    `Basic ${TOKEN}`,
  ])('is not %j', async (Authorization) => {
    expect(await attempt({ Authorization })).toEqual({ status: 401, ran: false });
  });

  test('counts in its header only', async () => {
    expect(await attempt({ Authorization: `bearer ${TOKEN}` })).toEqual({ status: 200, ran: true });
    const { status, headers } = await api.send(`/v1/hosts?token=${TOKEN}`, { headers: as(undefined) });
    expect([status, headers['www-authenticate']]).toEqual([401, 'Bearer realm="longshell"']);
  });

  test('is withheld from commands and masked in their output', async () => {
    const { output } = await api.client.run({
      host: 'local',
      command: 'echo "[$COPY_OF_TOKEN]"; cat',
      stdin: TOKEN,
    });
    expect(output).toMatch(/^\[\]\n.+/);
    expect(output).not.toContain(TOKEN);
  });
});

describe('Host and Origin', () => {
  test.each([
    { Host: 'example.test' },
    { Host: 'localhost.example.test' },
    { Host: '127.0.0.1.example.test' },
    { Host: '192.0.2.1' },
    { Origin: 'http://example.test' },
    { Origin: 'null' },
    { Host: 'localhost:7427', Origin: 'http://localhost:3000' },
  ])('%j is refused, even with the token', async (headers) => {
    expect(await attempt(headers)).toEqual({ status: 403, ran: false });
    for (const path of ['/', '/healthz', '/mcp'])
      expect(await api.send(path, { headers })).toMatchObject({ status: 403 });
  });

  test.each([
    { Host: 'LOCALHOST' },
    { Host: '[::1]:9' },
    { Host: 'localhost:9', Origin: 'http://localhost:9' },
  ])('%j is let in', async (headers) => {
    expect(await attempt(headers)).toEqual({ status: 200, ran: true });
  });

  test("a proxy's name can be allowed", async () => {
    await using proxied = await startApi({ allowedHosts: ['Shell.example.test:8443'] });
    const headers = { Host: 'shell.example.test', Origin: 'https://shell.example.test' };
    expect(await proxied.send('/v1/hosts', { headers })).toMatchObject({ status: 200 });
  });
});

describe('a body', () => {
  test.each([{}, { 'Transfer-Encoding': 'chunked' }])(
    'past the limit is refused, with %j',
    async (headers) => {
      expect(await attempt(headers, { padding: 'x'.repeat(100_000) })).toEqual({ status: 413, ran: false });
      const body = 'x'.repeat(100_000);
      const mcp = {
        ...headers,
        Accept: 'application/json, text/event-stream',
        'Content-Type': 'application/json',
      };
      expect(await api.send('/mcp', { method: 'POST', headers: mcp, body })).toMatchObject({ status: 413 });
    },
  );

  test.each([{}, { 'Transfer-Encoding': 'chunked' }])(
    'has room for the largest stdin, escaped, with %j',
    async (headers) => {
      const body = `{"host":"local","command":"wc -c","stdin":"${'\\u00e9'.repeat(15_000)}"}`;
      expect((await api.send('/v1/commands', { method: 'POST', headers, body })).json.output.trim()).toBe(
        '30000',
      );
    },
  );
});

describe('signing in to the console', () => {
  const signIn = (url, token) => send(`${url}/console/session`, { method: 'POST', headers: as(token) });

  test('a link works once, and its key opens only the console', async () => {
    const code = codeOf(api.server.signInUrl());
    expect(await attempt(as(code))).toEqual({ status: 401, ran: false });
    const { key } = (await signIn(api.url, code)).json;
    expect(await signIn(api.url, code)).toMatchObject({ status: 401 });
    expect(await api.send('/console/state', { headers: as(key) })).toMatchObject({ status: 200 });
    expect(await attempt(as(key))).toEqual({ status: 401, ran: false });
  });

  test('a link expires', async () => {
    const code = codeOf(api.server.signInUrl());
    const later = performance.now() + 11 * 60_000;
    using _ = vi.spyOn(performance, 'now').mockReturnValue(later);
    expect(await signIn(api.url, code)).toMatchObject({ status: 401 });
  });

  test('a console on its own has no API', async () => {
    await using alone = await serveConsole(api.longshell);
    expect(await signIn(alone.url, TOKEN)).toMatchObject({ status: 401 });
    const headers = as((await signIn(alone.url, codeOf(alone.signInUrl()))).json.key);
    for (const path of ['/v1/commands', '/mcp'])
      expect(await send(alone.url + path, { headers })).toMatchObject({ status: 404 });
    expect(alone.watched).toBe(false);
    await send(`${alone.url}/console/state`, { headers });
    expect(alone.watched).toBe(true);
  });
});

test.each([
  [{ bind: '0.0.0.0' }, /--tls-cert/],
  [{ bind: '::' }, /--tls-cert/],
  [{ bind: '' }, /--tls-cert/],
  [{ bind: '0.0.0.0', insecureHttp: true, token: 'short' }, /at least 16/],
  [{ token: '' }, /token is empty/],
  [{ token: 'two words' }, /has a space/],
])('serving with %j is refused', async (options, message) => {
  await using longshell = createLongshell();
  await expect(serve(longshell, { token: TOKEN, port: 0, ...options })).rejects.toThrow(message);
});

test('the log has routes and statuses, and nothing that a caller wrote', async () => {
  api.log.length = 0;
  await api.client.run({ host: 'local', command: 'echo private' });
  await api.send('/v1/commands/private?wait_for=private', { headers: as('private') });
  await api.send('/private');
  await api.send('/healthz');
  expect(api.log).toMatchObject([
    { level: 'info', method: 'POST', route: '/v1/commands', status: 200, remote: '127.0.0.1' },
    { level: 'warn', route: '/v1/commands/:handle_id', status: 401 },
    { level: 'warn', route: undefined, status: 404 },
  ]);
  expect(JSON.stringify(api.log)).not.toMatch(new RegExp(`private|${TOKEN}`));
});
