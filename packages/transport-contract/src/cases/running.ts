import type { Cases } from '../subject.ts';

export const RUNNING: Cases = {
  async 'gives both streams, the exit code and the real pid'(it, expect) {
    const { command, ...result } = await it.run('echo $$; echo warn >&2; exit 3');
    expect(result).toMatchObject({
      status: 'command_failed',
      exitCode: 3,
      stdout: `${command?.pid}\n`,
      stderr: 'warn\n',
    });
    expect(await it.run('printf x')).toMatchObject({ status: 'success', stdout: 'x', stderr: '' });
  },

  async 'tells death by signal from an exit code'(it, expect) {
    const ending = async (text: string) => {
      const { exitCode, command, stderr } = await it.run(text);
      return [exitCode, command?.exitSignal, stderr];
    };
    expect(await ending('kill -9 $$')).toEqual([137, 'SIGKILL', '']);
    expect(await ending('exit 137')).toEqual([137, null, '']);
    expect(await ending('exit 255')).toEqual([255, null, '']);
    expect(await ending('no-such-program 2>/dev/null')).toEqual([127, null, '']);
  },

  async 'returns while a child lives on, and that child can go on printing'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const result = await it.run(`{ sleep 2; echo late; sleep 1; echo later >&2; exec ${sleep}; } & echo ok`);
    expect(result).toMatchObject({ status: 'success', stdout: 'ok\n' });
    expect(await it.run('sleep 3; echo mine')).toMatchObject({ stdout: 'mine\n', stderr: '' });
    await expect.poll(pids).toHaveLength(1);
    await it.outside(`kill ${(await pids()).join(' ')}`);
  },

  async 'runs 30 commands in a row that each leave a child'(it, expect) {
    const { sleep, pids } = it.newSleep();
    for (let i = 0; i < 30; i++) expect((await it.run(`${sleep} & echo ok`)).stdout).toBe('ok\n');
    await expect.poll(pids).toHaveLength(30);
    await it.outside(`kill ${(await pids()).join(' ')}`);
  },

  async 'has an empty stdin, no terminal and working /dev/std* files'(it, expect) {
    const result = await it.run(
      'cat; cat /dev/stdin; echo hi >/dev/stderr; (read x </dev/tty) 2>/dev/null || echo after',
    );
    expect(result).toMatchObject({ stdout: 'after\n', stderr: 'hi\n' });
  },

  async 'passes stdin, read or not'(it, expect) {
    expect((await it.run('cat /dev/stdin', { stdin: 'a\necho b' })).stdout).toBe('a\necho b');
    const ignored = await it.run('echo done', { stdin: 'echo never\n'.repeat(500_000) });
    expect(ignored).toMatchObject({ status: 'success', stdout: 'done\n' });
  },

  async 'turns pagers and editors off unless env says otherwise'(it, expect) {
    const show = 'echo "$PAGER $GIT_PAGER $EDITOR $GIT_TERMINAL_PROMPT"';
    expect((await it.run(show, { env: { PAGER: 'less' } })).stdout).toBe('less cat false 0\n');
  },

  async 'runs text as written'(it, expect) {
    const texts = {
      "cat <<'E'\n$a `b` \\ 'c'\nE": "$a `b` \\ 'c'\n",
      'echo a # note\necho b': 'a\nb\n',
      'a=1; echo "$a" \'hi!\'': '1 hi!\n',
      'echo $# "$1" é中\t\\\n x': '0  é中 x\n',
      [`: ${"'a' \\\n".repeat(50_000)}; echo long`]: 'long\n',
      [`cat <<'E'\n${'é中 $a \\ } #\n'.repeat(500)}E`]: 'é中 $a \\ } #\n'.repeat(500),
    };
    for (const [text, stdout] of Object.entries(texts)) expect((await it.run(text)).stdout).toBe(stdout);
  },

  async 'fails only the command that has a syntax error'(it, expect) {
    expect(await it.run('echo "open')).toMatchObject({ status: 'command_failed', stdout: '' });
    expect((await it.run('echo fine')).stdout).toBe('fine\n');
  },

  async 'gives each command a fresh shell'(it, expect) {
    const show = 'echo "$PWD $(umask) ${A-unset}"';
    const { stdout } = await it.run(`${show}; cd /; umask 777; export A=1`);
    expect((await it.run(show)).stdout).toBe(stdout);
  },

  async 'keeps env values as text'(it, expect) {
    const value = `it's "$(echo x)" \`y\` \\\n$1 é`;
    expect((await it.run('printf %s "$A"', { env: { A: value } })).stdout).toBe(value);
  },

  async 'enters any cwd, and never mistakes an exit code for a missing one'(it, expect) {
    const parent = it.newPath();
    await it.outside(`mkdir -p "${parent}/-a b'c\\"$"`);
    const odd = await it.run('pwd; exit 77', { cwd: `${parent}/-a b'c"$` });
    expect(odd).toMatchObject({ status: 'command_failed', exitCode: 77, stdout: `${parent}/-a b'c"$\n` });
    expect((await it.run('[ . -ef "$HOME" ]', { cwd: '~' })).status).toBe('success');
    for (const cwd of [`${parent}/missing`, '-', '~/missing']) {
      expect(await it.run(`touch ${parent}/ran`, { cwd })).toMatchObject({
        status: 'cwd_not_found',
        exitCode: null,
      });
    }
    expect(await it.outside(`ls ${parent}`)).not.toContain('ran');
  },

  async 'hands a quiet command back with its prompt, and still sees its end'(it, expect) {
    const go = it.newPath();
    const command = it.start(`printf 'Continue? '; until [ -e ${go} ]; do sleep 0.1; done; exit 7`);
    expect(await command.wait({ waitFor: 'Continue\\? $' })).toMatchObject({ matched: 'Continue? ' });
    expect(await command.attend({ ioTimeoutMs: 200 })).toEqual({ reason: 'io_timeout' });
    await it.outside(`touch ${go}`);
    expect(await command.done).toMatchObject({ kind: 'exited', code: 7 });
  },
};
