import { ShellError } from '@longshell/runtime';
import * as z from 'zod';
import type { Call } from './call.ts';
import { failureOf, nextStep } from './replies.ts';

const MAX_FINISHED_JOBS = 100;

/** Work that is no single command, such as a transfer, and may outlast its call. */
export interface JobWork<Reply extends object> {
  /** Stops soon after `signal` aborts, by resolving with what it has or by rejecting. */
  run(signal: AbortSignal): Promise<Reply>;
  /** How far it has come: fields for a reply while it runs. Also the text of progress notifications. */
  progress(): object;
  /** Whether some of it lives on although `run` has ended. */
  survives?(): boolean;
}

/** The reply of a call whose job goes on. The fields of `JobWork.progress` come with it. */
export const handedOffReply = z.lazy(() =>
  z.looseObject({
    status: z.literal('wait_timeout'),
    id: z.int(),
    still_running: z.literal(true),
    next_step: nextStep(),
  }),
);

/** Gives the work's reply or, once the call may wait no longer, a handle that status and kill accept. */
export async function runAsJob<Reply extends object>(
  call: Call,
  work: JobWork<Reply>,
): Promise<Reply | z.output<typeof handedOffReply>> {
  const job = new Job(work);
  call.describeProgress = () => JSON.stringify(work.progress());
  const reply = await call.race(job.reply);
  if (reply) return reply;
  // A caller that cancelled would never learn the handle.
  if (call.signal.aborted) {
    job.stop();
    return job.reply;
  }
  const { jobs } = call.caller;
  const finished = [...jobs].filter(([, { status }]) => status !== 'running');
  for (const [old] of finished.slice(0, -MAX_FINISHED_JOBS)) jobs.delete(old);
  const id = call.scope.nextHandle();
  jobs.set(id, job);
  return { ...job.report(id), status: 'wait_timeout', id, still_running: true, next_step: stillGoing(id) };
}

/** A `JobWork` under way or ended. */
export class Job<Reply extends object = object> {
  readonly reply: Promise<Reply>;
  /** Resolves, to true, when the work has ended in any way. */
  readonly ended: Promise<true>;
  readonly #work: JobWork<Reply>;
  readonly #stopping = new AbortController();
  #final: { status?: unknown } | undefined;
  #status: 'running' | 'completed' | 'killed' = 'running';

  constructor(work: JobWork<Reply>) {
    this.#work = work;
    this.reply = work.run(this.#stopping.signal);
    this.ended = this.reply
      .catch((cause: unknown) => ({ ...work.progress(), ...failureOf(ShellError.from(cause)) }))
      .then((final: { status?: unknown }) => {
        this.#final = final;
        this.#status = this.#stopping.signal.aborted && final.status !== 'success' ? 'killed' : 'completed';
        return true;
      });
  }

  get status(): 'running' | 'completed' | 'killed' {
    return this.#status;
  }

  get survives(): boolean {
    return this.#work.survives?.() ?? false;
  }

  stop(): void {
    this.#stopping.abort(new ShellError('cancelled', 'It was stopped before it had finished.'));
  }

  /** The reply to a status check. The work's own `status` goes under `outcome`. */
  report(id: number) {
    const { status } = this;
    if (!this.#final)
      return { ...this.#work.progress(), status, id, still_running: true, next_step: stillGoing(id) };
    const outcome = typeof this.#final.status === 'string' ? this.#final.status : undefined;
    return { ...this.#final, status, outcome, id, still_running: false };
  }
}

function stillGoing(id: number): string {
  return `Still running. Wait with ssh_cmd_check_status(handle_id=${id}), or stop it with ssh_cmd_kill.`;
}
