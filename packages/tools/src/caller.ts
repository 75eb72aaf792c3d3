import { type Command, type Offsets, type Scope, ShellError } from '@longshell/runtime';
import type { Job } from './job.ts';

/** What the tools remember of one caller between calls. */
export class Caller {
  readonly scope: Scope;
  /** The longest that any call may block. */
  readonly maxWaitMs: number;
  /** Transfers and fleet runs that outlasted their call, by handle. */
  readonly jobs = new Map<number, Job>();
  readonly #cursors = new WeakMap<Command, Offsets>();
  readonly #stickyHost: boolean;
  #connectedHost: string | undefined;

  constructor(scope: Scope, maxWaitMs: number, stickyHost: boolean) {
    this.scope = scope;
    this.maxWaitMs = maxWaitMs;
    this.#stickyHost = stickyHost;
  }

  /** The host of the last connect, else the only one within reach. */
  get defaultHost(): string | undefined {
    return this.#connectedHost ?? this.scope.onlyHost();
  }

  /** Records where the last connect led, if anywhere. */
  connectedTo(host: string | undefined): void {
    if (this.#stickyHost) this.#connectedHost = host;
  }

  /** The host that a call means. Never this machine by accident. */
  host(named: string | undefined): string {
    const host = named ?? this.defaultHost;
    if (host !== undefined) return host;
    const names = this.scope.hosts().map(({ name }) => name);
    const listed = names.slice(0, 50).join(', ') + (names.length > 50 ? ' and more (see ssh_host_list)' : '');
    throw new ShellError(
      'invalid_argument',
      `No host is chosen. Pass host${this.#stickyHost ? ', or call ssh_conn_connect to set a default' : ''}. The hosts are: ${listed}.`,
    );
  }

  /** The command behind a handle. */
  command(id: number): Command {
    const command = this.scope.command(id);
    if (command) return command;
    throw new ShellError('not_found', unknownHandle(id));
  }

  /** Where the output that this caller has not seen starts. */
  cursor(command: Command): Offsets {
    return this.#cursors.get(command) ?? { stdout: 0, stderr: 0 };
  }

  markRead(command: Command, upTo: Offsets): void {
    this.#cursors.set(command, upTo);
  }
}

/** What to say of a handle that leads nowhere. */
export function unknownHandle(id: number): string {
  return `No command has the handle ${id}. ssh_cmd_history lists the handles; ssh_task_status lists what an earlier server left on a host.`;
}
