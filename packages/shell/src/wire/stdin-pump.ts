import type { Channel, CommandSpec } from '@longshell/core';

type Input = Pick<Channel, 'write' | 'endInput'>;

/** Copies a caller's stdin to a channel under backpressure, and then ends the channel's input. */
export class StdinPump {
  /** The source threw, so the command saw an end that was none. */
  failed = false;
  readonly #channel: Input;
  #stopped = false;

  constructor(channel: Input) {
    this.#channel = channel;
  }

  async run(source: NonNullable<CommandSpec['stdin']>): Promise<void> {
    try {
      for await (const bytes of source) {
        if (this.#stopped) break;
        await this.#channel.write(bytes);
      }
    } catch {
      this.failed = true;
    }
    this.stop();
  }

  stop(): void {
    if (!this.#stopped) this.#channel.endInput();
    this.#stopped = true;
  }
}
