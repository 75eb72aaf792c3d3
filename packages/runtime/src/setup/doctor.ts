import { existsSync } from 'node:fs';
import {
  type Dialect,
  type ErrorCode,
  type HostFacts,
  lastLines,
  OutputLog,
  type OutputSink,
  ShellError,
  withinTime,
} from '@longshell/core';
import { resolveSshHost, whyOpenSshIsNeeded } from '@longshell/transport-ssh';
import { usualSshConfig } from '../config/location.ts';
import { kindOf } from '../hosts/host.ts';
import type { HostAccess, HostOptions, Target } from '../hosts/host-access.ts';
import { sshOptionsOf } from '../hosts/transports.ts';
import { appendToAuditLog } from '../oversight/audit-log.ts';
import { systemClock } from '../system-clock.ts';

const STEPS = ['config', 'connection', 'host_key', 'login', 'shell', 'sudo'] as const;

/** One step on the way to running a command. */
export interface Check {
  readonly step: (typeof STEPS)[number];
  /** A `warning` keeps no plain command from running. What follows a failure is `skipped`. */
  readonly status: 'ok' | 'warning' | 'failed' | 'skipped';
  /** What was found; for a failure, the cause and the remedy. */
  readonly detail: string;
}

/** What `doctor` found. */
export interface Diagnosis {
  /** No check failed. */
  readonly ok: boolean;
  /** In order, without the steps that this kind of host doesn't have. */
  readonly checks: readonly Check[];
}

type Finding = Omit<Check, 'step'>;

/** One attempt takes every step up to the shell, as a command would, and its error says how far it got. */
const STEP_OF: Partial<Record<ErrorCode, Check['step']>> = {
  invalid_argument: 'config',
  invalid_config: 'config',
  unknown_host: 'config',
  unsupported: 'config',
  unreachable: 'connection',
  link_lost: 'connection',
  host_key_unknown: 'host_key',
  host_key_changed: 'host_key',
  login_refused: 'login',
};

const PROBE_MS = 30_000;
const MOST_SAID = 1_000;

/** Walks the way to a host and stops at the first thing wrong. It throws only when cancelled. */
export async function diagnose(access: HostAccess, { host, signal }: HostOptions): Promise<Diagnosis> {
  const found: Partial<Record<Check['step'], Finding>> = {};
  let steps: readonly Check['step'][] = STEPS;
  try {
    const target = access.find(host);
    const kind = kindOf(target.host);
    if (kind !== 'ssh')
      steps = kind === 'local' ? ['config', 'shell', 'sudo'] : ['config', 'connection', 'shell', 'sudo'];
    found.config = checkConfig(access, target);
    found.connection = ok(await access.cancellable(signal, () => describeRoute(access, target)));
    found.host_key = ok('It is trusted.');
    found.login = ok('It was accepted.');
    await access.use({ host, signal }, async (dialect, signal) => {
      found.shell = await checkShell(
        dialect,
        await dialect.describe(signal),
        access.services.secrets.maskable(),
        signal,
      );
      if (found.shell.status === 'ok') found.sudo = await checkSudo(dialect, target, signal);
    });
  } catch (cause) {
    const { code, message } = ShellError.from(cause);
    if (code === 'cancelled' || code === 'closed') throw cause;
    const step = found.shell ? 'sudo' : steps.find((step) => step === STEP_OF[code]);
    found[step ?? 'shell'] = { status: 'failed', detail: access.services.secrets.mask(message) };
  }
  const failedAt = steps.findIndex((step) => found[step]?.status === 'failed');
  const checks = steps.map((step, index): Check => {
    const finding = failedAt < 0 || index <= failedAt ? found[step] : undefined;
    return { step, ...(finding ?? { status: 'skipped', detail: '' }) };
  });
  return { ok: failedAt < 0, checks };
}

function checkConfig({ services }: HostAccess, { config, host }: Target): Finding {
  const { auditLog, sshConfig, transferRoot } = config;
  if (auditLog) appendToAuditLog(auditLog, { event: 'doctor', host: host.name }, services.secrets);
  const named = {
    ssh_config: sshConfig === usualSshConfig() ? undefined : sshConfig,
    transfer_root: transferRoot,
  };
  const missing = Object.entries(named).find(([, path]) => path && !existsSync(path));
  if (missing)
    return {
      status: 'warning',
      detail: `${missing[0]} is ${missing[1]}, which does not exist. Create it, or mend the path.`,
    };
  const file = services.source.location?.path;
  if (!file) return ok('No config file is in use.');
  return ok(existsSync(file) ? `${file} is valid.` : `There is no ${file}, and none is needed.`);
}

async function describeRoute(access: HostAccess, target: Target): Promise<string> {
  const { via, client } = target.host.settings;
  if (kindOf(target.host) !== 'ssh') return `It is reached through ${via?.[0] ?? 'a transport of its own'}.`;
  const options = sshOptionsOf(access.routeTo(target));
  const { user, hostName, port, jump, proxyCommand } = await resolveSshHost(options);
  const reason = client ? client === 'openssh' && 'the config says so' : await whyOpenSshIsNeeded(options);
  const through = jump ? `, through ${jump.alias}` : proxyCommand ? ', through its ProxyCommand' : '';
  return `${user}@${hostName}, port ${port}${through}${reason ? `, with the system's ssh because ${reason}` : ''}.`;
}

/** Only a real command tries the configured shell. This one is fixed and does nothing, so it needs no approval. */
async function checkShell(
  dialect: Dialect,
  { user, osType, currentDirectory }: HostFacts,
  secrets: readonly string[],
  signal: AbortSignal,
): Promise<Finding> {
  const said = new OutputLog({ headBytes: 0, tailBytes: MOST_SAID });
  const sink: OutputSink = {
    write(_, bytes) {
      said.append(bytes);
      return undefined;
    },
    gap() {},
    caughtUp() {},
    blind() {},
  };
  const ending = await withinTime(systemClock, PROBE_MS, async (late) => {
    const either = AbortSignal.any([signal, late]);
    const process = await dialect.start({ command: 'exit 0', label: 'exit 0', oneOff: true }, either);
    return process.follow(sink, either);
  });
  if (ending.kind === 'not_started') return { status: 'failed', detail: ending.error.message };
  if (ending.kind === 'exited' && ending.code === 0)
    return ok(`Commands run as ${user} on ${osType}, in ${currentDirectory}.`);
  said.finish();
  const { text } = lastLines(said, { fromOffset: 0, lines: 1, maxChars: MOST_SAID, secrets });
  return {
    status: 'failed',
    detail: `The command "exit 0" failed (${text.trim() || 'without a word'}). Check the host's shell setting and its start-up files.`,
  };
}

async function checkSudo(dialect: Dialect, { host }: Target, signal: AbortSignal): Promise<Finding> {
  const { available, passwordless, reason } = await dialect.checkSudo(signal);
  if (available) return ok(passwordless ? 'It works without a password.' : 'It works with the password.');
  const wanted = Object.keys(host.settings).some((key) => key.startsWith('sudo_password'));
  return { status: wanted ? 'failed' : 'warning', detail: reason ?? 'It is not available.' };
}

const ok = (detail: string): Finding => ({ status: 'ok', detail });
