import { mkdtempSync, realpathSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProcesses, killProcesses, uniqueSeconds } from '@longshell/test-hosts';
import { afterEach, expect, test, vi } from 'vitest';
import { createLocalTransport } from '../src/index.ts';
import { open, run } from './channels.ts';
import { runEngine } from './engine.ts';

const pty = { columns: 80, rows: 24 };
afterEach(() => vi.unstubAllEnvs());

test('a channel leads its own group and has no terminal', async () => {
  const { stdout } = await run(createLocalTransport(), 'echo $$ $(ps -o pgid=,tty= -p $$)');
  expect(stdout).toMatch(/^(\d+) \1 \?+\n$/);
});

test.each([{}, { pty }])(
  'takes the given directory, umask and environment, and no other: %o',
  async (request) => {
    vi.stubEnv('AMBIENT', 'leaked');
    const transport = createLocalTransport({
      cwd: '/usr',
      umask: 0o27,
      env: { PATH: process.env.PATH, A: 'b' },
    });
    const { stdout } = await run(transport, 'echo $(pwd) $(umask) $A $AMBIENT', request);
    expect(stdout.trim()).toBe('/usr 0027 b');
  },
);

test("follows this process's environment, less what is withheld, and says when it changes", async () => {
  const transport = createLocalTransport({ withholdEnv: () => ['SECRET'] });
  const before = transport.context;
  vi.stubEnv('SECRET', 'hunter2');
  expect(transport.context).toBe(before);
  vi.stubEnv('LATER', 'seen');
  expect(transport.context).not.toBe(before);
  expect((await run(transport, 'echo $LATER $SECRET')).stdout).toBe('seen\n');
});

test('once its directory has gone, work is refused and control still runs', async () => {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'gone-')));
  const transport = createLocalTransport({ cwd });
  rmdirSync(cwd);
  for (const request of [{}, { pty }]) {
    const refusal = { code: 'cwd_not_found', message: expect.stringContaining(cwd) };
    await expect(open(transport, 'true', request)).rejects.toMatchObject(refusal);
  }
  expect((await run(transport, 'echo ok', { purpose: 'control' })).stdout).toBe('ok\n');
});

test('a daemon that holds the pipes does not delay the end', async () => {
  const seconds = uniqueSeconds();
  const channel = await open(createLocalTransport(), `sleep ${seconds} & exit 2`);
  expect(await channel.closed).toEqual({ kind: 'exited', code: 2 });
  channel.close();
  killProcesses(findProcesses(seconds));
});

test("a terminal's descriptors reach no other child", async () => {
  const transport = createLocalTransport();
  const listTerminals = 'for fd in $(seq 3 99); do bash -c "[ -t $fd ]" && echo $fd; done';
  const [, plain, second] = await Promise.all([
    open(transport, 'cat', { pty }),
    run(transport, listTerminals),
    run(transport, listTerminals, { pty }),
  ]);
  expect([plain.stdout, second.stdout]).toEqual(['', '']);
  await transport.disconnect();
});

test('a closed channel lets the engine exit, even with a write stuck, and its program lives on', async () => {
  const seconds = uniqueSeconds();
  const { ending } = await runEngine(`
    const channel = await open(transports.createLocalTransport(), 'exec sleep ${seconds}');
    void channel.write(new Uint8Array(5_000_000));
    channel.close();`);
  const survivors = findProcesses(seconds);
  killProcesses(survivors);
  expect([ending, survivors.length]).toEqual([0, 1]);
});

test("the engine's death hangs its terminals up", async () => {
  const seconds = uniqueSeconds();
  const { ending } = await runEngine(`
    const pty = { columns: 80, rows: 24 };
    const channel = await open(transports.createLocalTransport(), 'echo up; exec sleep ${seconds}', { pty });
    for await (const _ of channel.stdout) process.kill(process.pid, 'SIGKILL');`);
  expect(ending).toBe('SIGKILL');
  await expect.poll(() => findProcesses(seconds)).toEqual([]);
});
