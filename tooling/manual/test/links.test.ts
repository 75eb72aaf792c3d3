import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { CHECKOUT, PAGES } from './pages.ts';

const linksOf = (tokens) =>
  tokens
    .filter(({ type, href }) => ['link', 'image'].includes(type) && !URL.canParse(href))
    .map(({ href }) => href);

function anchorsOf(path) {
  const slugger = new Slugger();
  const tokens = PAGES.find(({ page }) => page === path)?.tokens ?? [];
  return tokens.flatMap((token) => (token.type === 'heading' ? [slugger.slug(token.text)] : []));
}

test('every link leads to a file, and to a heading if it names one', () => {
  const broken = PAGES.flatMap(({ page, tokens }) =>
    linksOf(tokens)
      .filter((href) => {
        const [file, anchor] = href.split('#');
        const path = file ? join(dirname(page), file) : page;
        return !existsSync(join(CHECKOUT, path)) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map((href) => `${page}: ${href}`),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page of the manual', () => {
  const manual = PAGES.map(({ page }) => page).filter((page) => page.startsWith('docs/'));
  const linked = linksOf(PAGES.find(({ page }) => page === 'README.md')?.tokens);
  expect(linked).toEqual(expect.arrayContaining(manual));
});

test('every page names the pnpm that the checkout pins', () => {
  const { packageManager } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
  const named = PAGES.flatMap(({ text }) => text.match(/pnpm@[\d.]+\d/g) ?? []);
  expect(new Set(named)).toEqual(new Set([packageManager]));
});
