import type { Command } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from '../call.ts';
import { handleField, killFields } from '../fields.ts';
import type { Job } from '../job.ts';
import { errorFields, errorOf, nextStep } from '../replies.ts';
import { DESTROYS, defineTool } from '../tool.ts';

/** The reply of both kill tools. */
export const killReply = z.lazy(() =>
  z.object({
    result: z.enum(['killed', 'not_running', 'already_exited', 'failed_to_kill', 'invalid_pid', 'error']),
    id: z.int().optional(),
    host: z.string().optional(),
    pid: z.int().nullable().optional(),
    force_kill_used: z.boolean(),
    survivors: z.array(z.int()).readonly().describe('The pids that are still alive'),
    ...errorFields(),
    next_step: nextStep().optional(),
  }),
);

/** The reply of `ssh_cmd_kill` and `ssh_task_kill`. */
export type KillReply = z.output<typeof killReply>;

/** The fields of a `killReply` when no signal was sent. */
export const NOTHING_SIGNALLED = { force_kill_used: false, survivors: [] };

export const kill = defineTool({
  name: 'ssh_cmd_kill',
  group: 'cmd',
  annotations: DESTROYS,
  description:
    'End a command and all its children, sudo or not, and verify that they are gone. Also stops a transfer or fleet run.',
  input: { handle_id: handleField, ...killFields },
  reply: killReply,
  onFailure: () => ({ result: 'error', ...NOTHING_SIGNALLED }),
  run({ handle_id: id, ...how }, call) {
    const job = call.caller.jobs.get(id);
    return job ? stopJob(job, id, call) : killCommand(call.caller.command(id), how, call);
  },
});

/** Kills a command's tree and words the result. */
export async function killCommand(
  command: Command,
  how: z.output<z.ZodObject<typeof killFields>> & { use_sudo?: boolean },
  call: Call,
): Promise<KillReply> {
  const { signal, force, wait_seconds, use_sudo } = how;
  const killed = await call.race(
    call.scope.kill(command, { signal, force, waitMs: wait_seconds * 1000, sudo: use_sudo }),
  );
  const subject = { id: command.id, host: command.host, pid: command.pid ?? null };
  if (!killed) return { ...subject, ...unconfirmed(command.id) };
  const remedy = force
    ? 'They may belong to another user, or be stuck in the kernel.'
    : 'Call again with force=true.';
  return {
    result: killed.result,
    ...subject,
    force_kill_used: killed.forceKillUsed,
    survivors: killed.survivors,
    ...errorOf(killed.error),
    next_step: killed.result === 'failed_to_kill' ? `Some processes are still alive. ${remedy}` : undefined,
  };
}

async function stopJob(job: Job, id: number, call: Call): Promise<KillReply> {
  if (job.status !== 'running') return { result: 'not_running', id, ...NOTHING_SIGNALLED };
  job.stop();
  if (!(await call.race(job.ended))) return unconfirmed(id);
  if (job.survives) {
    const next_step = `Some hosts still run it. ssh_cmd_check_status(handle_id=${id}) gives their ids.`;
    return { result: 'failed_to_kill', id, ...NOTHING_SIGNALLED, next_step };
  }
  return {
    result: job.report(id).status === 'killed' ? 'killed' : 'already_exited',
    id,
    ...NOTHING_SIGNALLED,
  };
}

function unconfirmed(id: number): KillReply {
  const next_step = `The kill goes on, but is not confirmed yet. Wait with ssh_cmd_check_status(handle_id=${id}).`;
  return { result: 'failed_to_kill', id, ...NOTHING_SIGNALLED, next_step };
}
