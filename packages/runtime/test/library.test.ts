import { createLocalTransport } from '@longshell/transport-local';
import { expect, test } from 'vitest';
import { createLongshell } from '../src/index.ts';

test('a run gives a typed result', async () => {
  await using shell = createLongshell();
  const result = await shell.run('echo out; echo err >&2; exit 3');
  expect(result).toMatchObject({
    status: 'command_failed',
    exitCode: 3,
    stdout: 'out\n',
    stderr: 'err\n',
    stillRunning: false,
  });
  expect(shell.command(result.id)).toBe(result.command);
});

test('a host can have a transport of your own', async () => {
  const transport = createLocalTransport({ env: { ...process.env, WHERE: 'mine' } });
  await using shell = createLongshell({ hosts: { mine: { transport } } });
  expect((await shell.run('echo $WHERE', { host: 'mine' })).stdout).toBe('mine\n');
});
