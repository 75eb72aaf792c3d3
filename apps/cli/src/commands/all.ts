import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addCompletion } from '../completion/completion.ts';
import { write } from '../show/output.ts';
import { addConsole } from './console.ts';
import { addCopy } from './copy.ts';
import { addDaemon } from './daemon.ts';
import { examples } from './flags.ts';
import { addHandleCommands } from './handles.ts';
import { addHistory } from './history.ts';
import { addHosts } from './hosts.ts';
import { addLogs } from './logs.ts';
import { addRun } from './run.ts';
import { addTasks } from './tasks.ts';

const OVERVIEW = examples`
  longshell run -H prod -- uptime            run on a host; without -H, on this machine
  longshell run -H @web -- 'df -h /'         on a group, with equal answers merged
  id=$(longshell run -d -- make)             detach, and then: ps, logs -f $id, wait $id, kill $id
  longshell cp -f site prod:/var/www/site    copy a file or a folder
  longshell doctor prod                      find out why a host doesn't work`;

/** Every command, in the order of the help text. */
export function allCommands(): Command {
  const program = new Command('longshell')
    .description('Runs shell commands, here and over SSH, and never loses one.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void write('stdout', text),
      writeErr: (text) => void write('stderr', text),
    })
    .showHelpAfterError('Add --help for the usage.')
    .addHelpText('after', OVERVIEW);
  addRun(program);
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
  return program;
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
