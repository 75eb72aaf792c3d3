import { ShellError } from '@longshell/runtime';
import type { Request } from '../wire/messages.ts';
import { attach } from './attach.ts';
import { copy } from './copy.ts';
import { fleet } from './fleet.ts';
import * as handles from './handles.ts';
import { forget, history } from './history.ts';
import { toolsOf } from './replies.ts';
import { run } from './run.ts';
import type { Session } from './session.ts';

/** All that a client can ask of the daemon. Inputs and replies travel as JSON. */
const OPERATIONS = {
  run,
  fleet,
  copy,
  ...handles,
  history,
  forget,
  attach,
  hosts: (_: object, session: Session) => session.scope().hosts(),
  hostTool: ({ name, host, input }: { name: string; host: string; input: object }, session: Session) =>
    toolsOf(session.scope([host]), session.signal)<unknown>(name, { ...input, host }),
  console: ({ port }: { port?: number }, { daemon }: Session) => daemon.console.signInUrl(port),
  describe: (_: object, { daemon }: Session) => daemon.describe(),
  async stop(_: object, { daemon }: Session) {
    const running = daemon.running();
    await daemon.stop();
    const left = running.filter(({ outcome }) => outcome?.kind === 'unknown').map(({ host }) => host);
    return { pid: process.pid, left_running: [...new Set(left)] };
  },
};

/** An operation's name. */
export type Operation = keyof typeof OPERATIONS;

/** What an operation takes. */
export type InputOf<Name extends Operation> = Parameters<(typeof OPERATIONS)[Name]>[0];

/** What an operation replies. */
export type ReplyOf<Name extends Operation> = Awaited<ReturnType<(typeof OPERATIONS)[Name]>>;

/** Does what a request asks. Only the user's own programs can send one, so its input is taken on trust. */
export async function perform({ operation, input }: Request, session: Session): Promise<unknown> {
  if (Object.hasOwn(OPERATIONS, operation))
    return OPERATIONS[operation as Operation](input as never, session);
  throw new ShellError(
    'unsupported',
    `The daemon of another build can't do ${operation}. Try \`longshell daemon stop\`.`,
  );
}
