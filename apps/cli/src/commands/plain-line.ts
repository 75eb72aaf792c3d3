import type { FlagList, ValueReader } from './flags.ts';

interface Flag {
  /** Without its dashes. */
  readonly name: string;
  readonly takesValue: boolean;
  readonly read: ValueReader<unknown> | undefined;
}

const NEGATION = 'no-';

/**
 * Reads `FLAGS -- WORDS` as commander would from the same declarations. Starting commander is nearly a tenth of a
 * warm call. Any other spelling, and every mistake, is left to commander.
 */
export class PlainLine implements FlagList {
  readonly #bySpelling = new Map<string, Flag>();
  readonly #defaults: Record<string, unknown> = {};

  option<Value>(declaration: string, _description: string, read?: ValueReader<Value>): this {
    const [names = '', placeholder] = declaration.split(' <');
    const spellings = names.split(', ');
    const name = names.slice(names.indexOf('--') + 2);
    const flag = { name, takesValue: placeholder !== undefined, read: read as Flag['read'] };
    for (const spelling of spellings) this.#bySpelling.set(spelling, flag);
    if (name.startsWith(NEGATION)) this.#defaults[keyOf(name)] = true;
    return this;
  }

  read(args: readonly string[]): { flags: object; words: string[] } | undefined {
    const flags = { ...this.#defaults };
    const rest = [...args];
    for (let next = rest.shift(); next !== '--'; next = rest.shift()) {
      const flag = this.#bySpelling.get(next ?? '');
      if (!flag) return undefined;
      const key = keyOf(flag.name);
      const value = flag.takesValue ? rest.shift() : !flag.name.startsWith(NEGATION);
      try {
        flags[key] = flag.read ? flag.read(String(value), flags[key]) : value;
      } catch {
        return undefined;
      }
    }
    return rest.length > 0 ? { flags, words: rest } : undefined;
  }
}

function keyOf(name: string): string {
  const [first, ...others] = name.replace(NEGATION, '').split('-');
  return first + others.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}
