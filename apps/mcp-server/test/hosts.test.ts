import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  findProcesses,
  freePort,
  generateKey,
  hostTable,
  isAlive,
  killProcesses,
  startRelay,
  uniqueSeconds,
} from '@longshell/test-hosts';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { hasSshd, startServer, useServer } from './harness.ts';

describe.runIf(hasSshd)('hosts', () => {
  const server = useServer({
    moreConfig: (sshd) => hostTable('single', sshd, { max_concurrent: 1, groups: ['small'] }),
  });
  const echo = (on, host) => on.call('ssh_cmd_run', { host, command: 'echo hi' });

  test('connect sets the default host, a failed one clears it, and nothing falls back to local', async () => {
    const noHost = { status: 'error', started: 'no', error: expect.stringMatching(/ssh_conn_connect.*box/) };
    expect(await echo(server)).toMatchObject(noHost);
    expect(await server.call('ssh_conn_connect', { host_name: 'box' })).toMatchObject({
      host: 'box',
      user: server.sshd.user,
      os_type: expect.any(String),
      current_directory: server.sshd.home,
      boot_id: expect.any(String),
    });
    expect(await echo(server)).toMatchObject({ status: 'success', host: 'box' });
    expect(await server.call('ssh_conn_connect', { host_name: 'nowhere' })).toMatchObject({
      error_code: 'unknown_host',
    });
    expect(await echo(server)).toMatchObject(noHost);
  });

  test('the list shows groups and state, and a command outlives a disconnect', async () => {
    const { id } = await server.call('ssh_cmd_run', {
      host: 'single',
      command: 'echo up; sleep 1; exit 7',
      wait_for: 'up',
    });
    const { result } = await server.call('ssh_host_list');
    expect(result).toContainEqual(
      expect.objectContaining({ name: 'single', groups: ['small'], connected: true }),
    );
    expect(await server.call('ssh_host_disconnect', { host: 'single' })).toMatchObject({ status: 'success' });
    const ended = await server.call('ssh_cmd_check_status', { handle_id: id, wait_seconds: 20 });
    expect(ended).toMatchObject({ status: 'completed', exit_code: 7 });
  });

  test('without a spool, a cut link gives the two fallback statuses and no exit code', async () => {
    await using relay = await startRelay({ target: server.sshd });
    const config = hostTable('box', { ...server.sshd, port: relay.port }, { spool: false });
    await using own = await startServer({ config, args: ['--host', 'box'] });
    const { id, pid } = await own.call('ssh_cmd_run', { command: 'echo up; exec sleep 300', wait_for: 'up' });
    const check = () => own.call('ssh_cmd_check_status', { handle_id: id, wait_seconds: 0.2 });
    relay.cut();
    await expect.poll(check).toMatchObject({ status: 'unknown_still_running', still_running: true });
    killProcesses([{ pid }]);
    await expect.poll(check).toMatchObject({ status: 'completed_exit_code_unknown', exit_code: null });
  });

  test('a kill that cannot reach the host is an error, and works once it can', async () => {
    await using relay = await startRelay({ target: server.sshd });
    const config = hostTable('box', { ...server.sshd, port: relay.port });
    await using own = await startServer({ config, args: ['--host', 'box'] });
    const { id, pid } = await own.call('ssh_cmd_run', { command: 'echo up; sleep 300', wait_for: 'up' });
    relay.refuse();
    relay.cut();
    expect(await own.call('ssh_cmd_kill', { handle_id: id })).toMatchObject({ result: 'error' });
    const checked = await own.call('ssh_cmd_check_status', { handle_id: id, wait_seconds: 0.2 });
    expect(checked).toMatchObject({ status: 'running', next_step: expect.stringContaining('link') });
    relay.resume();
    expect(await own.call('ssh_cmd_kill', { handle_id: id })).toMatchObject({ result: 'killed' });
    expect(isAlive(pid)).toBe(false);
  });

  test('busy names the handle that is in the way', async () => {
    const marker = uniqueSeconds();
    const waiting = server.call('ssh_cmd_run', { host: 'single', command: `sleep ${marker}` });
    const [{ id }] = (await server.call('ssh_cmd_history', { pattern: marker })).result;
    expect(await echo(server, 'single')).toMatchObject({
      status: 'busy',
      error: expect.stringContaining(String(id)),
    });
    await server.call('ssh_cmd_kill', { handle_id: id });
    await waiting;
    expect(await echo(server, 'single')).toMatchObject({ status: 'success' });
  });

  test('sudo_required on a host without sudo', async () => {
    const bin = join(server.sshd.folder, 'bin-without-sudo');
    mkdirSync(bin);
    await server.call('ssh_cmd_run', {
      host: 'local',
      command: `ln -sf /bin/* /usr/bin/* ${bin}; rm -f ${bin}/sudo`,
    });
    // Root needs no sudo, so it steps down to nobody.
    const stepDown =
      process.getuid() === 0 ? ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'] : [];
    const via = JSON.stringify([...stepDown, 'env', `PATH=${bin}`, 'TMPDIR=/tmp']);
    await using bare = await startServer({ config: `[hosts.bare]\nvia = ${via}\n` });
    const reply = await bare.call('ssh_cmd_run', { host: 'bare', command: 'id -u', use_sudo: true });
    expect(reply).toMatchObject({
      status: 'sudo_required',
      started: 'no',
      error: expect.stringContaining('sudo'),
    });
    expect(await bare.call('ssh_conn_verify_sudo', { host: 'bare' })).toMatchObject({
      available: false,
      passwordless: false,
    });
  });

  test('an unreachable host and a refused login each say why, and the server goes on', async () => {
    const keyfile = join(server.sshd.folder, 'stranger');
    await generateKey(keyfile);
    const port = await freePort();
    const config =
      server.config +
      hostTable('down', { ...server.sshd, port }) +
      hostTable('shut', { ...server.sshd, keyfile });
    await using own = await startServer({ config });
    expect(await echo(own, 'down')).toMatchObject({
      error_code: 'unreachable',
      started: 'no',
      error: expect.stringContaining(`${port}`),
    });
    expect(await echo(own, 'shut')).toMatchObject({
      error_code: 'login_refused',
      host: 'shut',
      started: 'no',
    });
    expect(await echo(own, 'box')).toMatchObject({ status: 'success' });
  });

  test('no call outlasts --max-wait, even on a host that never answers', async () => {
    await using relay = await startRelay({ target: server.sshd });
    relay.freeze({ newOnesToo: true });
    const config = server.config + hostTable('mute', { ...server.sshd, port: relay.port });
    await using own = await startServer({ config, args: ['--max-wait', '1'] });
    const replies = await Promise.all([
      echo(own, 'mute'),
      own.call('ssh_task_launch', { host: 'mute', command: 'true' }),
      own.call('ssh_conn_connect', { host_name: 'mute' }),
      own.call('ssh_conn_verify_sudo', { host: 'mute' }),
      own.call('ssh_task_status', { host: 'mute' }),
      own.call('ssh_cmd_run', { host: 'local', command: 'echo chatty; sleep 300' }),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([
      'io_timeout',
      'io_timeout',
      'error',
      'error',
      'error',
      'wait_timeout',
    ]);
  });

  test('with --host box, no tool reaches another host or this machine', async () => {
    await using own = await startServer({ config: server.config, args: ['--host', 'box'] });
    expect(await echo(own)).toMatchObject({ status: 'success', host: 'box' });
    expect((await own.call('ssh_host_list')).result.map(({ name }) => name)).toEqual(['box']);
    const witness = join(own.home, 'reached');
    const { tools } = await own.client.listTools();
    expect(tools.filter(({ name }) => !name.startsWith('ssh_'))).toEqual([]);
    expect(await own.raw('Bash', { command: `touch ${witness}` })).toMatchObject({ isError: true });

    const { user, host: address, port } = server.sshd;
    const values = {
      command: `touch ${witness}`,
      pid: 1,
      file_path: witness,
      content: 'x',
      direction: 'upload',
      local_path: 'a',
      remote_path: witness,
    };
    for (const host of ['local', 'single', `${user}@${address}:${port}`]) {
      for (const { name, inputSchema } of tools.filter((tool) => tool.name !== 'ssh_cmd_history')) {
        const target = ['host', 'host_name', 'hosts'].find((key) => key in inputSchema.properties);
        if (!target) continue;
        const input = Object.fromEntries((inputSchema.required ?? []).map((key) => [key, values[key]]));
        const reply = await own.call(name, { ...input, [target]: target === 'hosts' ? [host] : host });
        expect({ name, code: reply.error_code }).toEqual({ name, code: 'unknown_host' });
      }
    }
    expect(existsSync(witness)).toBe(false);
  });

  test('approval is asked through elicitation, and with nobody to ask the answer is no', async () => {
    const config = hostTable('box', server.sshd, { approve: 'always' });
    await using asking = await startServer({ config, capabilities: { elicitation: {} } });
    await using alone = await startServer({ config });
    asking.client.setRequestHandler(ElicitRequestSchema, ({ params }) => ({
      action: params.message.includes('wanted') ? 'accept' : 'decline',
    }));
    const touch = async (on, name) => {
      const { status } = await on.call('ssh_cmd_run', { host: 'box', command: `touch ${on.home}/${name}` });
      return [status, existsSync(join(on.home, name))];
    };
    expect(await touch(asking, 'wanted')).toEqual(['success', true]);
    expect(await touch(asking, 'other')).toEqual(['denied', false]);
    expect(await touch(alone, 'wanted')).toEqual(['denied', false]);
  });

  test('an unknown host key is put to the user, but a passphrase never is', async () => {
    const knownHosts = join(server.sshd.folder, 'empty_known_hosts');
    const keyfile = join(server.sshd.folder, 'locked');
    writeFileSync(knownHosts, '');
    writeFileSync(
      server.sshd.authorizedKeys,
      `\n${await generateKey(keyfile, { passphrase: 'open sesame' })}\n`,
      { flag: 'a' },
    );
    const config = hostTable('box', { ...server.sshd, knownHosts, keyfile });
    await using own = await startServer({ config, capabilities: { elicitation: {} } });
    const questions = [];
    own.client.setRequestHandler(ElicitRequestSchema, ({ params }) => {
      questions.push(params.message);
      return { action: 'accept', content: {} };
    });
    expect(await echo(own, 'box')).toMatchObject({ error_code: 'login_refused' });
    expect(questions).toEqual([expect.stringContaining('SHA256:')]);
  });

  test.each(['stdin', 'SIGTERM', 'SIGHUP'])(
    'ended by %s, it ends local commands and leaves remote ones',
    async (how) => {
      await using first = await startServer({ config: server.config });
      const markers = { local: uniqueSeconds(), box: uniqueSeconds() };
      const start = (host) =>
        first.call('ssh_cmd_run', { host, command: `echo up; sleep ${markers[host]}`, wait_for: 'up' });
      const [, { pid }] = await Promise.all([start('local'), start('box')]);
      if (how === 'stdin') first.closeStdin();
      else process.kill(first.pid, how);
      await expect.poll(() => isAlive(first.pid)).toBe(false);
      expect(findProcesses(markers.local)).toEqual([]);
      expect(isAlive(pid)).toBe(true);

      await using second = await startServer({ config: server.config, args: ['--host', 'box'] });
      expect((await second.call('ssh_task_status')).result).toContainEqual(
        expect.objectContaining({ pid, running: true }),
      );
      expect(await second.call('ssh_task_kill', { pid })).toMatchObject({ result: 'killed' });
      expect(findProcesses(markers.box)).toEqual([]);
    },
  );
});
