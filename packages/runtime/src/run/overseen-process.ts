import type { HostProcess, Terminal } from '@longshell/core';
import { Caller } from '../caller.ts';
import type { Connection } from '../hosts/connection.ts';
import type { Host } from '../hosts/host.ts';
import type { HostAccess } from '../hosts/host-access.ts';
import type { Action } from '../oversight/action.ts';

/** Where a process runs, and who started or adopted it. */
export interface Origin {
  readonly access: HostAccess;
  readonly host: Host;
  readonly connection: Connection;
  /** Its handle, for the audit log. A task that was only looked up has none there. */
  readonly handle?: number;
}

/**
 * The same process, with its input approved, its input and signals logged, and its connection kept while in use.
 * The engine gets no other kind, so no way of reaching a command gets round these.
 */
export function overseen(process: HostProcess, { access, host, connection, handle }: Origin): HostProcess {
  const { key, pid, logs, terminal } = process;
  const { oversight, closing } = access.services;
  const onHost = <T>(work: () => Promise<T>, caller = access.caller) =>
    caller.act(() => connection.use(work));
  const attempt = (action: Action, signal: AbortSignal) => {
    return { host, action, signal, person: (Caller.current() ?? access.caller).person };
  };
  const guard = (terminal: Terminal): Terminal => ({
    resize: (size) => terminal.resize(size),
    type(keys) {
      const unlogged = { text: JSON.stringify(access.services.secrets.mask(new TextDecoder().decode(keys))) };
      const signal = Caller.currentSignal() ?? closing;
      return oversight.perform(attempt({ kind: 'input', details: { handle, pid }, unlogged }, signal), () =>
        terminal.type(keys),
      );
    },
  });

  return {
    key,
    pid,
    logs,
    terminal: terminal && guard(terminal),
    follow: (sink, signal) => onHost(() => process.follow(sink, signal)),
    discard: () => process.discard?.(),
    limit: (afterMs, signal) => onHost(() => process.limit(afterMs, signal)),
    signal(request, signal) {
      const details = { handle, pid, signal: request.signal, sudo: request.sudo };
      return oversight.perform(
        attempt({ kind: 'kill', details }, signal),
        () => onHost(() => process.signal(request, signal), Caller.current()),
        ({ found, survivors }) => ({
          status: survivors.length > 0 ? 'survived' : found ? 'killed' : 'already_exited',
        }),
      );
    },
  };
}
