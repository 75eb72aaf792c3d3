import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import { type ConfigLocation, locateConfig, ShellError } from '@longshell/runtime';
import type { InputOf, Operation, ReplyOf } from '../daemon/operations.ts';
import { daemonAddress, withOtherBuilds } from '../wire/address.ts';
import { dial } from '../wire/endpoint.ts';
import { type CallOptions, exchange, UNHEARD } from './exchange.ts';

/** A call can meet a daemon that is just leaving, and then another's start. */
const MOST_TRIES = 4;

/** Calls the daemon of one config file. */
export class DaemonClient {
  readonly #config: ConfigLocation;
  readonly #address: string;

  constructor(configFile: string | undefined) {
    this.#config = locateConfig(configFile);
    this.#address = daemonAddress(this.#config.path);
  }

  /** Calls this build's daemon, which is started if need be. */
  async call<Name extends Operation>(operation: Name, input: InputOf<Name>, options?: CallOptions) {
    for (let tries = 1; tries <= MOST_TRIES; tries++) {
      const socket = (await dial(this.#address)) ?? (await this.#start());
      const reply = socket ? await exchange(socket, operation, input, options) : UNHEARD;
      if (reply !== UNHEARD) return reply as ReplyOf<Name>;
    }
    throw new ShellError(
      'unreachable',
      'The daemon keeps hanging up, so nothing was done. Try `longshell daemon stop`.',
    );
  }

  /** Calls the running daemons of every build, this one's first. It starts none. */
  async *callEach<Name extends Operation>(operation: Name, input: InputOf<Name>, options?: CallOptions) {
    let anyone = false;
    for (const address of withOtherBuilds(this.#address)) {
      const socket = await dial(address);
      const reply = socket ? await exchange(socket, operation, input, options) : UNHEARD;
      if (reply === UNHEARD) continue;
      anyone = true;
      yield reply as ReplyOf<Name>;
    }
    if (!anyone) this.#checkConfigExists();
  }

  /** Calls the daemon that holds the handle `input.id`. Those that don't hold it reply nothing. */
  async callHolder<Name extends Operation>(
    operation: Name,
    input: InputOf<Name> & { id: number },
    options?: CallOptions,
  ) {
    for await (const reply of this.callEach(operation, input, options)) if (reply) return reply;
    throw new ShellError(
      'not_found',
      `No command has the handle ${input.id}. \`longshell history\` lists the handles, and \`longshell task status -H HOST\` what an earlier daemon left on a host.`,
    );
  }

  async #start(): Promise<Socket | undefined> {
    this.#checkConfigExists();
    const { startDaemon } = await import('./start-daemon.ts');
    await startDaemon(this.#address, this.#config);
    return dial(this.#address);
  }

  /** A misspelt path would otherwise get a daemon of its own, or look like an empty history. */
  #checkConfigExists(): void {
    const { path, named } = this.#config;
    if (!named || existsSync(path)) return;
    throw new ShellError(
      'invalid_config',
      `The config file ${path} does not exist. Check --config and LONGSHELL_CONFIG.`,
    );
  }
}
