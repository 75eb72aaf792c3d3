import { type Cases, textOf } from '../subject.ts';

export const TERMINAL: Cases = {
  async 'gives a terminal of the size asked for, with both streams on it'(it, expect) {
    const result = await it.run(`stty size; echo err >&2; : ${'x'.repeat(20_000)}; exit 5`, {
      pty: { columns: 91, rows: 33 },
    });
    expect(result).toMatchObject({ stdout: '33 91\nerr\n', stderr: '', exitCode: 5 });
  },

  async 'keeps the tail of a long output on a terminal'(it, expect) {
    expect((await it.run('seq 50000', { pty: true })).stdout).toMatch(/^1\n[\d\n]+\n50000\n$/);
  },

  async 'notices a prompt and takes the answer'(it, expect) {
    const { command, ...result } = await it.run('printf "Sure? "; read a </dev/tty; echo "got $a"', {
      pty: true,
    });
    expect(result).toMatchObject({ status: 'input_needed', prompt: 'Sure? ' });
    await command?.type(Buffer.from('yes\n'));
    await command?.done;
    expect(command && textOf(command.stdout)).toBe('Sure? yes\r\ngot yes\r\n');
  },

  async 'passes Ctrl-C on'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const command = it.start(sleep, { pty: true });
    await expect.poll(pids).toHaveLength(1);
    await command.type(Buffer.from('\x03'));
    expect([await command.done, await pids()]).toEqual([{ kind: 'exited', code: 130, signal: 'SIGINT' }, []]);
  },

  async 'keeps state in an interactive shell, and kills its jobs with it'(it, expect) {
    const { sleep, pids } = it.newSleep();
    const command = it.start('sh -i', { pty: true });
    await command.type(Buffer.from(`cd /; a=4\n${sleep} &\necho "$PWD$a$a"\n`));
    expect(await command.wait({ waitFor: '/44' })).toMatchObject({ reason: 'pattern_matched' });
    await expect.poll(pids).toHaveLength(1);
    expect([(await command.kill({ waitMs: 200 })).result, await pids()]).toEqual(['killed', []]);
  },
};
