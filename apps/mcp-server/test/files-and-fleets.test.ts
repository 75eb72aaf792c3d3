import {
  chmodSync,
  chownSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  canRun,
  createAccount,
  findProcesses,
  freePort,
  hostTable,
  startRelay,
  startSshd,
  uniqueSeconds,
} from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { HOSTS, hasSshd, startServer, useServer } from './harness.ts';

const server = useServer();

test.each(HOSTS)('on %s a long file is written, and read back in pages', async (host) => {
  const file_path = join(server.home, host, 'f');
  const content = `${'line\r\n'.repeat(9_000)}${'é'.repeat(70_000)}\nend`;
  const written = await server.call('ssh_file_write', {
    host,
    file_path,
    content,
    create_dirs: true,
    mode: '0600',
  });
  expect(written).toMatchObject({ status: 'success', host, bytes_written: statSync(file_path).size });
  expect(statSync(file_path).mode & 0o777).toBe(0o600);

  const pages = [await server.call('ssh_file_read', { host, file_path })];
  for (let page = pages[0]; page.truncated; page = pages.at(-1))
    pages.push(
      await server.call('ssh_file_read', {
        host,
        file_path,
        from_line: page.next_line,
        skip_bytes: page.next_skip_bytes,
      }),
    );
  expect(pages[0]).toMatchObject({ next_line: 5_001, sha256: written.sha256 });
  expect(pages.map((page) => page.content).join('')).toBe(content);
});

test.runIf(canRun('a root-owned config', { programs: ['sshd', 'sudo'], root: true }))(
  'a root-owned config behind a symlink keeps its owner and mode, and a stale hash is refused',
  async () => {
    await using account = await createAccount({ sudo: 'password' });
    await using sshd = await startSshd({ account });
    await using agent = await startServer({
      config: hostTable('web', sshd, { sudo_password: account.password }),
      args: ['--host', 'web'],
    });
    const [real, file_path] = [join(agent.home, 'site.conf'), join(account.home, 'enabled')];
    writeFileSync(real, 'port 80\n');
    chownSync(real, 0, 33);
    chmodSync(real, 0o640);
    symlinkSync(real, file_path);
    expect(await agent.call('ssh_file_read', { file_path })).toMatchObject({
      status: 'error',
      error_code: 'forbidden',
    });

    const { content, sha256: if_sha256 } = await agent.call('ssh_file_read', { file_path, use_sudo: true });
    const write = (port) =>
      agent.call('ssh_file_write', {
        file_path,
        use_sudo: true,
        if_sha256,
        content: content.replace('80', port),
      });
    expect(await write('8080')).toMatchObject({ status: 'success', bytes_written: 10 });
    expect(await write('9090')).toMatchObject({ status: 'error', error_code: 'conflict' });
    expect([readlinkSync(file_path), readFileSync(real, 'utf8')]).toEqual([real, 'port 8080\n']);
    expect(statSync(real)).toMatchObject({ uid: 0, gid: 33, mode: 0o100640 });
  },
);

describe.runIf(hasSshd)('over SSH', () => {
  test('of 50 hosts, the one that differs, the one that is down and the one that hangs come first in one reply', async () => {
    const seconds = uniqueSeconds();
    await using usual = await startSshd({ config: ['MaxStartups 100'], env: { VERSION: '1.2' } });
    await using old = await startSshd({ env: { VERSION: '1.1' } });
    await using stuck = await startSshd({ env: { VERSION: '1.2', STUCK: seconds } });
    const odd = { 7: old, 20: { ...usual, port: await freePort() }, 33: stuck };
    const config = Array.from({ length: 50 }, (_, n) =>
      hostTable(`web${n}`, odd[n] ?? usual, { groups: ['web'] }),
    ).join('');
    await using agent = await startServer({ config });
    const messages = [];
    const reply = await agent.call(
      'ssh_fleet_run',
      { hosts: ['@web'], command: 'echo $VERSION; sleep ${STUCK:-0}', runtime_timeout: 8, concurrency: 10 },
      { onprogress: ({ message }) => messages.push(message) },
    );
    expect(reply.result).toMatchObject([
      { hosts: ['web20'], status: 'error', error_code: 'unreachable', exit_code: null },
      { hosts: ['web33'], status: 'runtime_timeout', output: '1.2\n' },
      { hosts: ['web7'], status: 'success', output: '1.1\n' },
      { hosts: { length: 47 }, status: 'success', exit_code: 0, output: '1.2\n', stderr: '' },
    ]);
    expect(messages.at(-1)).toMatch(/\d+ success.* running/);
    expect(findProcesses(`sleep ${seconds}`)).toEqual([]);
  });

  test('a fleet run that outlasts the wait shows where it stands, and a kill ends it', async () => {
    const seconds = uniqueSeconds();
    await using agent = await startServer({ config: server.config, args: ['--max-wait', '2'] });
    const reply = await agent.call('ssh_fleet_run', {
      hosts: ['box', 'local'],
      command: `sleep ${seconds}`,
      concurrency: 1,
    });
    expect(reply).toMatchObject({
      status: 'wait_timeout',
      counts: { running: 1, pending: 1 },
      result: [{ hosts: ['box'] }, { hosts: ['local'] }],
    });
    await expect.poll(() => findProcesses(seconds)).not.toEqual([]);
    await agent.call('ssh_cmd_kill', { handle_id: reply.id });
    await expect
      .poll(() => agent.call('ssh_cmd_check_status', { handle_id: reply.id }))
      .toMatchObject({ status: 'killed', counts: { killed: 1, skipped: 1 } });
    expect(findProcesses(seconds)).toEqual([]);
  });

  test('a transfer that outlasts the wait can be awaited, or killed without a trace', async () => {
    await using relay = await startRelay({ target: server.sshd, delayMs: 20 });
    await using agent = await startServer({
      config: hostTable('far', { ...server.sshd, port: relay.port }),
      args: ['--max-wait', '0.05'],
    });
    const folder = join(agent.home, 'files');
    mkdirSync(folder);
    writeFileSync(join(folder, 'from'), Buffer.alloc(50_000_000));
    const upload = (name) =>
      agent.call('ssh_file_transfer', {
        host: 'far',
        direction: 'upload',
        local_path: 'files/from',
        remote_path: join(folder, name),
      });
    const status = ({ id }) => agent.call('ssh_cmd_check_status', { handle_id: id });

    const killed = await upload('killed');
    expect(killed).toMatchObject({ status: 'wait_timeout', host: 'far', still_running: true });
    await expect.poll(async () => (await status(killed)).bytes, { interval: 1 }).toBeGreaterThan(0);
    await agent.call('ssh_cmd_kill', { handle_id: killed.id });
    await expect.poll(() => status(killed)).toMatchObject({ status: 'killed' });
    const kept = await upload('kept');
    await expect
      .poll(() => status(kept))
      .toMatchObject({ status: 'completed', outcome: 'success', bytes: 50_000_000 });
    expect(readdirSync(folder).sort()).toEqual(['from', 'kept']);
  });
});
