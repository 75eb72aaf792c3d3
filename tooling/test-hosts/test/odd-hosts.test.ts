import { describe, expect, test } from 'vitest';
import { canRun, ODD_HOSTS, oddHost, runToEnd, sshArgv, systemSsh } from '../src/index.ts';

const found = (...programs) => `for p in ${programs.join(' ')}; do command -v $p >/dev/null && echo $p; done`;
const canWrite =
  'for d in "$HOME" "$TMPDIR" /tmp /var/tmp; do (echo x >"$d/probe-$$" && rm "$d/probe-$$") 2>&1; done';

/** For each host, a command and what it prints only there. */
const PROOFS = {
  Dropbear: ['ps -o comm= -p $PPID; echo "$PWD $TMPDIR"', /^dropbear\n\S+\/home \S+\/tmp\n$/],
  'BusyBox only': [
    `${found('bash', 'perl', 'sh')}; for p in /bin/sh /bin/dd /usr/bin/tee; do basename $(readlink -f $p); done`,
    /^sh\n(busybox\n){3}$/,
  ],
  'dash login shell': ['echo $0', /^dash\n$/],
  'zsh login shell': ['echo $ZSH_VERSION', /^\d/],
  'fish login shell': ['echo $FISH_VERSION', /^\d/],
  'tcsh login shell': ['echo $tcsh', /^\d/],
  'noisy start-up files': ['printf x', /Welcome.*\nno newlinexwarning: quota\nnor here$/],
  'MaxSessions 1': ['echo one', /^one\n$/],
  'no setsid': [found('setsid', 'perl', 'dd'), /^perl\ndd\n$/],
  'no setsid or perl': [found('setsid', 'perl', 'dd'), /^dd\n$/],
  'read-only home and temp folders': [canWrite, /^(.*Read-only file system\n){4}$/],
  'full temp folder': [canWrite, /^.*No space left on device\n$/],
  'macOS stand-in': [
    `${found('setsid', 'timeout')}; ls /proc; /bin/sh -c 'echo $BASH; ps -o comm= -p $$; echo fd | cat /dev/fd/0'`,
    /^\/bin\/sh\nsh\nfd\n$/,
  ],
  'OpenBSD stand-in': [
    `${found('setsid')}; sh -c 'type printf'; tar --version`,
    /^printf is .*\/printf\nbsdtar/,
  ],
  nologin: ['echo ran', /^This account is currently not available.\n$/],
  ForceCommand: ['echo ran', /^This account is for backups only.\n$/],
};

const hosts = ODD_HOSTS.filter(({ name, needs }) => canRun(name, needs));

describe.runIf(hosts.length > 0)('odd hosts', () => {
  test.each(hosts)('$name is as odd as it claims, after a restart too', async ({ name, refusal, start }) => {
    await using host = await start();
    await host.restart();
    const [command, proof] = PROOFS[name];
    const { stdout, stderr } = await systemSsh(host, command);
    expect(stdout + stderr).toMatch(proof);
    expect((await systemSsh(host, 'tty', ['-tt'])).stdout).toContain(refusal ?? '/dev/pts/');
  });

  test('MaxSessions 1 refuses a second session on a connection', async () => {
    await using host = await oddHost('MaxSessions 1').start();
    const socket = ['-S', `${host.folder}/socket`];
    const second = [...sshArgv(host, [...socket, '-o', 'ProxyCommand=false']), 'true'].join(' ');
    const { stderr } = await runToEnd([...sshArgv(host, ['-M', ...socket]), second]);
    expect(stderr).toContain('Session open refused');
  });
});
