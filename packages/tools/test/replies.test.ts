import { createLongshell } from '@longshell/runtime';
import { afterAll, expect, test } from 'vitest';
import { createTools } from '../src/index.ts';

const longshell = createLongshell({ limits: { replyCharacters: 2000 } });
afterAll(() => longshell.close());

function newCaller() {
  const tools = createTools(longshell.scope());
  return (name, input) => tools.find((tool) => tool.name === name).handler(input);
}

test('a connect with bad arguments clears the default host', async () => {
  const call = newCaller();
  await call('ssh_conn_connect', { host_name: 'local' });
  await call('ssh_conn_connect', { hostname: 'other' });
  expect((await call('ssh_cmd_run', { command: 'true' })).reply.error).toContain('No host is chosen');
});

test('a history of many short commands stays near the reply limit', async () => {
  const call = newCaller();
  for (let i = 0; i < 40; i++) await call('ssh_cmd_run', { host: 'local', command: ':' });
  const { text, reply } = await call('ssh_cmd_history');
  expect(text.length).toBeLessThan(2200);
  expect(reply.result.length + reply.omitted_entries).toBe(40);
});

test('eof ends the input after a line that an earlier call left unfinished', async () => {
  const call = newCaller();
  const run = { host: 'local', command: 'echo up; wc -c', pty: true, wait_for: 'up' };
  const { id: handle_id } = (await call('ssh_cmd_run', run)).reply;
  await call('ssh_cmd_input', { handle_id, text: 'four', wait_for: 'four' });
  const { reply } = await call('ssh_cmd_input', {
    handle_id,
    eof: true,
    wait_for: 'never',
    wait_seconds: 30,
  });
  expect(reply).toMatchObject({ status: 'completed', output: expect.stringContaining('4') });
});
