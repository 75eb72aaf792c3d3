/** Controls, and what reorders or breaks a line. Joiners stay, since emoji and some scripts need them. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const SPELLINGS: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\x1b': '\\e' };

/** Text from a command or a host as one line that can't act on a terminal. */
export function visible(text: string): string {
  return text.replace(UNSAFE, spell);
}

/** Like `visible`, but newlines and tabs stay. */
export function visibleLines(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character === '\n' || character === '\t' ? character : spell(character),
  );
}

/** JSON leaves some controls as they are; this escapes those too, and the value stays the same. */
export function visibleJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, escaped);
}

const spell = (character: string) => SPELLINGS[character] ?? escaped(character);

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
