// Each way into longshell, behind the same few methods. They take the tools' arguments and give the tools' fields.

import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { searchLines } from '@longshell/core';
import { createClient } from '@longshell/http-api/client';
import { createLongshell } from '@longshell/runtime';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { connected } from './harness.ts';

const TOKEN = 'a-token-for-one-test-run-and-nothing-else';
const TOOLS = {
  run: 'ssh_cmd_run',
  status: 'ssh_cmd_check_status',
  output: 'ssh_cmd_output',
  input: 'ssh_cmd_input',
  kill: 'ssh_cmd_kill',
  history: 'ssh_cmd_history',
  launchTask: 'ssh_task_launch',
  taskStatus: 'ssh_task_status',
  killTask: 'ssh_task_kill',
  fleet: 'ssh_fleet_run',
  transfer: 'ssh_file_transfer',
};

/** By name, what opens an interface for a user. */
export const INTERFACES = {
  library,
  'MCP over stdio': async (user) => overMcp(await user.mcp()),
  'MCP over HTTP': async (user) => {
    const { url, stop } = await serve(user);
    const requestInit = { headers: { Authorization: `Bearer ${TOKEN}` } };
    const transport = new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit });
    const tools = overMcp(await connected(new Client({ name: 'test', version: '0' }), transport));
    return { ...tools, close: () => tools.close().then(stop) };
  },
  'MCP through the daemon': async (user) => overMcp(await user.mcp('--attach')),
  REST: async (user) => {
    const { url, stop } = await serve(user);
    const api = createClient({ url, token: TOKEN });
    return { ...methods((name, args) => api[name](args).catch((error) => error.problem.reply)), close: stop };
  },
  CLI: commandLine,
};

function methods(call) {
  return Object.fromEntries(Object.keys(TOOLS).map((name) => [name, (args) => call(name, args)]));
}

function overMcp({ call, client }) {
  return { ...methods((name, args) => call(TOOLS[name], args)), close: () => client.close() };
}

async function serve(user) {
  const server = user.start(['serve', '--port', '0'], { env: { LONGSHELL_TOKEN: TOKEN } });
  const [line] = await once(createInterface(server.stderr), 'line');
  return { url: JSON.parse(line).url, stop: () => server.kill() && once(server, 'exit') };
}

function commandLine(user) {
  const flags = (args) =>
    Object.entries(args).flatMap(([name, value]) => {
      const flag = { use_sudo: '--sudo', pty: '--tty' }[name] ?? `--${name.replaceAll('_', '-')}`;
      return [value].flat().flatMap((item) => (item === true ? [flag] : [flag, String(item)]));
    });
  const start = (name, { command, stdin, ...rest }) =>
    user.json(
      [name, ...flags(rest), ...(name === 'run' && stdin === undefined ? ['-n'] : []), '--', command],
      { input: stdin },
    );
  return {
    run: (args) => start('run', args),
    status: ({ handle_id: id, wait_seconds }) =>
      user
        .run(['wait', String(id), ...flags({ wait_timeout: wait_seconds })])
        .then(() => user.json(['status', String(id)])),
    output: ({ handle_id: id, ...rest }) => user.json(['logs', String(id), ...flags(rest)]),
    input: ({ handle_id: id, text, ...rest }) => user.json(['input', String(id), text, ...flags(rest)]),
    kill: ({ handle_id: id }) => user.json(['kill', String(id)]),
    history: (args) => user.json(['history', ...flags(args)]),
    launchTask: (args) => start('task launch', args),
    taskStatus: ({ pid, ...rest }) => user.json(['task status', String(pid), ...flags(rest)]),
    killTask: ({ pid, ...rest }) => user.json(['task kill', String(pid), ...flags(rest)]),
    fleet: ({ hosts, ...rest }) => start('run', { host: hosts, ...rest }),
    transfer: ({ host, direction, local_path: here, remote_path: there }) =>
      user.json([
        'cp',
        ...(direction === 'upload' ? [here, `${host}:${there}`] : [`${host}:${there}`, here]),
      ]),
    close() {},
  };
}

function library(user) {
  const shell = createLongshell({ config: user.configPath, env: user.env, cwd: user.home });
  const ms = (seconds) => seconds && seconds * 1000;
  const fieldsOf = ({ exitCode, stdout, stillRunning, error, command: _, ...rest }) => ({
    ...rest,
    exit_code: exitCode,
    output: stdout,
    still_running: stillRunning,
    error_code: error?.code,
  });
  const adopt = async ({ pid, host }) => (await shell.task(pid, { host })).adopt();
  const operations = {
    async run({ command, env = [], io_timeout, wait_timeout, runtime_timeout, wait_for, ...rest }) {
      const timeouts = {
        ioTimeoutMs: ms(io_timeout),
        waitTimeoutMs: ms(wait_timeout),
        runtimeTimeoutMs: ms(runtime_timeout),
      };
      const variables = Object.fromEntries(env.map((entry) => entry.split('=')));
      return fieldsOf(await shell.run(command, { ...rest, ...timeouts, env: variables, waitFor: wait_for }));
    },
    async status({ handle_id, wait_seconds }) {
      const command = shell.command(handle_id);
      await command.wait({ waitTimeoutMs: ms(wait_seconds) });
      return { status: command.status, exit_code: command.exitCode };
    },
    async output({ handle_id, pattern }) {
      const view = {
        matcher: shell.matcher,
        pattern,
        context: 0,
        maxMatches: 100,
        maxChars: 30_000,
        secrets: [],
      };
      const { lines, lineNumbers, totalLines } = await searchLines(shell.command(handle_id).stdout, view);
      return { result: lines, line_numbers: lineNumbers, total_lines: totalLines };
    },
    async input({ handle_id, text, wait_for }) {
      await shell.command(handle_id).type(Buffer.from(text));
      return shell.command(handle_id).wait({ waitFor: wait_for });
    },
    kill: async ({ handle_id }) => shell.command(handle_id).kill(),
    history: async ({ pattern }) => ({
      result: shell
        .history()
        .filter(({ label }) => label.includes(pattern))
        .map(({ host, label, status, exitCode }) => ({ host, command: label, status, exit_code: exitCode })),
    }),
    launchTask: ({ command, host }) => shell.launchTask(command, { host }),
    taskStatus: ({ pid, host }) => shell.task(pid, { host }),
    killTask: async (args) => (await adopt(args)).kill(),
    fleet: async ({ hosts, command }) => ({
      result: (await shell.runFleet(hosts, command)).groups.map(fieldsOf),
    }),
    async transfer({ host, direction, local_path: here, remote_path: there }) {
      const paths = direction === 'upload' ? [here, there] : [there, here];
      return { status: 'success', ...(await shell[direction](...paths, { host })) };
    },
  };
  return {
    ...methods((name, args) => operations[name](args).catch(({ code }) => ({ error_code: code }))),
    close: () => shell.close(),
  };
}
