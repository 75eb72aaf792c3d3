import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { canRun, findProcesses, hostTable, startSshd } from '@longshell/test-hosts';
import { spawn as spawnOnTerminal } from '@lydell/node-pty';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, vi } from 'vitest';

export const DIST = join(import.meta.dirname, '../dist');
export const hasSshd = canRun('the CLI over SSH', { programs: ['sshd'] });
/** The hosts on which everything must work alike. */
export const HOSTS = hasSshd ? ['local', 'box'] : ['local'];

/** Someone with a home, a config and a runtime folder of their own, and so a daemon of their own. */
export function createUser(config = '') {
  // Not os.tmpdir(), which can be too long a path for a socket.
  const home = realpathSync(mkdtempSync('/tmp/longshell-cli-'));
  const configPath = join(home, 'config.toml');
  const runtimeFolder = join(home, 'run');
  const configure = (toml) => writeFileSync(configPath, `ssh_config = "none"\n${toml}`, { mode: 0o600 });
  configure(config);
  writeFileSync(join(home, 'longshell'), `#!/bin/sh\nexec "${process.execPath}" "${DIST}/main.mjs" "$@"\n`, {
    mode: 0o755,
  });
  const env = {
    PATH: `${home}:${process.env.PATH}`,
    HOME: home,
    TMPDIR: home,
    TERM: 'xterm-256color',
    LONGSHELL_CONFIG: configPath,
    LONGSHELL_RUNTIME_DIR: runtimeFolder,
  };

  /** In a session of its own, so that no question reaches the terminal that runs the tests. */
  const spawnAs = (program, args, options = {}) =>
    spawn(program, args, { cwd: home, detached: true, ...options, env: { ...env, ...options.env } });
  const start = (args, { dist = DIST, ...options } = {}) =>
    spawnAs(process.execPath, [join(dist, 'main.mjs'), ...args], options);
  const run = (args, { input, ...options } = {}) => {
    const child = start(args, options);
    child.stdin.on('error', () => {}).end(input);
    return finish(child);
  };

  return {
    home,
    env,
    configPath,
    runtimeFolder,
    configure,
    start,
    run,
    json: async ([name, ...rest], options) =>
      JSON.parse((await run([...name.split(' '), '--json', ...rest], options)).stdout),
    /** Runs a script in which `longshell` is a command. */
    sh: (script, shell = 'bash') =>
      finish(spawnAs(shell, ['-c', script], { stdio: ['ignore', 'pipe', 'pipe'] })),
    async detach(...args) {
      const { code, stdout, stderr } = await run(['run', '-d', ...args]);
      expect({ code, stdout, stderr }).toEqual({
        code: 0,
        stdout: expect.stringMatching(/^\d+\n$/),
        stderr: '',
      });
      return stdout.trim();
    },
    daemons: () => findProcesses(`daemon foreground --config ${configPath}`),
    onTerminal: (script, more = {}) => onTerminal(script, { cwd: home, env: { ...env, ...more } }),
    async mcp(...args) {
      const client = new Client({ name: 'test', version: '0' });
      const command = [join(DIST, 'main.mjs'), 'mcp', ...args];
      return connected(
        client,
        new StdioClientTransport({ command: process.execPath, args: command, env, cwd: home }),
      );
    },
    async [Symbol.asyncDispose]() {
      await run(['daemon', 'stop']);
      await vi.waitUntil(() => findProcesses(configPath).length === 0, 20_000);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** One sshd, known as `box`, and one user for a whole file. */
export function useUser(moreConfig = () => '') {
  const shared = {};
  beforeAll(async () => {
    const sshd = hasSshd ? await startSshd() : undefined;
    Object.assign(shared, { sshd }, createUser(sshd ? hostTable('box', sshd) + moreConfig(sshd) : ''));
  });
  afterAll(async () => {
    await shared[Symbol.asyncDispose]?.();
    await shared.sshd?.stop();
  });
  return shared;
}

/** All that a child prints from now on, and how it ends. */
export async function finish(child) {
  const [bytes, stderr, [code]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout: bytes.toString(), stderr, bytes };
}

/** Waits for a child's first output, and leaves it to be read. */
export const firstOutput = (child) => once(child.stdout, 'readable');

/** The `sleep` processes with this argument, and not the clients whose argv holds it too. */
export const sleepers = (seconds) =>
  findProcesses(seconds).filter(({ commandLine }) => commandLine.startsWith('sleep '));

/** An MCP client whose `call` gives a tool's reply. */
export async function connected(client, transport) {
  await client.connect(transport);
  return {
    client,
    call: async (name, input = {}) => (await client.callTool({ name, arguments: input })).structuredContent,
    [Symbol.asyncDispose]: () => client.close(),
  };
}

function onTerminal(script, options) {
  const terminal = spawnOnTerminal('bash', ['-c', `${script}\necho "[exit $?]"; read -r`], {
    cols: 100,
    rows: 30,
    ...options,
  });
  let screen = '';
  terminal.onData((data) => (screen += data));
  const shows = (pattern) => expect.poll(() => screen).toMatch(pattern);
  return {
    screen: () => screen,
    shows,
    type: (keys) => terminal.write(keys),
    resize: (columns, rows) => terminal.resize(columns, rows),
    exited: new Promise((resolve) => terminal.onExit(resolve)),
    async exitCode() {
      await shows(/\[exit \d+\]/);
      return Number(/\[exit (\d+)\]/.exec(screen)[1]);
    },
    [Symbol.dispose]: () => terminal.kill(),
  };
}
