import { uniqueSeconds } from '@longshell/test-hosts';
import { expect, test } from 'vitest';
import { createUser, finish, firstOutput, sleepers } from './harness.ts';

const CONFIG = '[hosts.open]\nvia = ["env"]\n[hosts.guarded]\nvia = ["env"]\napprove = "always"\n';

test('mcp serves from an engine of its own, and takes the flags of longshell-mcp', async () => {
  await using user = createUser(CONFIG);
  await using agent = await user.mcp('--host', 'open', '--tools', 'cmd');
  expect((await agent.client.listTools()).tools.every(({ name }) => name.startsWith('ssh_cmd_'))).toBe(true);
  expect(await agent.call('ssh_cmd_run', { command: 'echo hi' })).toMatchObject({
    host: 'open',
    output: 'hi\n',
  });
  expect(user.daemons()).toEqual([]);
});

test('with --attach, handles outlive the agent and show in ps, and --host still holds', async () => {
  await using user = createUser(CONFIG);
  const seconds = uniqueSeconds();
  const ours = Number(await user.detach('--', `sleep ${seconds}`));
  const first = await user.mcp('--attach', '--host', 'open');
  const { id } = await first.call('ssh_cmd_run', { command: `pwd; sleep ${seconds}`, wait_for: '/' });
  await first.client.close();
  expect((await user.json(['ps'])).result.map((entry) => entry.id)).toEqual([ours, id]);

  await using second = await user.mcp('--attach', '--host', 'open');
  expect(await second.call('ssh_cmd_check_status', { handle_id: id, wait_seconds: 0 })).toMatchObject({
    status: 'running',
    output: `${user.home}\n`,
  });
  expect(await second.call('ssh_cmd_kill', { handle_id: ours })).toMatchObject({ error_code: 'not_found' });
  expect(await second.call('ssh_cmd_run', { host: 'local', command: 'true' })).toMatchObject({
    error_code: 'unknown_host',
  });
  expect(await second.call('ssh_cmd_run', { command: 'wc -c', stdin: 'x'.repeat(5_000_000) })).toMatchObject({
    output: expect.stringContaining('5000000'),
  });
  expect(await second.call('ssh_cmd_kill', { handle_id: id })).toMatchObject({ result: 'killed' });
  expect(sleepers(seconds)).toHaveLength(1);
});

test('an attached server exits with its stdin, and with its daemon', async () => {
  await using user = createUser();
  const ping = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' })}\n`;
  const { code, stdout } = await user.run(['mcp', '--attach'], { input: ping });
  expect([code, JSON.parse(stdout)]).toEqual([0, { jsonrpc: '2.0', id: 1, result: {} }]);

  const child = user.start(['mcp', '--attach']);
  child.stdin.write(ping);
  await firstOutput(child);
  const ended = finish(child);
  await user.run(['daemon', 'stop']);
  expect((await ended).code).toBe(1);
});

test('console signs in once, and a call without a terminal puts its question there', async () => {
  await using user = createUser(CONFIG);
  const link = new URL((await user.run(['console', '--no-open'])).stdout);
  const ask = (path, key, init) =>
    fetch(new URL(path, link), {
      ...init,
      headers: { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
    });
  expect(await (await fetch(new URL('/console.js', link))).text()).toContain('xterm');
  const signIn = () => ask('/console/session', link.hash.replace('#code=', ''), { method: 'POST' });
  const { key } = await (await signIn()).json();
  expect((await signIn()).status).toBe(401);
  const state = async () => (await ask('/console/state', key)).json();
  await state();

  const running = user.run(['run', '-H', 'guarded', '--', 'echo approved']);
  await expect.poll(async () => (await state()).questions).toHaveLength(1);
  const { questions, commands } = await state();
  expect(commands).toMatchObject([{ label: 'echo approved', caller: 'CLI' }]);
  await ask(`/console/questions/${questions[0].id}`, key, { method: 'POST', body: '{"answer":true}' });
  expect(await running).toMatchObject({ code: 0, stdout: 'approved\n' });
  expect(new URL((await user.json(['console'])).url).origin).toBe(link.origin);
});
