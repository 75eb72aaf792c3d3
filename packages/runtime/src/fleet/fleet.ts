import { setMaxListeners } from 'node:events';
import { type Command, type OutputEvent, refusalStatusOf, ShellError } from '@longshell/core';
import pLimit from 'p-limit';
import { Caller } from '../caller.ts';
import { checkCounts, checkDurations, checkOptionNames } from '../check-options.ts';
import type { Host } from '../hosts/host.ts';
import { HostAccess } from '../hosts/host-access.ts';
import type { RunOptions } from '../run/options.ts';
import type { Holder } from '../run/roster.ts';
import { killOnAbort, startCommand } from '../run/start.ts';
import { attendOn, gistOf, type HostResult } from './host-run.ts';
import {
  bareOutcome,
  countsOf,
  type FleetCounts,
  type FleetOutcome,
  type FleetReport,
  reportOf,
  type Standing,
  succeeded,
} from './report.ts';
import { approvingOnce } from './shared-approval.ts';

const CONCURRENCY = 64;

/** The text that a report may hold of each stream, for all hosts together. */
const REPORT_CHARS = 8_000_000;

const OPTION_NAMES: readonly (keyof FleetOptions)[] = [
  'cwd',
  'env',
  'sudo',
  'stdin',
  'signal',
  'runtimeTimeoutMs',
  'ioTimeoutMs',
  'waitTimeoutMs',
  'waitFor',
  'concurrency',
  'maxFailures',
  'onOutput',
  'onHostEnd',
];

const PENDING = bareOutcome('pending');
const RUNNING = bareOutcome('running');
const SKIPPED = bareOutcome('skipped');

/**
 * What a fleet run takes. Every timeout starts with its host, and a soft one frees the host's turn for the next.
 * `stdin` is read once for each host. Aborting `signal` kills what runs and skips the rest.
 */
export interface FleetOptions extends Omit<RunOptions, 'host' | 'pty' | 'oneOff'> {
  /** How many hosts are waited for at once. Default: 64. */
  readonly concurrency?: number;
  /** Once this many hosts have failed, and at least one has, those not yet started are skipped. */
  readonly maxFailures?: number;
  /** Gets every byte while the host is waited for. A returned promise holds that host's command up. */
  readonly onOutput?: (host: string, event: OutputEvent) => void | Promise<void>;
  /** Called once for each host, skipped ones too. */
  readonly onHostEnd?: (host: string, outcome: FleetOutcome) => void;
}

/** One command on its way over many hosts. */
export class FleetRun {
  /** Resolves when no host is waited for any longer. A host's failure is in the report: only a bad request rejects. */
  readonly done: Promise<FleetReport>;
  readonly hosts: readonly string[];

  readonly #access: HostAccess;
  readonly #options: FleetOptions;
  readonly #start: (host: Host) => Command;
  readonly #standings: Map<string, Standing>;
  readonly #outcomes = new Map<string, FleetOutcome>();
  #failures = 0;
  #skipping = false;

  /** It comes from `startFleet`. */
  constructor(
    access: HostAccess,
    holder: Holder,
    selectors: readonly string[],
    text: string,
    options: FleetOptions,
  ) {
    const hosts = access.reach.select(access.config(), selectors);
    checkOptions(options, access, hosts.length);
    const { cwd, env, sudo, stdin, runtimeTimeoutMs, concurrency = CONCURRENCY } = options;
    const signal = AbortSignal.any(options.signal ? [options.signal] : []);
    setMaxListeners(0, signal);
    const person = access.caller.person && approvingOnce(access.caller.person, hosts);
    const asking = new HostAccess(access.services, new Caller({ person }, access.caller), access.reach);
    const each = { cwd, env, sudo, stdin, runtimeTimeoutMs, stream: true, oneOff: true };

    this.hosts = hosts.map(({ name }) => name);
    this.#access = access;
    this.#options = { ...options, signal };
    this.#start = ({ name }) => startCommand(asking, holder, text, { ...each, host: name });
    this.#standings = new Map(this.hosts.map((name) => [name, { outcome: PENDING }]));
    this.done = pLimit(concurrency)
      .map(hosts, (host) => this.#runOn(host))
      .then(() => this.report())
      .finally(() => this.skipRest());
  }

  /** Where the hosts stand now. */
  report(): FleetReport {
    return reportOf(this.#standings);
  }

  /** How many hosts have each status now. */
  counts(): FleetCounts {
    return countsOf(this.#standings);
  }

  /** Starts no further host, and leaves those that run as they are. */
  skipRest(): void {
    this.#skipping = true;
  }

  async #runOn(host: Host): Promise<void> {
    const { signal, maxFailures = Infinity } = this.#options;
    if (this.#skipping || signal?.aborted || this.#access.services.closing.aborted)
      return this.#settle(host, { outcome: SKIPPED });

    const { id, result } = await this.#attempt(host);
    const outcome =
      this.#outcomes.get(result.key) ??
      result.outcome({
        maxChars: Math.ceil(REPORT_CHARS / this.hosts.length),
        secrets: this.#access.services.secrets.maskable(),
      });
    this.#outcomes.set(result.key, outcome);
    const unmatched = this.#options.waitFor !== undefined && outcome.matched === undefined;
    if ((unmatched || !succeeded(outcome)) && ++this.#failures >= maxFailures) this.skipRest();
    this.#settle(host, { outcome, id });
  }

  async #attempt(host: Host): Promise<{ id?: number; result: HostResult }> {
    let command: Command;
    try {
      command = this.#start(host);
    } catch (cause) {
      const error = ShellError.from(cause);
      // What is wrong with the request is wrong for every host.
      if (error.code === 'invalid_argument' || error.code === 'limit_exceeded') throw error;
      return {
        result: { key: gistOf(error, host), outcome: () => bareOutcome(refusalStatusOf(error), error) },
      };
    }
    this.#standings.set(host.name, { outcome: RUNNING, id: command.id });
    const result = await attendOn(host, command, this.#options);
    if (!command.outcome) killOnAbort(command, this.#options.signal);
    return { id: command.id, result };
  }

  #settle({ name }: Host, standing: Standing): void {
    this.#standings.set(name, standing);
    this.#options.onHostEnd?.(name, standing.outcome);
  }
}

function checkOptions(options: FleetOptions, access: HostAccess, hostCount: number): void {
  const { concurrency, maxFailures, runtimeTimeoutMs, ioTimeoutMs, waitTimeoutMs, waitFor, stdin } = options;
  checkOptionNames(options, OPTION_NAMES);
  checkCounts(1, { concurrency });
  checkCounts(0, { maxFailures });
  checkDurations({ runtimeTimeoutMs, ioTimeoutMs, waitTimeoutMs });
  if (waitFor !== undefined) access.services.matcher.check(waitFor);
  if (
    hostCount > 1 &&
    typeof stdin === 'object' &&
    ['next', 'read', 'getReader'].some((method) => method in stdin)
  ) {
    throw new ShellError(
      'invalid_argument',
      'stdin is a stream, which only one host could read. Give text, bytes, or an iterable that starts afresh each time.',
    );
  }
}
