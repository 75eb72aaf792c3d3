import { addAbortListener } from 'node:events';
import {
  type Command,
  type FleetGroup,
  type FleetOptions,
  runStatusOf,
  type Scope,
  ShellError,
  STREAMS,
  type StreamName,
} from '@longshell/runtime';
import { LinePrefixer } from './line-prefixer.ts';
import { commandOptionsOf, deliver, orphan, type RunSettings } from './run.ts';
import type { Session } from './session.ts';
import { SharedInput } from './shared-input.ts';

/** A run on several hosts. */
export interface FleetInput extends RunSettings, Pick<FleetOptions, 'concurrency' | 'maxFailures'> {
  readonly selectors: readonly string[];
  readonly detach?: boolean;
  /** Stream each line after the name of its host. */
  readonly prefix?: boolean;
}

/** Hosts that came out alike, with the fields of `ssh_fleet_run`. */
export type FleetEntry = ReturnType<typeof entryOf>;

/** Runs a command on several hosts. If the client dies, no further host starts. */
export async function fleet(input: FleetInput, session: Session): Promise<FleetEntry[]> {
  const { selectors, concurrency, maxFailures, wait } = input;
  const scope = session.scope(selectors);
  const stop = new AbortController();
  const stdin = new SharedInput(session.input, scope.limits.inputBytes, () => {
    const limit = `stdin for several hosts is limited to ${scope.limits.inputBytes} bytes, so the run is stopped`;
    session.notice(`${limit}. Send it with \`longshell cp\`, or to one host at a time.`);
    stop.abort();
  });
  const lines = input.prefix ? prefixedLines(session) : undefined;
  const awaitsOnlyStart = input.detach && wait.waitFor === undefined;
  if (awaitsOnlyStart && maxFailures !== undefined) {
    throw new ShellError(
      'invalid_argument',
      '-d waits for no outcome, so --max-failures has nothing to count. Add --wait-for, or leave one out.',
    );
  }
  const progress = { done: 0, failed: 0 };

  const run = scope.startFleet(selectors, input.command, {
    ...commandOptionsOf(input),
    ...(awaitsOnlyStart ? { waitTimeoutMs: 0 } : wait),
    concurrency,
    maxFailures,
    stdin: input.stdin ? stdin : undefined,
    signal: stop.signal,
    onOutput: lines?.pass,
    onHostEnd(host, { status, stillRunning }) {
      lines?.flush(host);
      progress.done++;
      if (status !== 'success' && !stillRunning) progress.failed++;
    },
  });
  using _reporting = session.reportProgress(() => ({ ...progress, total: run.hosts.length }));
  session.onControl = () => stop.abort();
  using _orphaning = addAbortListener(session.signal, () => {
    run.skipRest();
    for (const command of commandsOf(run.report().groups, scope))
      if (!command.outcome) void orphan(command, session);
  });

  const { groups } = await run.done;
  const unseen = groups.filter(({ stillRunning }) => stillRunning || input.detach);
  for (const command of commandsOf(unseen, scope)) session.daemon.unseen.add(command);
  if (!awaitsOnlyStart) return groups.map(entryOf);
  return (await Promise.all(groups.map((group) => onceStarted(group, scope)))).flat().map(entryOf);
}

function commandsOf(groups: readonly FleetGroup[], scope: Scope): Command[] {
  return groups.flatMap(({ ids }) => ids).flatMap((id) => scope.command(id) ?? []);
}

/** For a group that nobody waited for: each host on its own, once the command has started there or failed to. */
async function onceStarted(group: FleetGroup, scope: Scope): Promise<FleetGroup[]> {
  const commands = commandsOf([group], scope);
  if (commands.length === 0) return [group];
  await Promise.all(commands.map((command) => command.started()));
  return commands.map(({ id, host, pid, outcome, error }) => {
    const status = pid === undefined ? runStatusOf({ reason: 'ended' }, outcome) : 'running';
    return { ...group, hosts: [host], ids: [id], status, error, stillRunning: pid !== undefined };
  });
}

function prefixedLines(session: Session): { pass: FleetOptions['onOutput']; flush(host: string): void } {
  const prefixers = new Map<string, Record<StreamName, LinePrefixer>>();
  return {
    pass(host, event) {
      if (event.kind === 'gap') return deliver(event, session);
      const streams = prefixers.get(host) ?? {
        stdout: new LinePrefixer(`${host}: `),
        stderr: new LinePrefixer(`${host}: `),
      };
      prefixers.set(host, streams);
      return session.write(event.stream, streams[event.stream].push(event.bytes));
    },
    flush(host) {
      const streams = prefixers.get(host);
      if (streams) for (const name of STREAMS) void session.write(name, streams[name].flush());
    },
  };
}

function entryOf({
  hosts,
  ids,
  status,
  exitCode,
  stdout,
  stderr,
  omittedBytes,
  stillRunning,
  matched,
  error,
}: FleetGroup) {
  return {
    hosts,
    ids,
    status,
    exit_code: exitCode,
    output: stdout,
    stderr,
    omitted_bytes: omittedBytes || undefined,
    still_running: stillRunning,
    matched,
    error: error?.message,
    error_code: error?.code,
  };
}
