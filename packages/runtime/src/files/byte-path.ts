// A file's name is bytes, and need not be UTF-8. So paths inside a transferred folder are held as
// Latin-1 strings, one character for each byte, with `/` between names.

/** The path of `name` beneath a local folder, as `node:fs` takes it. */
export function beneath(folder: string, name: string): Buffer {
  return Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
}

/** A byte path as text for people. */
export function readable(name: string): string {
  return Buffer.from(name, 'latin1').toString();
}
