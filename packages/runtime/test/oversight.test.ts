import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { isAlive } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { createLongshell } from '../src/index.ts';
import { personWho } from './people.ts';
import { scratch } from './scratch.ts';

const hosts = { local: { approve: 'always' } } as const;
const entriesOf = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('approval', () => {
  test.each([
    ['nobody is there', undefined, /nobody could be asked.*approve = "never"/],
    ['nobody can be asked', personWho({}), /nobody could be asked/],
    ['the answer is no', personWho({ confirms: false }), /did not approve/],
  ])('when %s, neither a run nor a task starts', async (_, person, message) => {
    const { path } = scratch();
    await using shell = createLongshell({ hosts, person });
    const result = await shell.run(`touch ${path('ran')}`);
    expect([result.status, result.error.message]).toEqual(['denied', expect.stringMatching(message)]);
    await expect(shell.launchTask(`touch ${path('ran')}`)).rejects.toMatchObject({ code: 'denied' });
    expect(existsSync(path('ran'))).toBe(false);
  });

  test('shows all that decides what will run, with nothing able to hide', async () => {
    const person = personWho({ confirms: true });
    await using shell = createLongshell({ hosts, person });
    const long = `: ${'x'.repeat(20_000)}; : end`;
    const result = await shell.run(`${long}\n: '\x1b[2K\r\u202e'; sh`, {
      cwd: '/',
      env: { ENV: '/rc' },
      stdin: 'echo hi',
    });
    expect(result.stdout).toBe('hi\n');
    const [{ topic, host, text }] = person.asked;
    expect([topic, host]).toEqual(['approval', 'local']);
    for (const part of [
      long,
      "\n    | : '\\u{1b}[2K\\u{d}\\u{202e}'; sh",
      'cwd: /',
      'env: ENV=/rc',
      'stdin: echo hi',
    ])
      expect(text).toContain(part);
  });

  test('that comes after the runtime limit starts nothing', async () => {
    const { path } = scratch();
    const answer = Promise.withResolvers<boolean>();
    await using shell = createLongshell({
      hosts,
      person: { ...personWho({}), confirm: () => answer.promise },
    });
    expect((await shell.run(`touch ${path('ran')}`, { runtimeTimeoutMs: 50 })).status).toBe(
      'runtime_timeout',
    );
    answer.resolve(true);
    await shell.run('true');
    expect(existsSync(path('ran'))).toBe(false);
  });

  test('of input is asked of whoever types, and a kill needs none', async () => {
    const [yes, no] = [personWho({ confirms: true }), personWho({ confirms: false })];
    await using shell = createLongshell({ hosts, person: yes });
    const other = shell.scope({ person: no, shareHandles: true });
    const { command } = await shell.run('echo ready; read -r line; echo "got $line"; sleep 60', {
      pty: true,
      waitFor: 'ready',
    });
    await expect(other.type(command, 'refused\n')).rejects.toMatchObject({ code: 'denied' });
    await command.type(Buffer.from('allowed\n'));
    expect(await command.wait({ waitFor: 'got \\w+' })).toMatchObject({ matched: 'got allowed' });
    expect((await other.kill(command)).result).toBe('killed');
    expect([yes.asked.length, no.asked.length]).toEqual([2, 1]);
  });
});

describe('the audit log', () => {
  test('has an action before it starts and its outcome after, in a private file', async () => {
    const { read, write } = scratch();
    const auditLog = write('audit.jsonl', '', 0o644);
    await using shell = createLongshell({ auditLog });
    const text = `cat ${auditLog}\nexit 3`;
    const { id, stdout, command } = await shell.run(text, { cwd: '/' });
    const [start, end] = entriesOf(read('audit.jsonl'));
    expect(entriesOf(stdout)).toEqual([start]);
    const common = {
      v: 1,
      id: start.id,
      action: 'run',
      host: 'local',
      handle: id,
      time: expect.stringMatching(/^\d{4}-.*Z$/),
    };
    expect(start).toEqual({ ...common, event: 'start', command: text, cwd: '/' });
    expect(end).toEqual({
      ...common,
      event: 'end',
      status: 'command_failed',
      exit_code: 3,
      pid: command.pid,
    });
    expect(statSync(auditLog).mode & 0o777).toBe(0o600);
  });

  test('has tasks, input, kills, refusals and what a shutdown ended', async () => {
    const { read, path, folder } = scratch();
    const env = { ...process.env, TMPDIR: folder };
    const shell = createLongshell({
      auditLog: path('new/audit.jsonl'),
      env,
      hosts: { guarded: { via: ['env'], approve: 'always' } },
    });
    await (await shell.launchTask('sleep 60')).kill();
    await shell.run('true', { host: 'guarded' });
    await shell.type(shell.start('sleep 60', { pty: true }), 'x');
    await shell.close();
    expect(
      entriesOf(read('new/audit.jsonl')).map(({ action, event, status }) => `${action} ${status ?? event}`),
    ).toEqual([
      'task start',
      'task launched',
      'kill start',
      'kill killed',
      'run denied',
      'run start',
      'input start',
      'input success',
      'kill start',
      'kill killed',
      'run killed',
    ]);
  });

  test('that cannot be written keeps a command from running, but not from being killed', async () => {
    const { path } = scratch();
    await using shell = createLongshell({ auditLog: path('audit') });
    const { command } = await shell.run('echo up; sleep 60', { waitFor: 'up' });
    rmSync(path('audit'));
    mkdirSync(path('audit'));
    expect(await shell.run(`touch ${path('ran')}`)).toMatchObject({
      status: 'error',
      error: { message: expect.stringContaining('audit log') },
    });
    expect(existsSync(path('ran'))).toBe(false);
    await command.kill();
    expect(isAlive(command.pid)).toBe(false);
  });
});
