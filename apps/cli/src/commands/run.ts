import { fstatSync, statSync } from 'node:fs';
import { isHostPattern, ShellError, type TerminalSize } from '@longshell/runtime';
import type { Command } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import { SignalRelay } from '../client/signal-relay.ts';
import type { RunReply, RunSettings } from '../daemon/run.ts';
import { notify, print, printJson } from '../show/print.ts';
import {
  type CommandFlags,
  examples,
  type FlagList,
  type WaitFlags,
  waitOptionsOf,
  withCommandFlags,
  withCommonFlags,
  withWaitFlags,
} from './flags.ts';
import { PlainLine } from './plain-line.ts';
import { collectHosts, parseDuration, scriptOf, wholeNumber } from './values.ts';

/** The flags of `run`. */
export interface RunFlags extends CommandFlags, WaitFlags {
  readonly host?: string[];
  readonly runtimeTimeout?: number;
  readonly tty?: boolean;
  readonly stdin: boolean;
  readonly detach?: boolean;
  readonly concurrency?: number;
  readonly maxFailures?: number;
  readonly prefix?: boolean;
}

const HELP = `
One argument is a shell script; several are an argv. A <time> is 90, 30s, 5m or 1h.

Exit code: the command's own, or
  75   still running after --io-timeout or --wait-timeout     125  it never ran
  124  killed after --runtime-timeout                         255  its outcome is unknown
${examples`
  longshell run -H prod -- 'journalctl -u app | tail'
  tar c site | longshell run -H prod --sudo -- tar x -C /var/www
  longshell run -H prod -t -- htop
  longshell run -H 'web*' --max-failures 1 --concurrency 2 -- ./deploy
  id=$(longshell run -d --wait-for 'Listening on' -- npm start)`}`;

/** Adds `run`. */
export function addRun(program: Command): void {
  const command = program
    .command('run')
    .description('run a command, as ssh would')
    .usage('[options] -- <command...>')
    .argument('<command...>')
    .passThroughOptions();
  withRunFlags(command).addHelpText('after', HELP).action(run);
}

/** The arguments of `run`, if they are spelt the usual way. */
export function readPlainRun(args: readonly string[]) {
  return withRunFlags(new PlainLine()).read(args) as { flags: RunFlags; words: string[] } | undefined;
}

function withRunFlags<List extends FlagList>(command: List): List {
  command.option(
    '-H, --host <hosts>',
    'names, @groups, globs or user@address[:port], with commas (default: local)',
    collectHosts,
  );
  withWaitFlags(withCommandFlags(command))
    .option('--runtime-timeout <time>', 'kill it after this long', parseDuration)
    .option('-t, --tty', 'give it a terminal')
    .option('-n, --no-stdin', 'give it an empty stdin, and leave ours unread')
    .option('-d, --detach', 'print its handle once it has started, and leave it running; implies -n')
    .option('--concurrency <count>', 'several hosts: run on this many at once (default: 64)', wholeNumber(1))
    .option(
      '--max-failures <count>',
      'several hosts: start no more once this many have failed',
      wholeNumber(1),
    )
    .option('--prefix', 'several hosts: stream each line after its host, rather than merge at the end');
  return withCommonFlags(command);
}

/** Says how a wait came out, and sets the exit code. */
export function conclude({ report, notice, exitCode }: RunReply): void {
  if (report) printJson(report);
  if (notice) notify(notice);
  process.exitCode = exitCode;
}

/** `longshell run`. */
export async function run(words: string[], flags: RunFlags): Promise<void> {
  const { host: selectors = ['local'], sudo, cwd, tty, detach, json } = flags;
  const { TERM } = process.env;
  const env = tty && TERM ? { TERM, ...flags.env } : flags.env;
  const settings: RunSettings = {
    command: scriptOf(words),
    options: { sudo, cwd, env },
    runtimeTimeoutMs: flags.runtimeTimeout,
    wait: waitOptionsOf(flags),
    stdin: flags.stdin && !detach && (tty || !stdinIsNull()),
  };
  // The spelling decides, so that a script's output keeps its shape when a group shrinks to one host.
  const [host = 'local', ...more] = selectors;
  if (more.length > 0 || isHostPattern(host)) {
    if (tty) throw new ShellError('invalid_argument', '-t takes one host. Name one, or leave -t out.');
    return (await import('./fleet.ts')).runOnFleet(selectors, settings, flags);
  }

  const relay = new SignalRelay();
  const terminal = tty ? terminalSize() : undefined;
  const reply = await new DaemonClient(flags.config).call(
    'run',
    { ...settings, host, terminal, detach, report: json },
    {
      raw: tty,
      onAccepted(send) {
        relay.start(send);
        if (tty) screen()?.on('resize', () => send({ kind: 'resize', size: terminalSize() }));
      },
      onOutputLost: () => relay.stopCommand(),
    },
  );
  if (detach && !json && reply.started) print(String(reply.id));
  conclude(relay.used && reply.status === 'killed' ? { ...reply, notice: undefined } : reply);
  await relay.finish(['success', 'command_failed'].includes(reply.status) ? reply.exitCode : undefined);
}

/** Saying so up front saves a command that reads stdin a round trip. */
function stdinIsNull(): boolean {
  if (process.platform === 'win32') return false;
  const stdin = fstatSync(0);
  return stdin.isCharacterDevice() && stdin.rdev === statSync('/dev/null').rdev;
}

const screen = () => [process.stdout, process.stderr].find((stream) => stream.isTTY);

const terminalSize = (): TerminalSize => ({ columns: screen()?.columns || 80, rows: screen()?.rows || 24 });
