import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProcesses, isAlive, killProcesses, uniqueSeconds } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { HOSTS, useServer } from './harness.ts';

const server = useServer();
const ISO_TIME = expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/);

describe.each(HOSTS)('on %s', (host) => {
  const run = (command, more = {}, options = {}) =>
    server.call('ssh_cmd_run', { host, command, ...more }, options);
  const status = (id, more = {}) =>
    server.call('ssh_cmd_check_status', { handle_id: id, wait_seconds: 20, ...more });
  const kill = (id, more = {}) => server.call('ssh_cmd_kill', { handle_id: id, ...more });
  const started = (command) => run(command, { wait_for: 'up' });
  /** Shell text that waits, and what lets it go on. */
  function gate() {
    const path = join(server.home, uniqueSeconds());
    return { wait: `until [ -e ${path} ]; do sleep 0.05; done`, open: () => writeFileSync(path, '') };
  }

  describe('run statuses', () => {
    test('success, with stderr kept apart', async () => {
      const reply = await run('echo out; echo warn >&2');
      expect(reply).toEqual({
        status: 'success',
        id: expect.any(Number),
        host,
        pid: expect.any(Number),
        exit_code: 0,
        signal: null,
        output: 'out\n',
        stderr: 'warn\n',
        start_time: ISO_TIME,
        end_time: ISO_TIME,
        still_running: false,
      });
      expect(reply.id).toBeGreaterThan(1000);
    });

    test('command_failed, by exit code, by signal and for a missing program', async () => {
      expect(await run('exit 3')).toMatchObject({ status: 'command_failed', exit_code: 3 });
      expect(await run('kill -9 $$')).toMatchObject({ status: 'command_failed', exit_code: 137 });
      expect(await run('no-such-program')).toMatchObject({
        exit_code: 127,
        next_step: expect.stringContaining('login shell'),
      });
    });

    test('cwd_not_found runs nothing', async () => {
      const witness = join(server.home, 'ran');
      const reply = await run(`touch ${witness}`, { cwd: '/no/such/folder' });
      expect(reply).toMatchObject({ status: 'cwd_not_found', exit_code: null, started: 'no' });
      expect(reply.error).toContain('/no/such/folder');
      expect(existsSync(witness)).toBe(false);
    });

    test('runtime_timeout kills the tree and keeps the output', async () => {
      const marker = uniqueSeconds();
      const reply = await run(`printf x; sleep ${marker} | sleep ${marker}`, {
        runtime_timeout: 1,
        io_timeout: 1,
      });
      expect(reply).toMatchObject({ status: 'runtime_timeout', output: 'x', still_running: false });
      expect(findProcesses(marker)).toEqual([]);
      expect(await status(reply.id)).toMatchObject({ status: 'killed', exit_code: null });
    });

    test('killed, when another call kills it during the wait', async () => {
      const marker = uniqueSeconds();
      const waiting = run(`sleep ${marker}`);
      await expect.poll(() => findProcesses(marker)).not.toEqual([]);
      const { result } = await server.call('ssh_cmd_history', { pattern: marker });
      await kill(result[0].id);
      expect(await waiting).toMatchObject({ status: 'killed', exit_code: null });
    });

    test('cwd, env and stdin arrive as given', async () => {
      const cwd = join(server.home, `it's ${host}`);
      mkdirSync(cwd);
      const reply = await run('pwd; echo "$A"; cat', {
        cwd,
        env: ['A=b=$c'],
        stdin: 'é\n',
        wait_timeout: null,
      });
      expect(reply.output).toBe(`${cwd}\nb=$c\né\n`);
    });

    test('16 MiB of stdin arrive, and one byte more is refused', async () => {
      const stdin = '\n'.repeat(16 * 1024 * 1024);
      expect((await run('wc -c', { stdin })).output.trim()).toBe(String(stdin.length));
      expect(await run('wc -c', { stdin: `${stdin}x` })).toMatchObject({
        error_code: 'limit_exceeded',
        started: 'no',
      });
    });
  });

  describe('long commands', () => {
    test('longer timeouts simply wait', async () => {
      const reply = await run('sleep 0.3; echo done', { io_timeout: 120, runtime_timeout: 600 });
      expect(reply).toMatchObject({ status: 'success', output: 'done\n' });
    });

    test('io_timeout hands back a handle, and status checks give only what is new', async () => {
      const { wait, open } = gate();
      const reply = await run(`printf 'Continue? '; ${wait}; echo late; exit 7`, { io_timeout: 1 });
      expect(reply).toMatchObject({
        status: 'io_timeout',
        output: 'Continue? ',
        exit_code: null,
        still_running: true,
      });
      expect(isAlive(reply.pid)).toBe(true);
      expect(await status(reply.id, { wait_seconds: 0 })).toMatchObject({ status: 'running', output: '' });
      open();
      expect(await status(reply.id)).toMatchObject({ status: 'completed', exit_code: 7, output: 'late\n' });
    });

    test('wait_timeout checks in on a chatty command, and runtime_timeout still holds after it', async () => {
      const reply = await run('while :; do echo tick; sleep 0.05; done', {
        wait_timeout: 0.5,
        runtime_timeout: 2,
      });
      expect(reply).toMatchObject({ status: 'wait_timeout', still_running: true });
      expect(await status(reply.id)).toMatchObject({
        status: 'killed',
        output: expect.stringContaining('tick'),
      });
    });

    test('a task is launched, watched, read and listed', async () => {
      const { wait, open } = gate();
      const { pid, id } = await server.call('ssh_task_launch', {
        host,
        command: `echo up; ${wait}; echo bad >&2; exit 4`,
      });
      expect(await status(id, { wait_for: 'up' })).toMatchObject({ status: 'running', matched: 'up' });
      expect(await server.call('ssh_task_status', { host, pid })).toMatchObject({
        status: 'running',
        running: true,
        id,
      });
      open();
      expect(await status(id)).toMatchObject({ status: 'completed', exit_code: 4 });
      expect(await server.call('ssh_task_status', { host, pid })).toMatchObject({
        status: 'exited',
        running: false,
        exit_code: 4,
        output: 'up\n',
        stderr: 'bad\n',
      });
      const { result } = await server.call('ssh_task_status', { host });
      expect(result).toContainEqual(expect.objectContaining({ pid, status: 'exited', exit_code: 4 }));
    });

    test('wait_for sees stderr and unfinished lines, and nothing from before the last reply', async () => {
      const { wait, open } = gate();
      const reply = await run(`echo step 1; ${wait}; printf 'step 2' >&2; sleep 300`, {
        wait_for: 'step \\d',
      });
      expect(reply).toMatchObject({ status: 'pattern_matched', matched: 'step 1' });
      open();
      expect(await status(reply.id, { wait_for: 'step \\d' })).toMatchObject({
        status: 'running',
        matched: 'step 2',
      });
      await kill(reply.id);
    });

    test('a cancelled call leaves the command, and progress shows its last line', async () => {
      const marker = uniqueSeconds();
      const cancel = new AbortController();
      const onprogress = ({ message }) => message.endsWith('working') && cancel.abort();
      await expect(
        run(`echo working; sleep ${marker}`, {}, { signal: cancel.signal, onprogress }),
      ).rejects.toThrow(/abort/i);
      const [{ id }] = (await server.call('ssh_cmd_history', { pattern: marker })).result;
      expect(await status(id, { wait_seconds: 0 })).toMatchObject({ status: 'running', output: 'working\n' });
      await kill(id);
    });
  });

  describe('kill results', () => {
    test('killed, and then not_running', async () => {
      const { id, pid } = await started('echo up; sleep 300');
      expect(await kill(id)).toMatchObject({ result: 'killed', force_kill_used: false, survivors: [], host });
      expect(isAlive(pid)).toBe(false);
      expect(await kill(id)).toMatchObject({ result: 'not_running' });
    });

    test('a finished command stays completed', async () => {
      const { id } = await run('true');
      expect(await kill(id)).toMatchObject({ result: 'not_running' });
      expect(await status(id)).toMatchObject({ status: 'completed', exit_code: 0 });
    });

    test('failed_to_kill without force, killed with it', async () => {
      const { id, pid } = await started("trap '' TERM; echo up; sleep 300");
      const gentle = await kill(id, { force: false, wait_seconds: 0.2 });
      expect(gentle).toMatchObject({ result: 'failed_to_kill', survivors: expect.arrayContaining([pid]) });
      expect(await kill(id, { wait_seconds: 0.2 })).toMatchObject({
        result: 'killed',
        force_kill_used: true,
      });
      expect(isAlive(pid)).toBe(false);
    });

    test('invalid_pid for a command that never started, and for a process that is no task', async () => {
      const { id } = await run('true', { cwd: '/no/such/folder' });
      expect(await kill(id)).toMatchObject({ result: 'invalid_pid' });
      expect(await server.call('ssh_task_kill', { host, pid: server.pid })).toMatchObject({
        result: 'invalid_pid',
      });
      expect(await server.call('ssh_task_status', { host, pid: server.pid })).toMatchObject({
        status: 'invalid',
      });
    });

    test('a task is killed, or has already exited', async () => {
      const launch = () => server.call('ssh_task_launch', { host, command: 'exec sleep 300' });
      const [live, dead] = [await launch(), await launch()];
      expect(await server.call('ssh_task_kill', { host, pid: live.pid })).toMatchObject({ result: 'killed' });
      expect(isAlive(live.pid)).toBe(false);
      killProcesses([dead]);
      await expect.poll(() => isAlive(dead.pid)).toBe(false);
      expect(await server.call('ssh_task_kill', { host, pid: dead.pid })).toMatchObject({
        result: 'already_exited',
      });
    });
  });

  test('history is filtered, ordered and cleared, and running commands stay', async () => {
    const marker = uniqueSeconds();
    const first = await run(`seq 5 # ${marker}`);
    const second = await started(`echo up; sleep ${marker}`);
    const list = async (more = {}) =>
      (await server.call('ssh_cmd_history', { pattern: marker, ...more })).result;
    expect(await list({ include_output: true })).toMatchObject([
      {
        id: first.id,
        host,
        command: `seq 5 # ${marker}`,
        exit_code: 0,
        pid: first.pid,
        output: ['3', '4', '5'],
      },
      { id: second.id, status: 'running', exit_code: null, end_time: null },
    ]);
    expect(await list({ reverse: true })).toMatchObject([{ id: second.id }, { id: first.id }]);
    expect(await list({ limit: 1 })).toMatchObject([{ id: second.id }]);
    expect((await server.call('ssh_cmd_clear_history')).cleared_entries).toBeGreaterThan(0);
    expect(await list()).toMatchObject([{ id: second.id }]);
    expect(await status(first.id)).toMatchObject({ status: 'not_found' });
    expect(await kill(first.id)).toMatchObject({ result: 'error', error_code: 'not_found' });
    await kill(second.id);
  });
});
