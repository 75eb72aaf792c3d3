import type { Cases } from '../subject.ts';

export const SUDO: Cases = {
  async 'runs the whole command as root, with no chatter from sudo'(it, expect) {
    expect(await it.run('id -u; id -u')).toMatchObject({ status: 'success', stdout: '0\n0\n', stderr: '' });
    expect((await it.run('id -u', { pty: true })).stdout).toBe('0\n');
  },

  async "never gives the password to the command's stdin"(it, expect) {
    expect((await it.run('wc -c')).stdout.trim()).toBe('0');
    expect((await it.run('wc -c', { stdin: 'four' })).stdout.trim()).toBe('4');
  },

  async 'enters cwd as root'(it, expect) {
    const cwd = it.newPath();
    await it.run(`mkdir -m 700 ${cwd}`);
    expect((await it.run('pwd', { cwd })).stdout).toBe(`${cwd}\n`);
    expect((await it.run('pwd', { cwd, sudo: false })).status).toBe('cwd_not_found');
  },
};
