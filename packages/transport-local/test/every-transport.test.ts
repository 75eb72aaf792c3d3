import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  canRun,
  findProcesses,
  isAlive,
  killProcesses,
  startSshd,
  uniqueSeconds,
} from '@longshell/test-hosts';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createLocalTransport, createOpenSshTransport, createViaTransport } from '../src/index.ts';
import { open, outcomeOf, run, textOf, watch } from './channels.ts';

describe.runIf(canRun('program transports', { programs: ['sshd', 'ssh', 'script'] }))('transports', () => {
  let sshd;
  beforeAll(async () => {
    sshd = await startSshd();
  });
  afterAll(() => sshd.stop());

  describe.each([
    ['local', () => createLocalTransport()],
    ['via a program that becomes the shell', () => createViaTransport({ argv: ['env'] })],
    ['via a program that stays', () => createViaTransport({ argv: ['sh', '-c', '"$@"; exit $?', 'client'] })],
    ['openssh', () => createOpenSshTransport({ ...sshd, name: 'box', sshConfig: 'none' })],
  ])('%s', (_name, create) => {
    let transport;
    beforeAll(() => {
      transport = create();
    });
    afterEach(() => transport.disconnect());
    const pty = { columns: 91, rows: 33 };

    test.each([0, 3, 255])('keeps the streams apart and reports exit %i', async (code) => {
      const outcome = await run(transport, `echo out; echo err >&2; exit ${code}`);
      expect(outcome).toEqual({ stdout: 'out\n', stderr: 'err\n', end: { kind: 'exited', code } });
    });

    test('carries any bytes both ways', async () => {
      const bytes = randomBytes(3_000_000);
      const channel = await open(transport, 'cat');
      const echoed = Array.fromAsync(channel.stdout);
      await channel.write(bytes);
      channel.endInput();
      await channel.write(bytes);
      expect(Buffer.concat(await echoed).equals(bytes)).toBe(true);
    });

    test('keeps output that is read only after the end, and shrugs off a write that nobody reads', async () => {
      const channel = await open(transport, 'echo early; exec <&-; sleep 0.1; echo late');
      await channel.write(new Uint8Array(3_000_000));
      await channel.closed;
      expect(await textOf(channel.stdout)).toBe('early\nlate\n');
    });

    test('an unread stream holds the writer back', async () => {
      const done = `${sshd.folder}/${uniqueSeconds()}`;
      const channel = await open(transport, `head -c 30000000 /dev/zero; touch ${done}`);
      await sleep(300);
      expect(existsSync(done)).toBe(false);
      expect((await outcomeOf(channel)).stdout).toHaveLength(30_000_000);
    });

    test('close sends what was written', async () => {
      const file = `${sshd.folder}/${uniqueSeconds()}`;
      const channel = await open(transport, `cat >${file}.part; mv ${file}.part ${file}`);
      void channel.write(new Uint8Array(1_000_000));
      channel.close();
      await transport.disconnect();
      await expect.poll(() => readFileSync(file).length).toBe(1_000_000);
    });

    test('disconnect loses the channel, ends its streams and kills nothing on the host', async () => {
      const channel = await open(transport, `echo $$; sleep ${uniqueSeconds()}; :`);
      const output = watch(channel);
      await expect.poll(output).toContain('\n');
      await transport.disconnect();
      expect((await channel.closed).kind).toBe('lost');
      expect(await textOf(channel.stderr)).toBe('');
      const pid = Number(output());
      expect(isAlive(pid)).toBe(true);
      killProcesses([{ pid }, ...findProcesses().filter(({ parentPid }) => parentPid === pid)]);
      expect((await run(transport, 'echo again')).stdout).toBe('again\n');
    });

    test('a cancelled open runs nothing', async () => {
      await expect(open(transport, 'true', { signal: AbortSignal.abort() })).rejects.toMatchObject({
        code: 'cancelled',
      });
    });

    test('a terminal has a size, can be resized, echoes and merges stderr', async () => {
      const channel = await open(transport, 'stty size; read x </dev/tty; stty size >&2; exit 4', { pty });
      const output = watch(channel);
      await expect.poll(output).toBe('33 91\r\n');
      channel.resize({ columns: 50, rows: 10 });
      await channel.write(Buffer.from('~.\r'));
      expect(await channel.closed).toEqual({ kind: 'exited', code: 4 });
      await expect.poll(output).toBe('33 91\r\n~.\r\n10 50\r\n');
    });

    test('Ctrl-C on a terminal interrupts', async () => {
      const channel = await open(transport, 'trap "exit 9" INT; echo ready; while :; do sleep 0.1; done', {
        pty,
      });
      await expect.poll(watch(channel)).toContain('ready');
      await channel.write(Buffer.from('\u0003'));
      expect(await channel.closed).toEqual({ kind: 'exited', code: 9 });
    });

    test("a terminal's output waits for a slow reader", async () => {
      const channel = await open(transport, 'seq 3000', { pty });
      await sleep(500);
      expect((await outcomeOf(channel)).stdout.split('\r\n')).toHaveLength(3001);
    });

    test('closing a terminal hangs it up, whatever was started since', async () => {
      const seconds = uniqueSeconds();
      const channel = await open(transport, `echo ready; exec sleep ${seconds}`, { pty });
      await expect.poll(watch(channel)).toContain('ready');
      await open(transport, 'cat');
      channel.close();
      await expect.poll(() => findProcesses(seconds)).toEqual([]);
    });
  });
});
