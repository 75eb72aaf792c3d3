import type { Command } from 'commander';
import { addCompletion } from '../completion/completion.ts';
import { addConsole } from './console.ts';
import { addCopy } from './copy.ts';
import { addDaemon } from './daemon.ts';
import { addHandleCommands } from './handles.ts';
import { addHistory } from './history.ts';
import { addHosts } from './hosts.ts';
import { addLogs } from './logs.ts';
import { addTasks } from './tasks.ts';

/** Adds every command but `run`, in the order of the help text. */
export function addOtherCommands(program: Command): void {
  addHistory(program);
  addLogs(program);
  addHandleCommands(program);
  addTasks(program);
  addCopy(program);
  addHosts(program);
  addConsole(program);
  addServer(program, 'mcp', 'serve the tools to an MCP client on stdin and stdout', ['--attach']);
  addServer(program, 'serve', 'serve the HTTP API, MCP over HTTP and the console', [
    '--port <port>',
    '--bind <address>',
  ]);
  addDaemon(program);
  addCompletion(program);
}

/** The servers parse their own flags and never get here. This entry is for the help text and for completion. */
function addServer(program: Command, name: string, description: string, ownFlags: string[]): void {
  const server = program
    .command(name)
    .description(description)
    .addHelpText('after', `\nIn full: longshell ${name} --help`);
  for (const flag of [
    ...ownFlags,
    '--host <name>',
    '--tools <groups>',
    '--max-wait <seconds>',
    '--config <file>',
  ])
    server.option(flag);
}
