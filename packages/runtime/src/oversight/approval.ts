import { type Person, ShellError, unlessAborted } from '@longshell/core';
import type { Secrets } from '../secrets/secrets.ts';
import type { Action, Details } from './action.ts';

const ASKS: Partial<Record<Action['kind'], string>> = {
  run: 'Run this command on',
  task: 'Start this task on',
  input: 'Type this into a command on',
  write: 'Write this file on',
  transfer: 'Transfer these files to or from',
};

/** Of stdin or a file's content. A command is always shown whole. */
const MOST_UNLOGGED_CHARS = 4_000;

/** Resolves once the person has said yes, or at once for a kind of action that needs no approval. */
export async function approve(
  host: string,
  action: Action,
  { person, secrets }: { person: Person | undefined; secrets: Secrets },
  signal: AbortSignal,
): Promise<void> {
  const ask = ASKS[action.kind];
  if (!ask) return;
  const lines = [
    ...linesOf(action.details, secrets, Infinity),
    ...linesOf(action.unlogged ?? {}, secrets, MOST_UNLOGGED_CHARS),
  ];
  const question = { topic: 'approval', host, text: [`${ask} ${host}?`, ...lines].join('\n') } as const;
  const answer = person && (await unlessAborted(person.confirm(question, signal), signal));
  if (answer === true) return;
  throw new ShellError(
    'denied',
    answer === false
      ? `The person asked did not approve this on ${host}, so nothing was done.`
      : `${host} needs a person's approval and nobody could be asked, so nothing was done. Call from a terminal or an MCP client with elicitation, open \`longshell console\`, or have the host's owner set approve = "never".`,
  );
}

function linesOf(details: Details, secrets: Secrets, mostChars: number): string[] {
  return Object.entries(details).flatMap(([name, value]) => {
    if (value === undefined || value === null || value === false) return [];
    return [value].flat().map((item) => {
      const text = secrets.mask(String(item));
      const rest =
        text.length > mostChars ? ` … and ${text.length - mostChars} more characters, not shown` : '';
      return `  ${name}: ${visible(text.slice(0, mostChars))}${rest}`;
    });
  });
}

/** Spells out what could hide or reorder text on a screen, and marks further lines so that none passes for ours. */
function visible(text: string): string {
  return text
    .replace(
      /(?![\n\t])[\p{C}\u2028\u2029]/gu,
      (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
    )
    .replaceAll('\n', '\n    | ');
}
