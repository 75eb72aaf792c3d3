// oxlint-disable no-control-regex -- control characters are this file's subject

/** No escape sequence is taken to be longer, so that a stray ESC can't hide what follows it. */
export const MAX_ESCAPE_BYTES = 4096;

// ECMA-48: control sequences, control strings (titles, links), then the short forms. None spans lines.
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]{0,4096}(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
const UNFINISHED_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b\n]*\x1b?|[ -/]*)$/;

/** Strips escapes, turns CRLF into LF and reduces a redrawn line to its last state. Every LF stays. */
export function plainText(raw: string): string {
  const text = raw.includes('\x1b') ? raw.replace(ESCAPE, '') : raw;
  return text.includes('\r') ? text.split('\n').map(lastState).join('\n') : text;
}

/** The start of an escape sequence with which the text ends, or the empty string. */
export function unfinishedEscape(raw: string): string {
  return UNFINISHED_ESCAPE.exec(raw)?.[0] ?? '';
}

function lastState(line: string): string {
  let end = line.length;
  while (line[end - 1] === '\r') end--;
  return line.slice(line.lastIndexOf('\r', end - 1) + 1, end);
}
