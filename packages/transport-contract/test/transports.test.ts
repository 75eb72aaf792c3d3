import { canRun, startSshd } from '@longshell/test-hosts';
import { describeTransportContract } from '../src/index.ts';
import { onThisMachine, overSsh } from './hosts.ts';

describeTransportContract('local', { start: () => onThisMachine() });
describeTransportContract('via', {
  start: () => onThisMachine(() => ({ via: ['sh', '-c', '"$@"; exit', 'client'] })),
});

if (canRun('the contract over SSH', { programs: ['sshd', 'ssh'] })) {
  describeTransportContract('ssh', { start: async () => overSsh(await startSshd()) });
  describeTransportContract('ssh with spool = false', {
    start: async () => overSsh(await startSshd(), { spool: false }),
    skip: { tasks: 'a task keeps no output without a spool' },
  });
  describeTransportContract('openssh', {
    start: async () => overSsh(await startSshd(), { client: 'openssh' }),
  });
}
