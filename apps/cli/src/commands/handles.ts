import { text as readAll } from 'node:stream/consumers';
import { ShellError } from '@longshell/runtime';
import type { Command } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import { EXIT } from '../exit-codes.ts';
import { ago, duration, printKill, printTails, printText, statusCell } from '../show/commands.ts';
import { notify, printJson } from '../show/print.ts';
import { type Cell, printTable } from '../show/table.ts';
import {
  type CommonFlags,
  examples,
  type KillFlags,
  killArgumentsOf,
  secondsOf,
  type WaitFlags,
  waitOptionsOf,
  withCommonFlags,
  withKillFlags,
  withWaitFlags,
} from './flags.ts';
import { conclude } from './run.ts';
import { parseDuration, parseHandle, repeated } from './values.ts';

interface InputFlags extends CommonFlags {
  readonly newline: boolean;
  readonly eof?: boolean;
  readonly wait?: number;
  readonly waitFor?: string;
}

/** Adds `status`, `wait`, `input` and `kill`. */
export function addHandleCommands(program: Command): void {
  const onHandle = (name: string, description: string) =>
    program.command(name).description(description).argument('<id>', 'its handle', parseHandle);

  withCommonFlags(onHandle('status', "show a command's state and last output"))
    .addHelpText(
      'after',
      examples`
  longshell status $id --json | jq .exit_code`,
    )
    .action(status);

  withCommonFlags(withWaitFlags(onHandle('wait', 'wait for a command, and exit as run would have')))
    .addHelpText(
      'after',
      examples`
  longshell wait $id && echo built
  longshell wait $id --wait-for ready --wait-timeout 1m`,
    )
    .action(wait);

  const typing = onHandle(
    'input',
    'type a line into a command that was started with -t, and print its answer',
  )
    .argument('[text]', 'default: stdin, which keeps a secret out of ps')
    .option('-n, --no-newline', "don't press Enter after the text")
    .option('--eof', 'then press Ctrl-D')
    .option('--wait <time>', 'the longest to wait for an answer (default: 5s)', parseDuration)
    .option('--wait-for <regex>', 'wait for a line that matches, and fail without one');
  withCommonFlags(typing)
    .addHelpText(
      'after',
      examples`
  id=$(longshell run -d -t -- python3)
  longshell input $id 'print(6 * 7)'
  longshell input $id -n $'\x03'      Ctrl-C`,
    )
    .action(input);

  const killing = program
    .command('kill')
    .description('end commands with all their children, and check that they are gone')
    .argument('<id...>', 'their handles', repeated(parseHandle));
  withCommonFlags(withKillFlags(killing))
    .addHelpText(
      'after',
      examples`
  longshell kill $id
  longshell kill -s INT --wait 30s $id`,
    )
    .action(kill);
}

async function status(id: number, { config, json }: CommonFlags): Promise<void> {
  const reply = await new DaemonClient(config).callHolder('status', { id });
  if (json) return printJson(reply);
  const facts: Record<string, Cell> = {
    Command: reply.command,
    Host: reply.host,
    Status: statusCell(reply),
    Signal: reply.signal,
    Pid: reply.pid,
    Started: ago(reply.start_time),
    Time: duration(reply.start_time, reply.end_time),
    Prompt: reply.prompt,
    Error: reply.error,
  };
  await printTable(
    Object.entries(facts).flatMap(([text, cell]) => (cell ? [[{ text, style: 'bold' }, cell]] : [])),
  );
  printTails(reply, id);
}

async function wait(id: number, flags: CommonFlags & WaitFlags): Promise<void> {
  conclude(
    await new DaemonClient(flags.config).callHolder('wait', {
      id,
      ...waitOptionsOf(flags),
      report: flags.json,
    }),
  );
}

async function input(id: number, typed: string | undefined, flags: InputFlags): Promise<void> {
  const { eof, waitFor } = flags;
  const enter = flags.newline && typed !== undefined && !/[\r\n]$/.test(typed) ? '\n' : '';
  const text = (typed ?? (eof && process.stdin.isTTY ? '' : await readAll(process.stdin))) + enter;
  const keys = { id, text, eof, wait_seconds: secondsOf(flags.wait), wait_for: waitFor };
  const reply = await new DaemonClient(flags.config).callHolder('input', keys);
  if (flags.json) printJson(reply);
  else printText(reply.output);
  if (waitFor === undefined || reply.matched !== undefined) return;
  notify('No line matched --wait-for.');
  process.exitCode = reply.still_running ? EXIT.stillRunning : EXIT.failed;
}

async function kill(ids: number[], flags: KillFlags): Promise<void> {
  const client = new DaemonClient(flags.config);
  const kills = ids.map(async (id) => {
    printKill(
      await client.callHolder('kill', { id, ...killArgumentsOf(flags) }),
      `Command ${id}`,
      flags.json,
    );
  });
  // One bad handle must not cut the other kills short.
  const failures = (await Promise.allSettled(kills)).flatMap((kill) =>
    kill.status === 'rejected' ? [ShellError.from(kill.reason)] : [],
  );
  if (failures[0]) throw new ShellError(failures[0].code, failures.map(({ message }) => message).join('\n'));
}
