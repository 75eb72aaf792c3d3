import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';

export const CHECKOUT = join(import.meta.dirname, '../../..');

/** Every Markdown page that users read, with its tokens as one flat list. */
export const PAGES = globSync(['*.md', 'docs/*.md', '{apps,packages,tooling}/*/README.md'], { cwd: CHECKOUT })
  .sort()
  .map((page) => {
    const text = readFileSync(join(CHECKOUT, page), 'utf8');
    const tokens: Token[] = [];
    void marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
    return { page, text, tokens };
  });

/** The fenced blocks of one language, each with where it is. */
export function blocksOf(language) {
  return PAGES.flatMap(({ page, text, tokens }) =>
    tokens
      .filter((token) => token.type === 'code' && token.lang === language)
      .map((token) => ({
        place: `${page}:${text.slice(0, text.indexOf(token.raw)).split('\n').length}`,
        code: 'text' in token ? String(token.text) : '',
      })),
  );
}
