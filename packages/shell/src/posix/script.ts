import { quote } from './quote.ts';
import attach from './scripts/attach.sh';
import base from './scripts/base.sh';
import control from './scripts/control.sh';
import identity from './scripts/identity.sh';
import launcher from './scripts/launcher.sh';
import records from './scripts/records.sh';
import spool from './scripts/spool.sh';
import startup from './scripts/startup.sh';
import tree from './scripts/tree.sh';

/** Values for a script's `_name` variables. A flag is empty when false. */
export type ScriptInputs = Record<string, string | number | boolean | undefined>;

const SCRIPTS = {
  launcher: [identity, tree, records, spool, startup, launcher],
  attach: [identity, records, attach],
  control: [identity, tree, records, control],
};

const compacted = new Map<string, string>();

/** One of our scripts, with its inputs set, ending in `call`. */
export function script(name: keyof typeof SCRIPTS, inputs: ScriptInputs, call = 'main'): string {
  return assemble(SCRIPTS[name], inputs, call);
}

/** Joins script files after base.sh. */
export function assemble(files: readonly string[], inputs: ScriptInputs, call: string): string {
  const assignments = Object.entries(inputs).map(
    ([name, value = false]) => `_${name}=${value === false ? '' : quote(String(value))}\n`,
  );
  return assignments.join('') + [base, ...files].map(compact).join('') + call;
}

// A shell reads its request one byte per system call, so comments and indentation cost time.
function compact(source: string): string {
  let text = compacted.get(source);
  if (text === undefined) compacted.set(source, (text = source.replaceAll(/^ *(?:#.*\n|\n)?/gm, '')));
  return text;
}
