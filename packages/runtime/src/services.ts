import { Engine, type Matcher, ShellError, withinTime } from '@longshell/core';
import type { Config, ConfigSource } from './config/config.ts';
import { ConnectionPool } from './hosts/connection-pool.ts';
import { createMatcher } from './matcher/worker-matcher.ts';
import { Oversight } from './oversight/oversight.ts';
import { Secrets } from './secrets/secrets.ts';
import { systemClock } from './system-clock.ts';

const TIDY_MS = 4_000;

/** What all the scopes of one longshell share. */
export class Services {
  readonly source: ConfigSource;
  readonly secrets = new Secrets();
  readonly pool = new ConnectionPool();
  readonly oversight: Oversight;
  readonly engine: Engine;
  readonly matcher: Matcher = {
    check: (pattern) => this.#currentMatcher().check(pattern),
    match: (request) => this.#currentMatcher().match(request),
  };

  readonly #closing = new AbortController();
  /** By time limit, which an edit to the config can change. */
  readonly #matchers = new Map<number, ReturnType<typeof createMatcher>>();
  readonly #untidy = new Set<Promise<unknown>>();
  #applied: Config | undefined;
  #closed: Promise<void> | undefined;

  constructor(source: ConfigSource) {
    this.source = source;
    this.oversight = new Oversight(source, this.secrets);
    this.engine = new Engine({
      clock: systemClock,
      matcher: this.matcher,
      secrets: () => this.secrets.maskable(),
    });
  }

  /** Aborts when `close` is called. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** The config for something new. Throws while the file is bad, and after `close`. */
  config(): Config {
    this.closing.throwIfAborted();
    const config = this.source.current();
    if (config !== this.#applied) this.engine.setLimits(config.limits);
    this.#applied = config;
    return config;
  }

  /** Has `close` wait a moment for work that `closing` aborts, and that then has files to remove. */
  tidyBeforeClose<T>(work: Promise<T>): Promise<T> {
    this.#untidy.add(work);
    return work.finally(() => this.#untidy.delete(work));
  }

  close(): Promise<void> {
    this.#closed ??= this.#shutDown();
    return this.#closed;
  }

  async #shutDown(): Promise<void> {
    this.#closing.abort(new ShellError('closed', 'longshell has shut down. Start a new one.'));
    const tidying = withinTime(systemClock, TIDY_MS, () => Promise.allSettled(this.#untidy)).catch(() => {});
    await Promise.all([this.engine.shutdown(), tidying]);
    await Promise.all([this.pool.close(), ...this.#matchers.values().map((matcher) => matcher.close())]);
  }

  #currentMatcher(): Matcher {
    const { regexMs } = (this.#applied ?? this.source.latest()).limits;
    const matcher = this.#matchers.get(regexMs) ?? createMatcher(regexMs);
    this.#matchers.set(regexMs, matcher);
    return matcher;
  }
}
