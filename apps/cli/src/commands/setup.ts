// Setting hosts up happens in this process: a connection that the daemon has kept warm would prove nothing.

import {
  createLongshell,
  type HostInfo,
  type HostKeyReport,
  importHosts,
  ShellError,
  trustHostKey,
} from '@longshell/runtime';
import { admitting } from '../admitting.ts';
import { terminalPerson } from '../client/terminal-person.ts';
import { EXIT } from '../exit-codes.ts';
import { print, printJson } from '../show/print.ts';
import { printTable, state } from '../show/table.ts';
import { visible } from '../show/visible.ts';
import type { CommonFlags } from './flags.ts';

interface TrustFlags extends CommonFlags {
  readonly fingerprint?: string[];
  readonly yes?: boolean;
}

/** `longshell doctor`. */
export async function doctor(host: string, { config, json }: CommonFlags): Promise<void> {
  await using longshell = createLongshell({ config: config ?? true, person: terminalPerson });
  const diagnosis = await longshell.scope({ hosts: admitting([host]) }).doctor(host);
  if (!diagnosis.ok) process.exitCode = EXIT.failed;
  if (json) return printJson({ host, ...diagnosis });
  await printTable(diagnosis.checks.map(({ step, status, detail }) => [state(status), step, detail]));
}

/** `longshell hosts trust`: the keys of the jump hosts on the way, and then the host's own. */
export async function trust(host: string, flags: TrustFlags): Promise<void> {
  await using longshell = createLongshell({ config: flags.config ?? true, person: terminalPerson });
  const scope = longshell.scope({ hosts: admitting([host]) });
  const result = [];
  const recorded = new Set<string>();
  let report: HostKeyReport;
  do {
    report = await scope.inspectHostKey(host);
    const { knownAs, keyType, fingerprint, standing } = report;
    if (recorded.has(knownAs + fingerprint)) throw report.problem;
    if (standing === 'unknown' || (flags.fingerprint && standing === 'known'))
      await obtainAgreement(report, flags);
    await trustHostKey(report);
    recorded.add(knownAs + fingerprint);

    const file = report.recorded?.file ?? report.recordIn;
    const status = standing === 'known' ? 'present' : 'added';
    result.push({ known_as: knownAs, key_type: keyType, fingerprint, status, file });
    const state = standing === 'known' ? 'was already' : 'is now';
    if (!flags.json) print(visible(`${knownAs} ${state} trusted, in ${file}: ${keyType} ${fingerprint}`));
  } while (report.isJump);
  if (flags.json) printJson({ host, result });
}

/** `longshell hosts import`. */
export async function importFrom(from: string | undefined, { config, json }: CommonFlags): Promise<void> {
  const report = importHosts({ from, config });
  if (report.hosts.some(({ status }) => status === 'name_taken')) process.exitCode = EXIT.failed;
  if (json) return printJson({ from: report.from, config: report.config, result: report.hosts });
  print(visible(`From ${report.from} into ${report.config}:`));
  await printTable(
    report.hosts.map(({ status, name, address, notes }) => [state(status), name, address, notes.join(' ')]),
  );
}

/** The hosts that have names. */
export async function listHosts(config: string | undefined): Promise<HostInfo[]> {
  await using longshell = createLongshell({ config: config ?? true });
  return longshell.hosts();
}

async function obtainAgreement(
  { name, knownAs, keyType, fingerprint }: HostKeyReport,
  flags: TrustFlags,
): Promise<void> {
  const shown = `${knownAs} shows the ${keyType} key ${fingerprint}`;
  if (flags.fingerprint) {
    if (flags.fingerprint.includes(fingerprint)) return;
    throw new ShellError(
      'denied',
      `${shown}, which is not the --fingerprint given, so nothing was recorded.`,
    );
  }
  const text = `${shown}.\nTrust it only if the host's owner gives the same fingerprint.`;
  const agreed =
    flags.yes ||
    (await terminalPerson.confirm({ topic: 'host_key', host: name, text }, new AbortController().signal));
  if (agreed) return;
  const remedy =
    agreed === undefined
      ? ' There is no terminal to ask on: check the fingerprint, and pass it as --fingerprint.'
      : '';
  throw new ShellError('denied', `${shown}, and it was not recorded.${remedy}`);
}
