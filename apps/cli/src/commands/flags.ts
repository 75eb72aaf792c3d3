import type { Command } from 'commander';
import { collectVariable, parseDuration, parseSignal } from './values.ts';

/** Turns a flag's text into its value, given the value so far. */
export type ValueReader<Value> = (text: string, before: Value) => Value;

/** What flags are declared on: one of commander's commands, or a `PlainLine`. */
export interface FlagList {
  option(spelling: string, description: string): this;
  option<Value>(spelling: string, description: string, read: ValueReader<Value>): this;
}

/** What every command takes. */
export interface CommonFlags {
  readonly config?: string;
  readonly json?: boolean;
}

/** Where and how a command runs. */
export interface CommandFlags extends CommonFlags {
  readonly sudo?: boolean;
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** What ends a wait, and leaves the command running. */
export interface WaitFlags {
  readonly ioTimeout?: number;
  readonly waitTimeout?: number;
  readonly waitFor?: string;
}

/** How to end a command. */
export interface KillFlags extends CommonFlags {
  readonly signal?: number;
  readonly force: boolean;
  readonly wait?: number;
}

/** Ends a command's definition with `--config`, and `--json` if it reports something. */
export function withCommonFlags<List extends FlagList>(command: List, { json = true } = {}): List {
  if (json) command.option('--json', 'print one JSON object');
  return command.option(
    '--config <file>',
    "the config file (default: LONGSHELL_CONFIG, else the user's own)",
  );
}

/** Adds the flags of `CommandFlags`. */
export function withCommandFlags<List extends FlagList>(command: List): List {
  return command
    .option('--sudo', 'run it as root')
    .option('--cwd <folder>', 'start it there; may begin with ~')
    .option('-e, --env <NAME=value>', 'add a variable; repeatable', collectVariable);
}

/** Adds the flags of `WaitFlags`. */
export function withWaitFlags<List extends FlagList>(command: List): List {
  return command
    .option('--io-timeout <time>', 'leave it running after this long without output', parseDuration)
    .option('--wait-timeout <time>', 'leave it running after this long', parseDuration)
    .option('--wait-for <regex>', 'leave it running, and succeed, once a line matches');
}

/** Adds the flags of `KillFlags`. */
export function withKillFlags(command: Command): Command {
  return command
    .option('-s, --signal <signal>', 'the first signal, by name or number (default: TERM)', parseSignal)
    .option('--wait <time>', 'how long it gets before KILL follows (default: 1s)', parseDuration)
    .option('--no-force', 'never follow with KILL');
}

/** `WaitFlags` as the engine takes them. As for the tools, an `--io-timeout` of 0 is none. */
export const waitOptionsOf = ({ ioTimeout, waitTimeout, waitFor }: WaitFlags) => ({
  ioTimeoutMs: ioTimeout || undefined,
  waitTimeoutMs: waitTimeout,
  waitFor,
});

/** `KillFlags` as the tools take them. */
export const killArgumentsOf = ({ signal, force, wait }: KillFlags) => ({
  signal,
  force,
  wait_seconds: secondsOf(wait),
});

/** Milliseconds, if given, as the tools' seconds. */
export const secondsOf = (ms: number | undefined) => (ms === undefined ? undefined : ms / 1000);

/** The end of a help text. */
export const examples = ({ raw }: TemplateStringsArray) => `\nExamples:${raw.join('')}`;
