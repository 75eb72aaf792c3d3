import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import type { SshLogin } from '@longshell/test-hosts';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { type Stage, writeConfig } from './stage.ts';

const APPS = join(import.meta.dirname, '../../../apps');
export const MCP_BIN = join(APPS, 'mcp-server/dist/bin.mjs');
export const CLI_BIN = join(APPS, 'cli/dist/main.mjs');

const PEERS = ['ssh-mcp@2.11.0', 'mcp-ssh-manager@3.8.5'];

/** A running MCP server behind the SDK's client. */
export interface Server extends AsyncDisposable {
  readonly pid: number;
  /** From the spawn to the answer to `tools/list`. */
  readonly startMs: number;
  /** Resolves to the reply's text. */
  call(tool: string, input: Record<string, unknown>): Promise<string>;
  run(command: string, sudo?: boolean): Promise<string>;
}

export type StartServer = (stage: Stage, login: SshLogin, sudoPassword?: string) => Promise<Server>;

/** longshell, with default settings but for `more`. `hosts` holds one named `box`. */
export async function longshell(
  stage: Stage,
  hosts: Record<string, SshLogin>,
  more?: object,
): Promise<Server> {
  const home = await stage.newHome();
  const args = [MCP_BIN, '--config', await writeConfig(home, hosts, more)];
  return connect(home, args, {}, (command, sudo) => [
    'ssh_cmd_run',
    { host: 'box', command, use_sudo: sudo },
  ]);
}

export const SERVERS = {
  longshell: (stage, login, password) =>
    longshell(stage, { box: login }, password ? { sudo_password: password } : {}),

  async 'ssh-mcp'(stage, { host, port, user, keyfile }, password = '') {
    const flags = Object.entries({ host, port, user, key: keyfile, group: 'dev' }).map(
      ([name, value]) => `--${name}=${value}`,
    );
    const args = [await peer('ssh-mcp/build/index.js'), ...flags, '--disableApproval'];
    return connect(await stage.newHome(), args, { SSH_MCP_SUDO_PASSWORD: password }, (command, sudo) => [
      sudo ? 'privileged-command' : 'run-command',
      { command },
    ]);
  },

  async 'mcp-ssh-manager'(stage, { host, port, user, keyfile }, password = '') {
    const settings = {
      HOST: host,
      PORT: String(port),
      USER: user,
      KEYPATH: keyfile,
      SUDO_PASSWORD: password,
    };
    const env = Object.fromEntries(
      Object.entries(settings).map(([name, value]) => [`SSH_SERVER_BOX_${name}`, value]),
    );
    return connect(
      await stage.newHome(),
      [await peer('mcp-ssh-manager/src/index.js')],
      env,
      (command, sudo) => [sudo ? 'ssh_execute_sudo' : 'ssh_execute', { server: 'box', command }],
    );
  },
} satisfies Record<string, StartServer>;

/** Something for each of the servers, by name. */
export async function forEachServer<T>(
  make: (start: StartServer) => T | Promise<T>,
): Promise<Record<string, T>> {
  const made = await Array.fromAsync(
    Object.entries(SERVERS),
    async ([name, start]) => [name, await make(start)] as const,
  );
  return Object.fromEntries(made);
}

/** The peers are installed on demand, outside the workspace. */
async function peer(file: string): Promise<string> {
  const folder = join(tmpdir(), `bench-peers-${userInfo().username}-${PEERS.join('-')}`);
  if (!existsSync(join(folder, 'node_modules', file))) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await execa('npm', ['install', '--ignore-scripts', '--prefix', folder, ...PEERS]);
  }
  return join(folder, 'node_modules', file);
}

async function connect(
  home: string,
  args: string[],
  env: Record<string, string>,
  callFor: (command: string, sudo?: boolean) => [string, Record<string, unknown>],
): Promise<Server> {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env: { HOME: home, TMPDIR: home, ...env },
    cwd: home,
    stderr: 'ignore',
  });
  const client = new Client({ name: 'bench', version: '0' });
  const spawnedAtMs = performance.now();
  await client.connect(transport);
  await client.listTools();
  const startMs = performance.now() - spawnedAtMs;
  const call = async (name: string, input: Record<string, unknown>) => {
    const { content } = await client.callTool({ name, arguments: input }, undefined, { timeout: 600_000 });
    return (content as { text: string }[]).map(({ text }) => text).join('');
  };
  const run = (command: string, sudo?: boolean) => call(...callFor(command, sudo));
  return { pid: transport.pid ?? 0, startMs, call, run, [Symbol.asyncDispose]: () => client.close() };
}
