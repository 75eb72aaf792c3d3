import { quotePath } from '../quote.ts';
import { assemble, type ScriptInputs } from '../script.ts';
import get from './scripts/get.sh';
import paths from './scripts/paths.sh';
import putFile from './scripts/put-file.sh';
import putFolder from './scripts/put-folder.sh';
import stage from './scripts/stage.sh';

const SCRIPTS = {
  window: [get],
  fetch: [get],
  put_file: [stage, putFile],
  put_folder: [stage, putFolder],
  discard: [stage],
};

/** A function of the file scripts, and what it works on. */
export interface FileCall {
  readonly name: keyof typeof SCRIPTS;
  readonly path: string;
  readonly inputs?: ScriptInputs;
}

/** The script that defines a call's function and ends in `invocation`. */
export function fileScript({ name, path, inputs = {} }: FileCall, invocation: string = name): string {
  return assemble([paths, ...SCRIPTS[name]], inputs, `target=${quotePath(path, '$_home')}\n${invocation}`);
}

/** A command that prints exactly `bytes`. It is plain ASCII, so that no shell's locale can change it. */
export function printing(bytes: Buffer): string {
  const format = bytes
    .toString('latin1')
    .replaceAll(/^-|[%'\\]|[^ -~]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`);
  return `printf '${format}'`;
}
