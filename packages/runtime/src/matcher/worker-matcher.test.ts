import { afterAll, expect, test } from 'vitest';
import { createMatcher } from './worker-matcher.ts';

const matcher = createMatcher();
afterAll(() => matcher.close());
const match = (pattern, text, on = matcher) => on.match({ pattern, text, maxMatches: 9, spentMs: 0 });
const TRAP = `${'a'.repeat(60)}b`;

test('each line is searched by itself, unanchored', async () => {
  expect(await match('b$', 'ab\nba\n\nb')).toMatchObject({ lines: [0, 3], positions: [1, 7] });
  expect(await match('^$', 'a\n\nb\n')).toMatchObject({ lines: [1] });
  expect(await match('a(?!\\s)', 'a\nb')).toMatchObject({ lines: [0] });
  expect(await match('(?i)error', 'ok\nERROR\n')).toMatchObject({ lines: [1] });
});

test('a leading .* costs nothing on a long line', async () => {
  expect(await match('.*ERROR.*', `${'x'.repeat(1e6)}\nan ERROR`)).toMatchObject({ lines: [1] });
});

test('a bad pattern is refused at once', () => {
  expect(() => matcher.check('(')).toThrow(expect.objectContaining({ code: 'invalid_argument' }));
});

test('a stuck pattern fails alone, after later ones have been answered', async () => {
  const order = [];
  const stuck = match('(a+)+$', TRAP).catch((error) => order.push(error.code));
  await Promise.all([stuck, match('b', TRAP).then(() => order.push('answered'))]);
  expect(order).toEqual(['answered', 'limit_exceeded']);
  expect(await match('b', 'b')).toMatchObject({ lines: [0] });
});

test('closing ends the searches under way', async () => {
  const own = createMatcher();
  await match('a', 'a', own);
  const stuck = match('(a+)+$', TRAP, own).catch((error) => error.code);
  await own.close();
  expect(await stuck).toBe('closed');
});
