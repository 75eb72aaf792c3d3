import { canRun, ODD_HOSTS } from '@longshell/test-hosts';
import { describe } from 'vitest';
import { describeTransportContract } from '../src/index.ts';
import { overSsh } from './hosts.ts';

const NO_RECORD = { tasks: 'a task needs a temp folder for its record' };
const SKIPS = { 'read-only home and temp folders': NO_RECORD, 'full temp folder': NO_RECORD };

/** Declares the suite for every `parts`-th odd host, so that several files share the work. */
export function describeOddHosts(part, parts) {
  for (const host of ODD_HOSTS.filter(({ refusal }, index) => !refusal && index % parts === part)) {
    describe.runIf(canRun(host.name, host.needs))('an odd host', () => {
      describeTransportContract(host.name, {
        start: async () => overSsh(await host.start()),
        skip: SKIPS[host.name],
      });
    });
  }
}
