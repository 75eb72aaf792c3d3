import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import {
  canRun,
  findProcesses,
  killProcesses,
  listFolder,
  oddHost,
  uniqueSeconds,
} from '@longshell/test-hosts';
import { describe, test } from 'vitest';
import { createLongshell } from '../src/index.ts';
import { linkedHost, numbers, textOf, until } from './linked-host.ts';
import { scratch } from './scratch.ts';

const KINDS = [
  ['OpenSSH', async () => ({})],
  ['the OpenSSH client', async () => ({ settings: { client: 'openssh' } })],
  ...['Dropbear', 'BusyBox only', 'MaxSessions 1', 'macOS stand-in']
    .map(oddHost)
    .filter(({ name, needs }) => canRun(`lost links with ${name}`, needs))
    .map(({ name, start }) => [name, async () => ({ sshd: await start() })]),
];

test.for([{}, { stdin: 'x' }])(
  'a request that arrives in part never runs (%o)',
  async (options, { expect }) => {
    const { folder, path } = scratch();
    const via = ['env', `TMPDIR=${folder}`, 'sh', '-c', 'dd bs=1 count=50000 2>/dev/null | "$@"', 'sh'];
    await using shell = createLongshell({ hosts: { narrow: { via } } });
    const touch = (padding) =>
      shell.run(`touch ${path('ran')}\n: ${'x'.repeat(padding)}`, { host: 'narrow', ...options });
    expect([(await touch(60_000)).error?.message, existsSync(path('ran'))]).toEqual([
      expect.stringContaining('never ran'),
      false,
    ]);
    expect([(await touch(10_000)).status, existsSync(path('ran'))]).toEqual(['success', true]);
  },
);

describe
  .runIf(canRun('lost links', { programs: ['sshd', 'ssh'] }))
  .concurrent('a lost link', { timeout: 120_000 }, () => {
    describe.each(KINDS)('with %s', (_name, setUp) => {
      test.for(['cut', 'freeze'])('costs nothing after a %s', async (fault, { expect }) => {
        await using host = await linkedHost(await setUp());
        // More than a frozen link's buffers take, so the command is held up until we free it.
        const command = host.shell.start(
          `echo x >>runs; seq 1000; ${until('go')}; seq 1001 1000000; echo err >&2; exit 7`,
        );
        await command.wait({ waitFor: '^1000$' });
        host.relay[fault]();
        host.touch('go');
        await command.done;
        expect([command.status, command.exitCode, textOf(command.stderr)]).toEqual(['completed', 7, 'err\n']);
        expect([command.stdout.length, command.stdout.newlines, host.read('runs')]).toEqual([
          numbers(1, 1e6).length,
          1e6,
          'x\n',
        ]);
        expect(textOf(command.stdout) === numbers(1, 1e6)).toBe(true);
        host.relay.resume();
        await expect
          .poll(() => listFolder(host.sshd.tmp).filter((name) => name.endsWith('fence')))
          .toEqual([]);
      });
    });

    test('costs a fleet nothing, and its one-off launcher leaves nothing behind', async ({ expect }) => {
      await using host = await linkedHost();
      const fleet = host.shell.runFleet(['far'], `echo 1; echo x >>runs; ${until('go')}; echo 2; exit 7`);
      await expect.poll(() => host.read('runs')).toBe('x\n');
      host.relay.cut();
      host.touch('go');
      expect((await fleet).groups).toMatchObject([{ exitCode: 7, stdout: '1\n2\n' }]);
      const left = () => [...listFolder(host.sshd.tmp), ...host.processes()];
      await expect.poll(left).toEqual([]);
      expect((await host.newEngine().runFleet(['far'], 'cat runs')).groups).toMatchObject([
        { stdout: 'x\n' },
      ]);
      await expect.poll(left).toEqual([]);
    });

    test('leaves calls their deadlines, and the command to be killed afterwards', async ({ expect }) => {
      await using host = await linkedHost();
      const sleep = `sleep ${uniqueSeconds()}`;
      const command = host.shell.start(`echo up; ${sleep}`);
      await command.wait({ waitFor: 'up' });
      host.relay.freeze({ newOnesToo: true });
      expect(await command.attend({ ioTimeoutMs: 100 })).toEqual({ reason: 'io_timeout' });
      expect(await host.shell.run('true', { waitTimeoutMs: 100 })).toMatchObject({ status: 'wait_timeout' });
      await expect.poll(() => command.linkError?.code).toBe('link_lost');
      host.relay.resume();
      expect([(await command.kill()).result, findProcesses(sleep)]).toEqual(['killed', []]);
    });

    test('runs a request once when it was stuck in a link that thaws later', async ({ expect }) => {
      await using host = await linkedHost();
      await host.shell.run('true');
      await host.shell.run('sleep 2');
      host.relay.freeze();
      expect(await host.shell.run('echo x >>runs; echo ok')).toMatchObject({
        status: 'success',
        stdout: 'ok\n',
      });
      host.relay.resume();
      await host.engine.close();
      // Once every launcher is gone, nothing can run it any more.
      await expect.poll(host.processes, { timeout: 90_000, interval: 500 }).toEqual([]);
      expect(host.read('runs')).toBe('x\n');
    });

    test('runs a request once when it was lost with the link', async ({ expect }) => {
      await using host = await linkedHost();
      for (let i = 0; i < 5; i++) await host.shell.run('true');
      await host.shell.run('sleep 2');
      host.relay.freeze();
      const command = host.shell.start('echo x >>runs');
      await command.wait({ waitTimeoutMs: 100 });
      host.relay.cut();
      await command.done;
      expect([command.exitCode, host.read('runs')]).toEqual([0, 'x\n']);
    });

    test('costs nothing after someone has emptied the temp folder', async ({ expect }) => {
      await using host = await linkedHost();
      for (let i = 0; i < 5; i++) await host.shell.run('true');
      expect(await host.shell.run('sleep 0.5; rm -rf "$TMPDIR"/*; echo gone')).toMatchObject({
        exitCode: 0,
        stdout: 'gone\n',
      });
      const command = host.shell.start(`echo 1; ${until('go')}; echo 2`);
      await command.wait({ waitFor: '1' });
      host.relay.cut();
      host.touch('go');
      await command.done;
      expect([command.exitCode, textOf(command.stdout)]).toEqual([0, '1\n2\n']);
    });

    test('survives a restart of sshd and a disconnect', async ({ expect }) => {
      await using host = await linkedHost();
      const command = host.shell.start(`echo 1; ${until('a')}; echo 2; ${until('b')}; echo 3`);
      await command.wait({ waitFor: '1' });
      await host.sshd.restart(() => host.touch('a'));
      await command.wait({ waitFor: '2' });
      await host.shell.disconnect('far');
      host.touch('b');
      await command.done;
      expect([command.exitCode, textOf(command.stdout)]).toEqual([0, '1\n2\n3\n']);
    });

    test('counts what the spool had to drop, and keeps line numbers true', async ({ expect }) => {
      await using host = await linkedHost({ limits: { spoolBytes: 262_144 } });
      await host.shell.run('seq 100');
      const command = host.shell.start(`echo 1; ${until('go')}; seq 2 500000; touch done`, { stream: true });
      await command.wait({ waitFor: '1' });
      host.goDown();
      host.touch('go');
      await expect.poll(() => host.read('done')).toBe('');
      host.relay.resume();
      const events = await Array.fromAsync(command.stream());
      const whole = numbers(1, 500_000);
      expect(events.filter(({ kind }) => kind === 'gap')).not.toEqual([]);
      const wrong = events.filter(
        ({ bytes, offset }) => bytes && !whole.startsWith(Buffer.from(bytes).toString(), offset),
      );
      expect([wrong, command.stdout.length, command.stdout.newlines, command.exitCode]).toEqual([
        [],
        whole.length,
        500_000,
        0,
      ]);
    });

    test('never reports success for a command whose stdin it cut short', async ({ expect }) => {
      await using host = await linkedHost();
      const stdin = new PassThrough();
      stdin.write('half\n');
      const cut = host.shell.run('tee got', { stdin });
      const whole = host.shell.run(`cat >all; ${until('go')}`, { stdin: 'whole' });
      await expect.poll(() => [host.read('got'), host.read('all')]).toEqual(['half\n', 'whole']);
      await host.shell.run('sleep 0.5');
      host.relay.freeze();
      host.touch('go');
      expect(await cut).toMatchObject({
        status: 'error',
        error: { message: expect.stringContaining('stdin was cut short') },
      });
      expect((await whole).status).toBe('success');
    });

    const unwritable = ['read-only home and temp folders', 'full temp folder']
      .map(oddHost)
      .filter(({ name, needs }) => canRun(`lost links with ${name}`, needs))
      .map(({ name, start }) => [name, async () => ({ sshd: await start() })]);
    test.for([['spool = false', async () => ({ settings: { spool: false } })], ...unwritable])(
      'is reported truthfully with %s',
      async ([, setUp], { expect }) => {
        await using host = await linkedHost(await setUp());
        const go = join(host.sshd.folder, 'go');
        const command = host.shell.start(
          `echo up; until [ -e ${go} ]; do echo tick; sleep 0.05; done; exit 7`,
        );
        await command.wait({ waitFor: 'up' });
        host.relay.cut();
        await expect.poll(() => command.status).toBe('unknown_still_running');
        await host.engine.run(`touch ${go}`);
        await command.done;
        expect([command.status, command.exitCode]).toEqual(['completed_exit_code_unknown', null]);
      },
    );

    test.for([
      [
        'wipes',
        (tmp) => listFolder(tmp).forEach((name) => rmSync(join(tmp, name), { recursive: true, force: true })),
      ],
      ['keeps', () => {}],
    ])(
      'to a reboot that %s the temp folder ends the handle as unknown',
      async ([, afterCrash], { expect }) => {
        await using host = await linkedHost();
        const command = host.shell.start('echo up; sleep 300');
        await command.wait({ waitFor: 'up' });
        await host.sshd.restart(() => {
          const all = host.processes();
          for (const { pid } of all)
            try {
              process.kill(pid, 'SIGSTOP');
            } catch {}
          killProcesses(all);
          afterCrash(host.sshd.tmp);
        });
        await command.done;
        expect([command.status, command.exitCode, textOf(command.stdout)]).toEqual([
          'completed_exit_code_unknown',
          null,
          'up\n',
        ]);
      },
    );

    test('ends a terminal command, whose exit code is then unknown', async ({ expect }) => {
      await using host = await linkedHost();
      const sleep = `sleep ${uniqueSeconds()}`;
      const command = host.shell.start(`echo up; ${sleep}`, { pty: true });
      await command.wait({ waitFor: 'up' });
      host.relay.cut();
      await command.done;
      expect(command.status).toBe('completed_exit_code_unknown');
      await expect.poll(() => findProcesses(sleep)).toEqual([]);
    });
  });
