import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { bytesOf, textOf } from '../../src/subject.ts';
import { until } from './subject.ts';

const CAT = '[Console]::OpenStandardInput().CopyTo([Console]::OpenStandardOutput())';
// wine's cmd.exe reads a batch file by the OEM code page, and Windows' by the console's.
const BATCH_WORD = process.platform === 'win32' ? 'é中' : 'a';
const print = (bytes) => `$out.Write([byte[]](${bytes}), 0, ${bytes.length})`;
const numbers = (count) => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join('');
const endAll = async (pids) => (await pids()).forEach((pid) => process.kill(pid, 'SIGKILL'));

const killsTree = (text, count) => async (it, expect) => {
  const { sleep, pids } = it.newSleep();
  const command = it.start(text.replaceAll('SLEEP', sleep));
  await expect.poll(pids).toHaveLength(count);
  expect(await command.kill({ waitMs: 0 })).toMatchObject({ result: 'killed', survivors: [] });
  expect([command.status, command.exitCode]).toEqual(['killed', null]);
  await expect.poll(pids).toEqual([]);
};

/** The contract's cases that mean nothing on Windows, by title. A terminal is refused, which has a case of its own. */
export const POSIX_ONLY = {
  'kills a command that ignores TERM': 'ending a job cannot be ignored',
  'kills a stopped process without force': 'no job control',
  'delivers the signal that was asked for, and keeps the last words': 'no signals',
  'lets a command handle a signal and choose its exit code': 'no signals',
  'names the survivors of a kill that failed, and can then force them': 'every kill is forced',
  'kills a pipeline': "wine's cmd.exe runs the stages one after another",
};

/** All others, under the same titles, in the words of cmd.exe and PowerShell. */
export const CONTRACT = {
  async 'gives both streams, the exit code and the real pid'(it, expect) {
    const { command, ...result } = await it.powershell.run(
      "$PID; [Console]::Error.WriteLine('warn'); exit 3",
    );
    expect(result).toMatchObject({
      status: 'command_failed',
      exitCode: 3,
      stdout: `${command.pid}\n`,
      stderr: 'warn\n',
    });
    expect(await it.run('<nul set /p=x& exit 0')).toMatchObject({
      status: 'success',
      stdout: 'x',
      stderr: '',
    });
  },

  async 'tells death by signal from an exit code'(it, expect) {
    for (const [text, exitCode] of [
      ['exit 42', 42],
      ['exit 137', 137],
      ['exit 1000', 1000],
      ['exit -1073741819', 0xc0000005],
      ['cmd /c exit 9', 9],
      ['echo a\nexit /b 6', 6],
    ]) {
      const result = await it.run(text);
      expect([result.exitCode, result.command.exitSignal]).toEqual([exitCode, null]);
    }
    expect((await it.run('no-such-program')).status).toBe('command_failed');
  },

  async 'returns while a child lives on, and that child can go on printing'(it, expect) {
    const [script, go, done] = [`${it.newPath()}.cmd`, it.newPath(), it.newPath()];
    const lines = ['@echo off', until(go), 'echo late', 'echo later 1>&2', `echo alive>${done}`, ''];
    it.write(script, lines.join('\n').replaceAll('\n', '\r\n'));
    const result = await it.run(`start /b cmd /c ${script}& echo ok`);
    expect(result).toMatchObject({ status: 'success', stdout: 'ok\n' });
    it.write(go);
    await expect.poll(() => it.read(done)).toBe('alive\r\n');
    expect(await it.run('echo mine')).toMatchObject({ stdout: 'mine\n', stderr: '' });
  },

  async 'runs 30 commands in a row that each leave a child'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const quiet = sleep.replace(' >nul', '');
    for (let i = 0; i < 30; i++)
      expect(await it.run(`start /b ${quiet}& echo ok`)).toMatchObject({
        error: undefined,
        exitCode: 0,
        stdout: expect.stringContaining('ok\n'),
      });
    await expect.poll(pids).toHaveLength(30);
    await endAll(pids);
  },

  async 'has an empty stdin, no terminal and working /dev/std* files'(it, expect) {
    expect(await it.powershell.run(`${CAT}; 'after'`)).toMatchObject({ stdout: 'after\n', stderr: '' });
  },

  async 'passes stdin, read or not'(it, expect) {
    expect((await it.powershell.run('$input | % { "<$_>" }', { stdin: 'é中\necho b' })).stdout).toBe(
      '<é中>\n<echo b>\n',
    );
    const ignored = await it.run('echo done', { stdin: '{"call":"Get-Facts"}\n'.repeat(200_000) });
    expect(ignored).toMatchObject({ status: 'success', stdout: 'done\n' });
    expect((await it.run('echo next')).stdout).toBe('next\n');
  },

  async 'turns pagers and editors off unless env says otherwise'(it, expect) {
    const show = 'echo %PAGER% %GIT_PAGER% %EDITOR% %GIT_TERMINAL_PROMPT%';
    expect((await it.run(show, { env: { Pager: 'less' } })).stdout).toBe('less cat false 0\n');
  },

  async 'runs text as written'(it, expect) {
    const texts = {
      'echo {"a":"é中"}': '{"a":"é中"}\n',
      'echo "a & b" ^& \'c\' $x `y` hi!': '"a & b" & \'c\' $x `y` hi!\n',
      '"cmd" /c "echo a  b"': 'a  b\n',
      'for %i in (1 2) do @echo %i': '1\n2\n',
      [`set a=${BATCH_WORD}\necho %a%\r\nrem note\nfor %%i in (b) do echo %%i\n`]: `${BATCH_WORD}\nb\n`,
    };
    for (const [text, stdout] of Object.entries(texts)) expect((await it.run(text)).stdout).toBe(stdout);
    const script = `$x = 'it''s'; @"\n$x {"a":"é中"} %PATH% <script>\n"@ # note\n${'# padding\n'.repeat(50_000)}`;
    expect(await it.powershell.run(script)).toMatchObject({
      stdout: 'it\'s {"a":"é中"} %PATH% <script>\n',
      stderr: '',
    });
  },

  async 'fails only the command that has a syntax error'(it, expect) {
    const result = await it.powershell.run('echo "open');
    expect(result).toMatchObject({ status: 'command_failed', stdout: '' });
    expect(result.stderr).not.toMatch(/CLIXML|^$/);
  },

  async 'gives each command a fresh shell'(it, expect) {
    const show = 'echo %CD% [%A%]';
    const { stdout } = await it.run(`${show}& cd \\& set A=1`);
    await it.run('rem', { cwd: 'C:\\', env: { A: '2' } });
    expect((await it.run(show)).stdout).toBe(stdout);
  },

  async 'keeps env values as text'(it, expect) {
    const value = `it's "$(echo x)" \`y\` & %PATH% ^ \\\n é`;
    expect((await it.powershell.run('$env:A', { env: { A: value } })).stdout).toBe(`${value}\n`);
  },

  async 'enters any cwd, and never mistakes an exit code for a missing one'(it, expect) {
    const parent = it.newPath();
    const cwd = `${parent}\\-a b'[c]&%OS%$é`;
    mkdirSync(it.locate(cwd), { recursive: true });
    expect(await it.run('cd& exit 77', { cwd })).toMatchObject({ exitCode: 77, stdout: `${cwd}\n` });
    expect((await it.run('cd', { cwd: '~' })).stdout).toBe((await it.run('echo %USERPROFILE%')).stdout);
    for (const cwd of [`${parent}\\missing`, '-', '~/missing', 'a|b']) {
      expect(await it.run(`echo>${parent}\\ran`, { cwd })).toMatchObject({
        status: 'cwd_not_found',
        exitCode: null,
      });
    }
    expect(it.read(`${parent}\\ran`)).toBeUndefined();
  },

  async 'hands a quiet command back with its prompt, and still sees its end'(it, expect) {
    const go = it.newPath();
    const command = it.start(`<nul set /p=Continue?\n${until(go)}\nexit 7`);
    expect(await command.wait({ waitFor: 'Continue\\?$' })).toMatchObject({ matched: 'Continue?' });
    expect(await command.attend({ ioTimeoutMs: 200 })).toEqual({ reason: 'io_timeout' });
    it.write(go);
    expect(await command.done).toMatchObject({ kind: 'exited', code: 7 });
  },

  async 'joins a character that was split, and keeps the last state of a redrawn line'(it, expect) {
    const script = `$out = [Console]::OpenStandardOutput(); ${print([97, 13, 226])}; sleep -m 200; ${print([130, 172])}`;
    expect((await it.powershell.run(script)).stdout).toBe('€');
  },

  async 'keeps the tail and the exit code of a long output, on both streams'(it, expect) {
    const { stdout, stderr, exitCode } = await it.powershell.run(
      '$all = (1..200000 -join "`n") + "`n"; [Console]::Write($all); [Console]::Error.Write($all); "END"; exit 1',
    );
    expect([stdout === `${numbers(200_000)}END\n`, stderr === numbers(200_000), exitCode]).toEqual([
      true,
      true,
      1,
    ]);
  },

  async 'carries any bytes both ways, whole'(it, expect) {
    const bytes = Buffer.concat([randomBytes(20_000_000), Buffer.from('\x1e')]);
    const command = it.powershell.start(CAT, { stdin: [bytes].values(), stream: true });
    expect([(await bytesOf(command)).equals(bytes), command.exitCode]).toEqual([true, 0]);
  },

  async 'answers other calls during a flood, in bounded memory'(it, expect) {
    const yes =
      '$out = [Console]::OpenStandardOutput(); $y = [byte[]](121, 10) * 30000 -as [byte[]]; while (1) { $out.Write($y, 0, 60000) }';
    const flood = it.powershell.start(yes);
    await expect.poll(() => flood.stdout.length).toBeGreaterThan(12_000_000);
    expect((await it.run('echo calm')).stdout).toBe('calm\n');
    expect((await flood.kill()).result).toBe('killed');
    expect(flood.stdout.retainedBytes).toBeLessThan(9_000_000);
  },

  'kills a child in another session': killsTree('start /min cmd /c "SLEEP"& SLEEP', 2),
  'kills an orphan': killsTree('cmd /c start /b SLEEP& SLEEP', 2),

  async 'interrupts with SIGINT'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const command = it.start(sleep);
    await expect.poll(pids).toHaveLength(1);
    await expect(command.signal(19)).rejects.toMatchObject({ code: 'unsupported' });
    await command.signal(2);
    expect(await command.done).toMatchObject({ kind: 'exited', code: 130 });
  },

  async 'ends the tree at runtime_timeout, and keeps the output'(it, expect) {
    const { sleep, pids } = it.newSleep();
    await it.run('rem leaves a worker ready');
    const result = await it.run(`echo x& start /b ${sleep}& ${sleep}`, { runtimeTimeoutMs: 4_000 });
    expect(result).toMatchObject({ status: 'runtime_timeout', stdout: 'x\n', exitCode: null });
    await result.command.done;
    await expect.poll(pids).toEqual([]);
  },

  // With one worker each, more than the ten channels of one connection.
  async 'runs 15 commands at once and kills only the one asked for'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const commands = [];
    while (commands.length < 15) {
      commands.push(it.start(sleep, { background: true }));
      // Fifteen PowerShells that start together would take a small machine minutes.
      await commands.at(-1).started();
    }
    const [first, ...others] = commands;
    await expect.poll(pids).toHaveLength(15);
    expect((await first.kill()).result).toBe('killed');
    await expect.poll(pids).toHaveLength(14);
    await Promise.all(others.map((command) => command.kill({ waitMs: 60_000 })));
    await expect.poll(pids).toEqual([]);
  },

  async 'leaves a finished command and its daemon alone'(it, expect) {
    const { sleep, pids } = it.newSleep();
    await using own = it.withNewEngine();
    const { command } = await own.run(`start /b ${sleep}`);
    expect([(await command.kill()).result, command.status]).toEqual(['not_running', 'completed']);
    await own.shell.close();
    await it.run('ping -n 3 127.0.0.1');
    expect(await pids()).toHaveLength(1);
    await endAll(pids);
  },

  async 'keeps output and exit code, in a log that holds nothing else'(it, expect) {
    const task = await it.launch('echo out& echo err>&2& exit 4');
    await task.wait();
    expect([task.exitCode, textOf(task.stdout), textOf(task.stderr)]).toEqual([4, 'out\r\n', 'err\r\n']);
    expect(it.read(task.logs.stdoutLog)).toBe('out\r\n');
  },

  async 'outlives its engine, and a new one lists, reads and kills it'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const first = it.withNewEngine();
    const { pid } = await first.launch(`echo up& start /b ${sleep}& ${sleep}`);
    await first.shell.close();
    await expect.poll(pids).toHaveLength(2);

    await using shell = it.withNewEngine().shell;
    const found = await shell.task(pid, { host: it.host });
    expect(found).toMatchObject({ running: true, exitCode: null, label: expect.stringContaining(sleep) });
    const task = found.adopt();
    expect(await task.wait({ waitFor: '^up$' })).toMatchObject({ reason: 'pattern_matched' });
    // The wait covers the start of another PowerShell, on a loaded machine.
    expect((await task.kill({ waitMs: 60_000 })).result).toBe('killed');
    await expect.poll(pids).toEqual([]);
    // Only a supervisor that outlived the link can have written the code.
    await expect
      .poll(() => shell.task(pid, { host: it.host }))
      .toMatchObject({ running: false, exitCode: 143 });
  },

  async 'appends to the logs that the caller named'(it, expect) {
    const log = it.newPath();
    it.write(log, 'before\r\n');
    const task = await it.launch('echo out& echo err>&2& '.repeat(20) + 'rem', {
      stdoutLog: log,
      stderrLog: log,
    });
    await task.wait();
    expect([task.logs.stderrLog, textOf(task.stdout), textOf(task.stderr)]).toEqual([
      log,
      'out\r\nerr\r\n'.repeat(20),
      '',
    ]);
    expect(it.read(log)).toBe(`before\r\n${'out\r\nerr\r\n'.repeat(20)}`);
  },

  async 'refuses a cwd or log that is not there'(it, expect) {
    await expect(it.launch('rem', { cwd: it.newPath() })).rejects.toMatchObject({ code: 'cwd_not_found' });
    await expect(it.launch('rem', { stderrLog: `${it.newPath()}\\log` })).rejects.toThrow('stderr log');
  },
};
