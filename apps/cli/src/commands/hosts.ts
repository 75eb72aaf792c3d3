import type { Command } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import { printJson } from '../show/print.ts';
import { printTable, state } from '../show/table.ts';
import { type CommonFlags, examples, withCommonFlags } from './flags.ts';
import { repeated } from './values.ts';

/** These load the engine into this process, which the other commands never need. */
const setup = () => import('./setup.ts');

/** Adds `hosts list`, `hosts trust`, `hosts import` and `doctor`. */
export function addHosts(program: Command): void {
  const hosts = program
    .command('hosts')
    .description('list, trust and import hosts')
    .addHelpText(
      'after',
      examples`
  longshell hosts list
  longshell hosts trust prod
  longshell hosts trust prod --fingerprint SHA256:...     in a script`,
    );

  withCommonFlags(
    hosts
      .command('list', { isDefault: true })
      .description('list the hosts of the config file and the ssh config'),
  ).action(list);

  const trusting = hosts
    .command('trust')
    .description("show a new host's key, and record it in known_hosts once you agree")
    .argument('<host>', 'a name or user@address[:port]')
    .option(
      '--fingerprint <SHA256:...>',
      'agree to this key and no other; repeat it for jump hosts',
      repeated((text) => text.trim()),
    )
    .option('-y, --yes', 'agree to whatever key it shows, unless another is on record');
  withCommonFlags(trusting).action(async (host: string, flags: CommonFlags) =>
    (await setup()).trust(host, flags),
  );

  const importing = hosts
    .command('import')
    .description('add the hosts of a .mcp_ssh_hosts.toml to the config file')
    .argument('[file]', 'default: ~/.mcp_ssh_hosts.toml');
  withCommonFlags(importing).action(async (file: string | undefined, flags: CommonFlags) =>
    (await setup()).importFrom(file, flags),
  );

  const doctor = program
    .command('doctor')
    .description('check config, connection, host key, login, shell and sudo, and name the first thing wrong')
    .argument('[host]', 'a name or user@address[:port]', 'local');
  withCommonFlags(doctor)
    .addHelpText(
      'after',
      examples`
  longshell doctor prod`,
    )
    .action(async (host: string, flags: CommonFlags) => (await setup()).doctor(host, flags));
}

async function list({ config, json }: CommonFlags): Promise<void> {
  const result = await new DaemonClient(config).call('hosts', {});
  if (json) return printJson({ result });
  const rows = result.map(({ name, kind, source, connected, groups, description }) => {
    return [
      name,
      kind,
      source,
      state(connected ? 'connected' : 'idle'),
      groups.join(',') || undefined,
      description,
    ];
  });
  await printTable(rows, ['NAME', 'KIND', 'SOURCE', 'STATE', 'GROUPS', 'DESCRIPTION']);
}
