import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, startRelay, startSshd } from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startScriptedServer } from './scripted-server.ts';
import { connect, open, run, textOf } from './support.ts';

const MIB = 1024 * 1024;

test.each(['stdout', 'stderr'])('the window that %s has used is soon given back', async (stream) => {
  let session;
  const serve = (channel) => (session = channel)[stream].write(Buffer.alloc(MIB / 2), () => channel.eof());
  const server = await startScriptedServer((login) => login.accept(), { serve });
  const channel = await open(connect(server), 'print');
  expect(await textOf(channel[stream])).toHaveLength(MIB / 2);
  await expect.poll(() => session.outgoing.window).toBeGreaterThan(1.8 * MIB);
});

describe.runIf(canRun('SSH channels', { programs: ['sshd'] }))('a channel', () => {
  let sshd;
  beforeAll(async () => {
    sshd = await startSshd({ config: ['RekeyLimit 4M'] });
  });
  afterAll(() => sshd.stop());

  test('carries both streams and the exit code', async () => {
    const channel = await open(connect(sshd), 'cat; echo oops >&2; exit 7');
    await channel.write(Buffer.from('hello'));
    channel.endInput();
    expect(await Promise.all([textOf(channel.stdout), textOf(channel.stderr)])).toEqual(['hello', 'oops\n']);
    expect(await channel.closed).toEqual({ kind: 'exited', code: 7 });
    await channel.write(Buffer.from('too late'));
  });

  test('has no exit code after a signal, and ends though nobody reads it', async () => {
    const channel = await open(connect(sshd), 'echo unread; kill -9 $$');
    expect(await channel.closed).toEqual({ kind: 'exited', code: null });
  });

  test('carries many windows of bytes both ways, across key changes', async () => {
    const bytes = randomBytes(12 * MIB);
    const channel = await open(connect(sshd), 'cat');
    void channel.write(bytes);
    channel.endInput();
    expect(Buffer.concat(await Array.fromAsync(channel.stdout)).equals(bytes)).toBe(true);
  });

  test('an unread stderr blocks nothing and keeps only its start', async () => {
    const channel = await open(connect(sshd), `echo first >&2; head -c ${40 * MIB} /dev/zero >&2; echo done`);
    expect(await textOf(channel.stdout)).toBe('done\n');
    const kept = await textOf(channel.stderr);
    expect(kept.startsWith('first\n')).toBe(true);
    expect(kept.length).toBeLessThan(9 * MIB);
  });

  test.each([
    ['stdout', 'stderr', '1', '2'],
    ['stderr', 'stdout', '2', '1'],
  ])(
    'a paused %s stops the command and loses nothing, while %s is read',
    async (slow, fast, slowFd, fastFd) => {
      const transport = connect(sshd);
      const finished = join(sshd.tmp, `finished-${slow}`);
      const flood = `for i in $(seq 100); do head -c 200000 /dev/zero >&${slowFd}; echo >&${fastFd}; done`;
      const channel = await open(transport, `${flood}; touch ${finished}`);
      const fastText = textOf(channel[fast]);
      const reader = channel[slow][Symbol.asyncIterator]();
      const first = await reader.next();

      // Another channel moves far more in the meantime.
      expect(await run(transport, `sleep 1; head -c ${30 * MIB} /dev/zero`)).toHaveLength(30 * MIB);
      expect(existsSync(finished)).toBe(false);
      const rest = await textOf({ [Symbol.asyncIterator]: () => reader });
      expect(first.value.length + rest.length).toBe(100 * 200_000);
      expect(await fastText).toHaveLength(100);
    },
  );

  test('close sends what was written, even beyond the window', async () => {
    const file = join(sshd.tmp, 'closed');
    const channel = await open(connect(sshd), `cat >${file}`);
    void channel.write(Buffer.alloc(5 * MIB));
    channel.close();
    await channel.closed;
    expect(readFileSync(file)).toHaveLength(5 * MIB);
  });

  test('disconnect delivers what was written, ends channels as lost, and lets a later open dial', async () => {
    await using relay = await startRelay({ target: sshd, delayMs: 10 });
    const transport = connect({ ...sshd, port: relay.port });
    const file = join(sshd.tmp, 'disconnected');
    const channel = await open(transport, `cat >${file}`);
    void channel.write(Buffer.from('last words'));
    await transport.disconnect();

    expect(transport.connected).toBe(false);
    expect(await channel.closed).toMatchObject({ kind: 'lost' });
    await expect.poll(() => readFileSync(file, 'utf8')).toBe('last words');
    await expect.poll(() => relay.connections().open).toBe(0);
    expect(await run(transport)).toBe('in');
  });

  test('a terminal has its size, and can be resized', async () => {
    const channel = await open(connect(sshd), 'stty size; read go; stty size >&2', {
      pty: { columns: 100, rows: 30 },
    });
    let seen = '';
    for await (const chunk of channel.stdout) {
      seen += Buffer.from(chunk).toString();
      if (seen !== '30 100\r\n') continue;
      channel.resize({ columns: 50, rows: 10 });
      await channel.write(Buffer.from('\n'));
    }
    expect(seen).toBe('30 100\r\n\r\n10 50\r\n');
  });
});
