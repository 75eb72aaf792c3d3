import { randomUUID } from 'node:crypto';
import { type Person, ShellError } from '@longshell/core';
import type { ConfigSource } from '../config/config.ts';
import type { Host } from '../hosts/host.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Action, Details } from './action.ts';
import { approve } from './approval.ts';
import { appendToAuditLog } from './audit-log.ts';

/** An action that someone wants done. */
export interface Attempt {
  readonly host: Host;
  readonly action: Action;
  readonly person: Person | undefined;
  readonly signal: AbortSignal;
}

/** Logs how an action came out. It never throws, since the action has happened by then. */
export type RecordOutcome = (outcome: Details) => void;

/** What stands before every action: a person's approval, then the audit log. */
export class Oversight {
  readonly #config: ConfigSource;
  readonly #secrets: Secrets;

  constructor(config: ConfigSource, secrets: Secrets) {
    this.#config = config;
    this.#secrets = secrets;
  }

  /** Resolves when the action may start. */
  async admit({ host, action, person, signal }: Attempt): Promise<RecordOutcome> {
    const { auditLog, hosts } = this.#config.latest();
    const guarded = (hosts.get(host.name) ?? host.settings).approve === 'always';
    const id = auditLog && randomUUID();
    const log = (event: string, details: Details) => {
      if (auditLog)
        appendToAuditLog(
          auditLog,
          { id, event, action: action.kind, host: host.name, ...details },
          this.#secrets,
        );
    };
    const tryToLog: typeof log = (event, details) => {
      try {
        log(event, details);
      } catch {
        // The next action that can be refused reports it.
      }
    };

    try {
      if (guarded) await approve(host.name, action, { person, secrets: this.#secrets }, signal);
    } catch (cause) {
      tryToLog('denied', action.details);
      throw cause;
    }
    // The command to be killed may be what filled the disk.
    (action.kind === 'kill' ? tryToLog : log)('start', action.details);
    return (outcome) => tryToLog('end', outcome);
  }

  /** Does `work` once it is admitted, and logs how it came out. */
  async perform<T>(
    attempt: Attempt,
    work: () => Promise<T>,
    outcomeOf: (result: T) => Details = () => ({ status: 'success' }),
  ): Promise<T> {
    const record = await this.admit(attempt);
    try {
      const result = await work();
      record(outcomeOf(result));
      return result;
    } catch (cause) {
      record({ status: 'error', error: ShellError.from(cause).code });
      throw cause;
    }
  }
}
