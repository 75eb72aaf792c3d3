import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { McpSessions } from '@longshell/mcp-server/http';
import { isAlive, runToEnd } from '@longshell/test-hosts';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { AUTHORIZATION, connectMcp, HOSTS, useApi } from './harness.ts';

const api = useApi({ hosts: { guarded: { via: ['env'], approve: 'always' } } });

test.each(HOSTS)('each session has its own default host and handles, on %s', async (host) => {
  await using one = await connectMcp(api.url);
  await using other = await connectMcp(api.url);
  await one.call('ssh_conn_connect', { host_name: host });
  const run = await one.call('ssh_cmd_run', { command: 'echo hi' });
  expect(run).toMatchObject({ status: 'success', host, output: 'hi\n' });
  expect(await other.call('ssh_cmd_run', { command: 'echo hi' })).toMatchObject({ status: 'error' });
  expect(await other.call('ssh_cmd_check_status', { handle_id: run.id })).toMatchObject({
    status: 'not_found',
  });
  expect(await api.send(`/v1/commands/${run.id}`)).toMatchObject({ status: 404 });
});

test("approval is asked of the client's user", async () => {
  await using mcp = await connectMcp(api.url, { elicitation: {} });
  const actions = ['decline', 'accept'];
  mcp.client.setRequestHandler(ElicitRequestSchema, () => ({ action: actions.shift(), content: {} }));
  const run = () => mcp.call('ssh_cmd_run', { host: 'guarded', command: `touch ${api.folder}/approved` });
  expect([(await run()).status, existsSync(`${api.folder}/approved`)]).toEqual(['denied', false]);
  expect([(await run()).status, existsSync(`${api.folder}/approved`)]).toEqual(['success', true]);
});

test('stdin may be as large as the limit says', async () => {
  await using mcp = await connectMcp(api.url);
  const { output } = await mcp.call('ssh_cmd_run', {
    host: 'local',
    command: 'wc -c',
    stdin: 'x'.repeat(2 ** 24),
  });
  expect(Number(output)).toBe(2 ** 24);
});

test('an ended session is a 404, and its commands go on', async () => {
  await using mcp = await connectMcp(api.url);
  const { pid } = await mcp.call('ssh_cmd_run', {
    host: 'local',
    command: 'echo up; sleep 600',
    wait_for: 'up',
  });
  const headers = { 'Mcp-Session-Id': mcp.transport.sessionId };
  await mcp.transport.terminateSession();
  expect(await api.send('/mcp', { headers })).toMatchObject({ status: 404 });
  expect(isAlive(pid)).toBe(true);
});

describe('sessions', () => {
  const INITIALIZE = {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'test', version: '0' },
  };

  function endpoint(options) {
    const sessions = new McpSessions(api.longshell, { maxBodyBytes: () => 10_000, ...options });
    async function post(id, method, params, ended = Promise.resolve()) {
      const headers = {
        Accept: 'application/json, text/event-stream',
        'Content-Type': 'application/json',
        ...(id && { 'Mcp-Session-Id': id }),
      };
      const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
      const response = await sessions.handle(
        new Request('http://localhost/mcp', { method: 'POST', headers, body }),
        ended,
      );
      await response.text();
      return { status: response.status, id: response.headers.get('Mcp-Session-Id') };
    }
    return {
      post,
      begin: () => post(undefined, 'initialize', INITIALIZE),
      ping: async ({ id }, ended) => (await post(id, 'ping', {}, ended)).status,
      sleep: ({ id }) =>
        post(id, 'tools/call', {
          name: 'ssh_cmd_run',
          arguments: { host: 'local', command: 'sleep 600', wait_timeout: 0 },
        }),
      [Symbol.asyncDispose]: () => sessions.close(),
    };
  }

  test('make room by ending the idlest, and never one that is in use', async () => {
    await using mcp = endpoint({ maxSessions: 2 });
    const [first, second] = [await mcp.begin(), await mcp.begin()];
    expect(await mcp.post(undefined, 'ping', {})).toMatchObject({ status: 400 });
    await mcp.ping(first);
    const third = await mcp.begin();
    expect([await mcp.ping(first), await mcp.ping(second), await mcp.ping(third)]).toEqual([200, 404, 200]);
    await mcp.sleep(first);
    await mcp.ping(third, new Promise(() => {}));
    expect(await mcp.begin()).toMatchObject({ status: 503 });
  });

  test('expire, unless a command of theirs runs', async () => {
    await using mcp = endpoint({ idleMs: 1_000 });
    const working = await mcp.begin();
    await mcp.sleep(working);
    const idle = await mcp.begin();
    await expect.poll(() => mcp.ping(idle), { interval: 1_500 }).toBe(404);
    expect(await mcp.ping(working)).toBe(200);
  });
});

// The suite's other scenarios need features that longshell doesn't offer, or the suite's own example tools.
describe('the conformance suite', () => {
  const SUITE = join(import.meta.dirname, '../node_modules/@modelcontextprotocol/conformance/dist/index.js');

  // It can't send a token, so this adds one and passes all else on.
  const proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, ...AUTHORIZATION } };
    const onward = request(`${api.url}/mcp`, options, (reply) => {
      outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.pipe(outgoing);
    });
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  beforeAll(() => once(proxy.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => proxy.close().closeAllConnections());

  test.each([
    'server-initialize',
    'ping',
    'tools-list',
    'server-sse-multiple-streams',
    'dns-rebinding-protection',
  ])('passes %s', async (scenario) => {
    const url = `http://127.0.0.1:${proxy.address().port}/mcp`;
    const { code, stdout } = await runToEnd([
      process.execPath,
      SUITE,
      'server',
      '--url',
      url,
      '--scenario',
      scenario,
    ]);
    expect(stdout).toMatch(/Passed: ([1-9])\/\1, 0 failed, 0 warnings/);
    expect(code).toBe(0);
  });
});
