// oxlint-disable vitest/valid-title, vitest/expect-expect -- titles and assertions are in the cases
import { afterAll, beforeAll, describe, test } from 'vitest';
import { KILLING } from './cases/killing.ts';
import { OUTPUT } from './cases/output.ts';
import { RUNNING } from './cases/running.ts';
import { SUDO } from './cases/sudo.ts';
import { TASKS } from './cases/tasks.ts';
import { TERMINAL } from './cases/terminal.ts';
import { type Cases, type ContractHost, Subject } from './subject.ts';

export type { ContractHost } from './subject.ts';

/** How to run the suite against one kind of host. */
export interface ContractOptions {
  /** Brings the host up, once for the whole suite. */
  readonly start: () => Promise<ContractHost>;
  /** The account may use sudo, so test that too. */
  readonly sudo?: boolean;
  /** Groups (`running`, `output`, `killing`, `tasks`, `terminal`) or case titles that can't apply, each with why. */
  readonly skip?: Readonly<Record<string, string>>;
}

const CASE_TIMEOUT_MS = 90_000;
const POLL_TIMEOUT_MS = 20_000;

/**
 * Declares the tests that a transport to a POSIX host must pass.
 *
 * @example
 * describeTransportContract('my transport', {
 *   start: async () => ({ settings: () => ({ transport: createMyTransport() }), folder: '/tmp/scratch' }),
 * });
 */
export function describeTransportContract(name: string, { start, sudo, skip = {} }: ContractOptions): void {
  describe(name, () => {
    let subject: Subject;
    beforeAll(async () => {
      subject = new Subject(await start());
      return () => subject.stop();
    });
    afterAll(() => subject.shell.close());

    const groups: Record<string, Cases> = {
      running: RUNNING,
      output: OUTPUT,
      killing: KILLING,
      tasks: TASKS,
      terminal: TERMINAL,
    };
    const declare = (group: string, cases: Cases, as: () => Subject) =>
      describe.concurrent(group, { timeout: CASE_TIMEOUT_MS }, () => {
        for (const [title, check] of Object.entries(cases)) {
          test(title, (context) => {
            const reason = skip[title] ?? skip[group];
            if (reason) context.skip(reason);
            context.expect.hasAssertions();
            // An assertion shows that a command never started, but not why.
            context.onTestFailed(() => {
              const errors = subject.shell.history().flatMap(({ error }) => error?.message ?? []);
              for (const message of new Set(errors))
                console.error(`A command on this host had the error: ${message}`);
            });
            // vitest's own second is too short, and the suite can't count on its user's config.
            const { poll } = context.expect;
            context.expect.poll = (read, options) => poll(read, { timeout: POLL_TIMEOUT_MS, ...options });
            return check(as(), context.expect);
          });
        }
      });
    for (const [group, cases] of Object.entries(groups)) declare(group, cases, () => subject);
    if (sudo) declare('with sudo', { ...SUDO, ...KILLING, ...TASKS, ...TERMINAL }, () => subject.asRoot());
  });
}
