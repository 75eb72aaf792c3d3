import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { createClient } from '@longshell/http-api/client';
import { createLongshell } from '@longshell/runtime';
import type { SshLogin } from '@longshell/test-hosts';
import { createTools } from '@longshell/tools';
import { execa } from 'execa';
import { CLI_BIN, longshell } from './mcp-servers.ts';
import { type Stage, writeConfig } from './stage.ts';

type Input = Record<string, string | number | boolean>;

/** Each operation as a tool, as a method of the HTTP client, and as arguments of the CLI. */
const OPERATIONS = {
  run: [
    'ssh_cmd_run',
    ({ command, pty, wait_for }: Input) => [
      'run',
      '--json',
      '-n',
      '-H',
      'box',
      ...(pty ? ['-t'] : []),
      ...(wait_for ? ['--wait-for', wait_for] : []),
      '--',
      command,
    ],
  ],
  output: [
    'ssh_cmd_output',
    ({ handle_id, pattern, from_line }: Input) => [
      'logs',
      '--json',
      ...(pattern ? ['--pattern', pattern] : ['--from-line', from_line]),
      handle_id,
    ],
  ],
  input: [
    'ssh_cmd_input',
    ({ handle_id, text, wait_for }: Input) => [
      'input',
      '--json',
      '-n',
      '--wait-for',
      wait_for,
      handle_id,
      text,
    ],
  ],
  kill: ['ssh_cmd_kill', ({ handle_id }: Input) => ['kill', '--json', handle_id]],
  history: ['ssh_cmd_history', ({ pattern }: Input) => ['history', '--json', '--pattern', pattern]],
  launchTask: [
    'ssh_task_launch',
    ({ command }: Input) => ['task', 'launch', '--json', '-H', 'box', '--', command],
  ],
  tasks: ['ssh_task_status', () => ['task', 'status', '--json', '-H', 'box']],
} as const;

/** One way into longshell, with an engine of its own. It resolves to the reply's JSON. */
export type Interface = (operation: keyof typeof OPERATIONS, input: Input) => Promise<string>;

export async function startInterfaces(stage: Stage, cleanUp: AsyncDisposableStack) {
  const config = await writeConfig(await stage.newHome(), { box: stage.near });
  const tools = createTools(cleanUp.use(createLongshell({ config, sshConfig: 'none' })));
  const mcp = cleanUp.use(await longshell(stage, { box: stage.near }));
  const api = await startApi(stage, cleanUp);
  const { argv, env } = await startCli(stage, stage.near, cleanUp);
  const interfaces: Record<string, Interface> = {
    Library: async (operation, input) =>
      (await tools.find(({ name }) => name === OPERATIONS[operation][0])?.handler(input))?.text ?? '',
    MCP: (operation, input) => mcp.call(OPERATIONS[operation][0], input),
    HTTP: async (operation, input) => JSON.stringify(await api[operation](input as never)),
    CLI: async (operation, input) =>
      (
        await execa(argv[0], [argv[1], ...OPERATIONS[operation][1](input).map(String)], {
          env,
          extendEnv: false,
          stdin: 'ignore',
        })
      ).stdout,
  };
  return { interfaces, api };
}

/** How to call the CLI, with a daemon of its own and a host named `box`. */
export async function startCli(stage: Stage, login: SshLogin, cleanUp: AsyncDisposableStack) {
  const env = await environmentFor(stage, login);
  cleanUp.defer(async () => {
    await execa(process.execPath, [CLI_BIN, 'daemon', 'stop'], { env, extendEnv: false, reject: false });
  });
  return { argv: [process.execPath, CLI_BIN] as const, env };
}

async function startApi(stage: Stage, cleanUp: AsyncDisposableStack) {
  const token = crypto.randomUUID();
  const env = { ...(await environmentFor(stage, stage.near)), LONGSHELL_TOKEN: token };
  const server = spawn(process.execPath, [CLI_BIN, 'serve', '--port', '0'], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  cleanUp.defer(async () => {
    server.kill();
    await once(server, 'exit');
  });
  const [listening] = await once(createInterface(server.stderr), 'line');
  return createClient({ url: JSON.parse(listening).url, token });
}

async function environmentFor(stage: Stage, login: SshLogin) {
  const home = await stage.newHome();
  const config = await writeConfig(home, { box: login });
  return {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LONGSHELL_RUNTIME_DIR: `${home}/run`,
    LONGSHELL_CONFIG: config,
  };
}
