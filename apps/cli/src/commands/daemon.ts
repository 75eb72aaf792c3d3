import type { Command } from 'commander';
import prettyBytes from 'pretty-bytes';
import { DaemonClient } from '../client/daemon-client.ts';
import { EXIT } from '../exit-codes.ts';
import { ago } from '../show/commands.ts';
import { print, printJson } from '../show/print.ts';
import { printTable } from '../show/table.ts';
import { BUILD } from '../wire/address.ts';
import { type CommonFlags, examples, withCommonFlags } from './flags.ts';

const NONE_RUNS = 'No daemon is running. The next command that needs one starts it.';

/** Adds `daemon status`, `daemon stop` and `daemon foreground`. */
export function addDaemon(program: Command): void {
  const daemon = program
    .command('daemon')
    .description('the process that keeps connections and handles between calls; it starts by itself')
    .addHelpText(
      'after',
      examples`
  longshell daemon status
  longshell daemon stop`,
    );
  withCommonFlags(daemon.command('status').description('show it, or fail if none is running')).action(status);
  withCommonFlags(
    daemon.command('stop').description('stop it: local and -t commands end, remote ones go on'),
  ).action(stop);
  withCommonFlags(daemon.command('foreground').description('be the daemon, in this process'), {
    json: false,
  }).action(async ({ config }: CommonFlags) => (await import('../daemon/main.ts')).runDaemon(config));
}

async function status({ config, json }: CommonFlags): Promise<void> {
  const daemons = await Array.fromAsync(new DaemonClient(config).callEach('describe', {}));
  const [first, ...others] = daemons;
  if (!first) process.exitCode = EXIT.failed;
  if (json) return printJson({ running: first !== undefined, ...first, others });
  if (!first) return print(NONE_RUNS);
  const rows = daemons.map(({ pid, build, start_time, running_commands, memory_bytes, config }) => {
    return [
      pid,
      build === BUILD ? build : `${build} (another)`,
      ago(start_time),
      running_commands,
      prettyBytes(memory_bytes),
      config,
    ];
  });
  await printTable(rows, ['PID', 'BUILD', 'STARTED', 'RUNNING', 'MEMORY', 'CONFIG']);
}

async function stop({ config, json }: CommonFlags): Promise<void> {
  const stopped = await Array.fromAsync(new DaemonClient(config).callEach('stop', {}));
  if (json) return printJson({ result: stopped });
  if (stopped.length === 0) print(NONE_RUNS);
  for (const { pid, left_running: left } of stopped) {
    print(`Stopped the daemon, pid ${pid}.`);
    if (left.length > 0)
      print(`Commands go on on ${left.join(', ')}: \`longshell task status -H HOST\` lists them.`);
  }
}
