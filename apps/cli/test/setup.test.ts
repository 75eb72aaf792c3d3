import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { canRun, hostTable } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { createUser, DIST, hasSshd, useUser } from './harness.ts';

const stranger = (sshd, name) => hostTable(name, { ...sshd, knownHosts: join(sshd.folder, name) });
const user = useUser((sshd) => stranger(sshd, 'scripted') + stranger(sshd, 'asked'));

describe.runIf(hasSshd)('hosts', () => {
  test('doctor names the first thing wrong, and trust mends it only for the right fingerprint', async () => {
    const sick = await user.run(['doctor', 'scripted']);
    expect(sick).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/\nfailed +host_key .*hosts trust scripted.*\nskipped +login\n/),
    });
    const [fingerprint] = /SHA256:[\w+/]+/.exec(sick.stdout);

    expect(await user.run(['hosts', 'trust', 'scripted'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--fingerprint'),
    });
    expect((await user.run(['hosts', 'trust', 'scripted', '--fingerprint', 'SHA256:other'])).code).toBe(1);
    expect(existsSync(join(user.sshd.folder, 'scripted'))).toBe(false);
    expect(await user.json(['hosts trust', 'scripted', '--fingerprint', fingerprint])).toMatchObject({
      result: [{ status: 'added' }],
    });
    expect((await user.run(['hosts', 'trust', 'scripted'])).stdout).toContain('already trusted');
    expect(await user.json(['doctor', 'scripted'])).toMatchObject({ ok: true });
  });

  test('trust asks a person, and --yes never replaces a key', async () => {
    using terminal = user.onTerminal('longshell hosts trust asked');
    await terminal.shows(/SHA256:[^]*\[y\/N\]/);
    terminal.type('y\r');
    expect(await terminal.exitCode()).toBe(0);
    expect((await user.run(['run', '-H', 'asked', '--', 'true'])).code).toBe(0);

    const { host, port, folder, keyfile } = user.sshd;
    const another = `[${host}]:${port} ${readFileSync(`${keyfile}.pub`, 'utf8')}`;
    writeFileSync(join(folder, 'asked'), another);
    expect((await user.run(['hosts', 'trust', 'asked', '--yes'])).code).toBe(1);
    expect(readFileSync(join(folder, 'asked'), 'utf8')).toBe(another);
  });

  test('list shows which are connected', async () => {
    expect((await user.run(['hosts', 'list'])).stdout).toMatch(/\nbox +ssh +config +idle/);
    await user.run(['run', '-H', 'box', '--', 'true']);
    expect((await user.json(['hosts list'])).result).toContainEqual(
      expect.objectContaining({ name: 'box', connected: true }),
    );
  });
});

test('hosts import adds to the config, and shows no secret', async () => {
  await using fresh = createUser();
  writeFileSync(
    join(fresh.home, '.mcp_ssh_hosts.toml'),
    '["me@db.invalid"]\nalias = "db"\npassword = "hidden-word"\n',
  );
  const { code, stdout } = await fresh.run(['hosts', 'import']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/\nadded +db +me@db.invalid/)]);
  const listed = await fresh.run(['hosts', 'list', '--json']);
  expect(JSON.parse(listed.stdout).result.map(({ name }) => name)).toEqual(['local', 'db']);
  expect(stdout + listed.stdout).not.toContain('hidden-word');
  expect((await fresh.run(['hosts', 'import', 'missing.toml'])).code).toBe(1);
});

test('every command has a help text with --config, and bad usage gives 2', async () => {
  const commands =
    'run,ps,history,logs,status,wait,input,kill,task launch,task status,task kill,cp,hosts list,hosts trust,hosts import,doctor,console,mcp,serve,daemon status,daemon stop';
  for (const command of commands.split(',')) {
    expect(await user.run([...command.split(' '), '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('--config'),
    });
  }
  for (const args of [
    [],
    ['run'],
    ['status', 'x'],
    ['task'],
    ['kill', '-s', 'NOPE', '1'],
    ['mcp', '--nope'],
    ['serve', '--port', 'x'],
  ]) {
    expect(await user.run(args)).toMatchObject({ code: 2, stdout: '' });
  }
  expect((await user.run(['histroy'])).stderr).toContain('Did you mean history?');
});

test('too old a Node gets one line', async () => {
  writeFileSync(
    join(user.home, 'old.cjs'),
    `Object.defineProperty(process.versions, 'node', { value: '20.0.0' });`,
  );
  expect(await user.run(['ps'], { env: { NODE_OPTIONS: '-r ./old.cjs' } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^longshell needs Node 24.*\n$/),
  });
});

test('a warm run loads none of the engine', async () => {
  writeFileSync(
    join(user.home, 'loaded.cjs'),
    `process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));`,
  );
  await user.run(['run', '--', 'true']);
  const { stderr } = await user.run(['run', '--', 'true'], { env: { NODE_OPTIONS: '-r ./loaded.cjs' } });
  const chunks = stderr.split('\n').filter((path) => path.startsWith(DIST));
  expect(chunks).not.toEqual([]);
  expect(chunks.reduce((bytes, path) => bytes + readFileSync(path).length, 0)).toBeLessThan(80_000);
});

describe.runIf(canRun('shell completion', { programs: ['zsh', 'fish'] }))('completion', () => {
  const shells = {
    bash: ['bash --norc', 'eval "$(longshell completion bash)"'],
    zsh: ['zsh -f', 'autoload compinit; compinit -u -D; eval "$(longshell completion zsh)"'],
    fish: ['fish --no-config', 'longshell completion fish | source'],
  };

  test.each(Object.keys(shells))('%s completes commands, flags, hosts and files', async (shell) => {
    await using fresh = createUser(
      '[hosts.alpha]\nvia = ["env", "WHO=A"]\n[hosts.bravo]\nvia = ["env", "WHO=B"]\ngroups = ["crew"]',
    );
    writeFileSync(join(fresh.home, 'unique-file'), '');
    const [program, setUp] = shells[shell];
    // Not every shell gets an answer to its questions from a terminal that nobody emulates.
    using terminal = fresh.onTerminal(program, { TERM: shell === 'fish' ? 'dumb' : 'vt100' });
    terminal.type(`${setUp}\r`);
    terminal.type("longshell ru\t--pref\t-H alpha,bra\t-- 'echo $WHO'\r");
    await terminal.shows(/alpha: A[^]*bravo: B|bravo: B[^]*alpha: A/);
    terminal.type('longshell run -H @cr\t-- true\r');
    await terminal.shows('── bravo');
    terminal.type('longshell cp uniq\talp\tcopied\r');
    await expect.poll(() => existsSync(join(fresh.home, 'copied'))).toBe(true);
  });
});
