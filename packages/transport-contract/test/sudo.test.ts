import { canRun, createAccount, startSshd } from '@longshell/test-hosts';
import { describe } from 'vitest';
import { describeTransportContract } from '../src/index.ts';
import { overSsh } from './hosts.ts';

const COVERED = 'the same without sudo is tested for each transport';
const skip = Object.fromEntries(
  ['running', 'output', 'killing', 'tasks', 'terminal'].map((group) => [group, COVERED]),
);

function describeSudo(name, accountOptions, reach) {
  async function start() {
    const account = await createAccount(accountOptions);
    const host = await reach(account, { sudo_password: account.password });
    return { ...host, folder: account.home, stop: async () => [await host.stop?.(), await account.remove()] };
  }
  describeTransportContract(name, { start, sudo: true, skip });
}

const ssh = (more) => async (account, secret) =>
  overSsh(await startSshd({ account }), { ...secret, ...more });

const hasSudo = canRun('the contract with sudo', { programs: ['sshd', 'ssh', 'sudo'], root: true });

describe.runIf(hasSudo)('sudo', () => {
  describeSudo(
    'ssh, password, in German with a lecture',
    { sudo: 'password', german: true, lecture: true },
    ssh(),
  );
  describeSudo('ssh, NOPASSWD with a password configured', { sudo: 'nopasswd' }, ssh());
  describeSudo('openssh, password', { sudo: 'password' }, ssh({ client: 'openssh' }));
  describeSudo('via, password', { sudo: 'password' }, (account, secret) => ({
    settings: () => ({ via: account.via, ...secret }),
  }));
});
