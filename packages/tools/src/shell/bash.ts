import { type Command, ShellError } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from '../call.ts';
import { seconds } from '../fields.ts';
import { reportProgress } from '../streams.ts';
import { DESTROYS, defineTool, READS } from '../tool.ts';
import { sections, takeUnreadText, titled } from './bash-text.ts';

const DEFAULT_TIMEOUT_MS = 120_000;
const MAX_TIMEOUT_MS = 600_000;
const KILL_GRACE_MS = 5_000;
const LOCAL = 'local';

/** Kept for the text that reports a timeout, which may come from a later call. */
const timeoutsMs = new WeakMap<Command, number>();

export const bash = defineTool({
  name: 'Bash',
  group: 'shell',
  annotations: DESTROYS,
  description:
    'Run a command on THIS machine, in a fresh shell. For servers, watchers and anything that may outlast timeout, set runInBackground (no &) and read with BashOutput. Long output loses its middle; ssh_cmd_output, given the digits of the bash_id, has it.',
  input: {
    command: z.string(),
    timeout: z
      .number()
      .min(1)
      .default(DEFAULT_TIMEOUT_MS)
      .describe('Kill after this many MILLISECONDS, at most 600000'),
    description: z.string().optional().describe('What it does, in 5-10 words'),
    runInBackground: z.boolean().optional().describe('Return at once; no timeout'),
  },
  aliases: { run_in_background: 'runInBackground' },
  async run({ command: script, timeout, runInBackground }, call) {
    if (runInBackground) return startInBackground(script, call);
    const runtimeTimeoutMs = Math.min(timeout, MAX_TIMEOUT_MS);
    const command = call.scope.start(script, { host: LOCAL, runtimeTimeoutMs });
    timeoutsMs.set(command, runtimeTimeoutMs);
    reportProgress(command, call);
    await command.attend({ maxWaitMs: call.remainingMs, signal: call.signal });
    if (call.signal.aborted) await command.kill();
    assertStarted(command);
    const failed = command.exitCode ? `Exit code: ${command.exitCode}` : '';
    const ending = command.outcome ? (unusualEnding(command) ?? failed) : 'Still running; use BashOutput';
    const { stdout, stderr } = await takeUnreadText(command, call);
    return `bash_id: ${idOf(command)}\n\n${sections(stdout, titled('STDERR', stderr), ending)}`;
  },
});

export const bashOutput = defineTool({
  name: 'BashOutput',
  group: 'shell',
  annotations: READS,
  description: 'Get the status of a Bash command and its output since the last check.',
  input: {
    bash_id: z.string(),
    filter: z.string().optional().describe('Regex: show only matching lines; the rest count as read'),
    wait_seconds: seconds.default(0).describe('Wait up to this long for it to end'),
  },
  aliases: { shell_id: 'bash_id' },
  async run({ bash_id, filter, wait_seconds }, call) {
    const command = shellOf(bash_id, call);
    if (filter !== undefined) call.scope.matcher.check(filter);
    reportProgress(command, call);
    await command.wait({
      waitTimeoutMs: wait_seconds * 1000,
      maxWaitMs: call.remainingMs,
      signal: call.signal,
    });
    // Taken before the output, so that `Completed` never comes with some of it still unread.
    const status = command.outcome
      ? `Completed\n${unusualEnding(command) ?? `Exit code: ${command.exitCode}`}`
      : 'Running';
    const { stdout, stderr } = await takeUnreadText(command, call, filter);
    const news = titled('New output', sections(titled('STDOUT', stdout), titled('STDERR', stderr)));
    return `Shell ID: ${bash_id}\nStatus: ${status}\n\n${news || 'No new output since last check.'}`;
  },
});

export const killShell = defineTool({
  name: 'KillShell',
  group: 'shell',
  annotations: DESTROYS,
  description: 'End a Bash command and all its children, and forget it.',
  input: { bash_id: z.string() },
  aliases: { shell_id: 'bash_id' },
  async run({ bash_id }, call) {
    const command = shellOf(bash_id, call);
    const killed = await call.race(command.kill({ waitMs: KILL_GRACE_MS }));
    if (!killed) return `Still stopping shell: ${bash_id}; use BashOutput`;
    if (killed.error) throw killed.error;
    if (killed.survivors.length > 0) {
      const pids = killed.survivors.join(', ');
      throw new ShellError(
        'host_failure',
        `Processes of ${bash_id} survived SIGKILL: ${pids}. They may belong to another user.`,
      );
    }
    call.scope.forget(command.id);
    return `Successfully killed shell: ${bash_id}`;
  },
});

async function startInBackground(script: string, call: Call): Promise<string> {
  const command = call.scope.start(script, { host: LOCAL, background: true });
  await call.race(command.started());
  if (call.signal.aborted) await command.kill();
  assertStarted(command);
  const id = idOf(command);
  return `bash_id: ${id}\n\nBackground shell started with ID: ${id}\nUse BashOutput with this bash_id to read its output, and KillShell to end it.`;
}

function assertStarted({ outcome }: Command): void {
  if (outcome?.kind === 'not_started') throw outcome.error;
}

/** How it ended, unless that was by exiting in time. */
function unusualEnding(command: Command): string | undefined {
  const { outcome } = command;
  const expired =
    outcome?.kind === 'killed'
      ? outcome.reason === 'runtime_timeout'
      : outcome?.kind === 'exited' && outcome.expired;
  if (expired)
    return `Command timed out${timeoutsMs.has(command) ? ` after ${timeoutsMs.get(command)}ms` : ''}`;
  return outcome?.kind === 'killed'
    ? 'Command was killed'
    : command.error && `Error: ${command.error.message}`;
}

function idOf({ id }: Command): string {
  return `shell_${id}`;
}

function shellOf(id: string, { scope }: Call): Command {
  const command = scope.command(Number(/^shell_(\d+)$/.exec(id)?.[1]));
  if (command?.host === LOCAL) return command;
  throw new ShellError('not_found', `No background shell found with ID: ${id.slice(0, 100)}`);
}
