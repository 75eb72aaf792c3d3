import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { Readable } from 'node:stream';
import { isAlive } from '@longshell/test-hosts';
import { createLocalTransport } from '@longshell/transport-local';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../src/hosts/connection.ts';
import { createLongshell } from '../src/index.ts';
import { scratch } from './scratch.ts';

describe('run', () => {
  test('gives a typed result', async () => {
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

  test('hands a command off at a soft timeout', async () => {
    const { path, write } = scratch();
    await using shell = createLongshell();
    const result = await shell.run(`until [ -e ${path('go')} ]; do sleep 0.02; done; exit 7`, {
      waitTimeoutMs: 50,
    });
    expect(result).toMatchObject({ status: 'wait_timeout', exitCode: null, stillRunning: true });
    write('go', '');
    await result.command.wait();
    expect(result.command.exitCode).toBe(7);
  });

  test('marks what was dropped from the middle', async () => {
    await using shell = createLongshell({ limits: { headBytes: 100, tailBytes: 8192 } });
    const { stdout, omittedBytes } = await shell.run('seq 100000');
    expect(stdout).toMatch(
      new RegExp(`^1\\n2\\n.*\\n\\[${omittedBytes} bytes omitted]\\n.*\\n100000\\n$`, 's'),
    );
    expect(omittedBytes).toBeGreaterThan(400_000);
  });

  test('is busy past max_concurrent', async () => {
    await using shell = createLongshell({ hosts: { local: { max_concurrent: 1 } } });
    const first = shell.start('sleep 60');
    expect(await shell.run('true')).toMatchObject({
      status: 'busy',
      error: { message: expect.stringContaining(`${first.id}`) },
    });
  });

  test('kills its command when aborted', async () => {
    await using shell = createLongshell();
    const abort = new AbortController();
    const running = shell.run('sleep 60', { signal: abort.signal });
    const [command] = shell.history();
    await command.started();
    abort.abort();
    expect((await running).status).toBe('killed');
    expect(isAlive(command.pid)).toBe(false);
    await expect(shell.run('true', { signal: abort.signal })).rejects.toMatchObject({ code: 'cancelled' });
  });

  test('keeps the handle when its pattern runs out of time', async () => {
    await using shell = createLongshell({ limits: { regexMs: 50 } });
    const { command, ...result } = await shell.run(`echo ${'a'.repeat(60)}b; sleep 300`, {
      waitFor: '(a+)+$',
    });
    expect(result).toMatchObject({ status: 'error', stillRunning: true, error: { code: 'limit_exceeded' } });
    expect((await command.kill()).result).toBe('killed');
  });

  test('ends with its shell after a signal that a child ignores', async () => {
    await using shell = createLongshell();
    const { command, stdout } = await shell.run('sleep 300 & echo $!; wait', { waitFor: '\\d' });
    onTestFinished(() => process.kill(Number(stdout)));
    await command.signal(2);
    expect(await command.done).toMatchObject({ kind: 'exited', code: 130 });
  });

  test.each([
    { waitFor: '(' },
    { ioTimeoutMs: -1 },
    { runtimeTimeoutMs: Number.NaN },
    { waitTimeoutMs: '5' },
    { hots: 'prod' },
    { stream: true },
    { use_sudo: true },
  ])('with %j runs nothing', async (options) => {
    await using shell = createLongshell();
    await expect(shell.run('true', options)).rejects.toMatchObject({ code: 'invalid_argument' });
    expect(shell.history()).toEqual([]);
  });
});

test('a stream carries exact bytes both ways', async () => {
  await using shell = createLongshell({ limits: { tailBytes: 8192, inputBytes: 1 } });
  const bytes = randomBytes(1_000_000);
  const chunks = [];
  for await (const event of shell.start('cat', { stdin: Readable.from([bytes, 'é']), stream: true }).stream())
    chunks.push(event.bytes);
  expect(Buffer.concat(chunks).equals(Buffer.concat([bytes, Buffer.from('é')]))).toBe(true);
});

test('a host can have a transport of your own', async () => {
  const transport = createLocalTransport({ env: { ...process.env, WHERE: 'mine' } });
  await using shell = createLongshell({ hosts: { mine: { transport } } });
  expect((await shell.run('echo $WHERE', { host: 'mine' })).stdout).toBe('mine\n');
});

test('closing ends local commands and leaves a task for the next engine, without signal handlers', async () => {
  const { folder, path } = scratch();
  const handlers = () => ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => process.listenerCount(name));
  const before = handlers();
  const env = { ...process.env, TMPDIR: folder };
  const first = createLongshell({ env });
  const { command } = await first.run('echo up; sleep 60', { waitFor: 'up' });
  const { pid } = await first.launchTask('echo working; sleep 60');
  await expect(first.launchTask('true', { cwd: path('nope') })).rejects.toMatchObject({
    code: 'cwd_not_found',
  });
  expect(handlers()).toEqual(before);
  await first.close();
  expect([isAlive(command.pid), isAlive(pid)]).toEqual([false, true]);
  await expect(first.run('true')).rejects.toMatchObject({ code: 'closed' });

  await using second = createLongshell({ env });
  const task = await second.task(pid);
  expect(task).toMatchObject({ running: true, label: 'echo working; sleep 60' });
  expect(task.adopt()).toBe(task.adopt());
  expect(await task.adopt().wait({ waitFor: 'working' })).toMatchObject({ matched: 'working' });
  expect((await task.adopt().kill()).result).toBe('killed');
  expect(isAlive(pid)).toBe(false);
  expect(await second.task(process.pid)).toBeUndefined();
});

describe('scopes', () => {
  test('have their own handles and history', async () => {
    await using shell = createLongshell();
    const [ann, bob] = [shell.scope(), shell.scope()];
    const { id } = await ann.run('true');
    bob.forget(id);
    expect([bob.command(id), shell.command(id), bob.history(), bob.clearHistory()]).toEqual([
      undefined,
      undefined,
      [],
      0,
    ]);
    expect([ann.history().length, ann.clearHistory(), ann.command(id)]).toEqual([1, 1, undefined]);
  });

  test('show their commands to the engine as a whole', async () => {
    await using shell = createLongshell();
    const ann = shell.scope({ label: 'ann' }).scope();
    const [first, second] = [await ann.run('true'), await shell.run('true')];
    expect(shell.commands().map(({ command, scope }) => [command.id, scope.label])).toEqual([
      [first.id, 'ann'],
      [second.id, undefined],
    ]);
    ann.clearHistory();
    expect(shell.commands()).toHaveLength(1);
  });

  test('can share handles, as far as they are on their own hosts', async () => {
    await using shell = createLongshell({ hosts: { a: { via: ['env'] } } });
    const here = await shell.scope({ shareHandles: true }).run('true');
    const there = await shell.run('true', { host: 'a' });
    const limited = shell.scope({ hosts: ['a'], shareHandles: true });
    expect([limited.command(here.id), limited.history()]).toEqual([undefined, [there.command]]);
    expect(limited.clearHistory()).toBe(1);
    expect(shell.history()).toEqual([here.command]);
  });

  test.each(['local', 'via'])(
    "never see each other's directory, environment or umask on a %s host",
    async (host) => {
      const { path } = scratch();
      await using shell = createLongshell({ hosts: { via: { via: ['env'] } } });
      const callers = Array.from({ length: 12 }, async (_, n) => {
        mkdirSync(path(`${n}`));
        const scope = shell.scope({
          cwd: path(`${n}`),
          env: { PATH: process.env.PATH, [`WHO${n}`]: 'me' },
          umask: n,
        });
        for (const _ of [1, 2, 3]) {
          const { stdout } = await scope.run('pwd; env | grep ^WHO; umask', { host });
          const umask = host === 'local' ? n.toString(8).padStart(4, '0') : '';
          expect(stdout.split('\n')).toEqual([
            path(`${n}`),
            `WHO${n}=me`,
            expect.stringContaining(umask),
            '',
          ]);
        }
      });
      await Promise.all(callers);
    },
  );
});

test('a link is let go once unused, and kept while a command runs', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { path, write } = scratch();
  const transport = createLocalTransport();
  const disconnect = vi.spyOn(transport, 'disconnect');
  await using shell = createLongshell({ hosts: { a: { transport } } });
  const command = shell.start(`touch ${path('up')}; until [ -e ${path('go')} ]; do sleep 0.02; done`, {
    host: 'a',
  });
  await command.started();
  await vi.advanceTimersByTimeAsync(3_600_000);
  write('go', '');
  await command.done;
  expect([existsSync(path('up')), command.exitCode, disconnect.mock.calls.length]).toEqual([true, 0, 0]);
  await vi.advanceTimersByTimeAsync(3_600_000);
  await expect.poll(() => disconnect.mock.calls.length).toBe(1);
});

test("of many callers' idle connections to one host, only the newest are kept", async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  const disconnect = vi.spyOn(Connection.prototype, 'disconnect');
  onTestFinished(() => {
    vi.useRealTimers();
    disconnect.mockRestore();
  });
  await using shell = createLongshell();
  for (let umask = 0; umask < 10; umask++) {
    await shell.scope({ umask }).run('true');
    await vi.advanceTimersByTimeAsync(60_000);
  }
  expect(disconnect.mock.contexts.map(({ route }) => route.caller.umask)).toEqual([0, 1]);
});
