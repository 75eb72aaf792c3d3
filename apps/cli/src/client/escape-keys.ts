/** Finds ssh's escape in what is typed: `~.` at the start of a line leaves, and `~~` there is one tilde. */
export class EscapeKeys {
  #state: 'line_start' | 'mid_line' | 'after_tilde' = 'line_start';

  /** The keys to pass on, and whether the person has asked to leave. */
  read(typed: Buffer): { keys: Buffer; leave: boolean } {
    let keys = '';
    for (const key of typed.toString('latin1')) {
      if (this.#state === 'after_tilde' && key === '.')
        return { keys: Buffer.from(keys, 'latin1'), leave: true };
      if (this.#state === 'line_start' && key === '~') {
        this.#state = 'after_tilde';
        continue;
      }
      keys += this.#state === 'after_tilde' && key !== '~' ? `~${key}` : key;
      this.#state = key === '\r' || key === '\n' ? 'line_start' : 'mid_line';
    }
    return { keys: Buffer.from(keys, 'latin1'), leave: false };
  }
}
