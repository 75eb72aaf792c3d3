import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDuration, parseSignal, scriptOf } from './values.ts';

test('durations', () => {
  expect(['90', '30s', '5m', '1h', '1.5s', '.5', '250ms', '0'].map(parseDuration)).toEqual([
    90_000, 30_000, 300_000, 3_600_000, 1_500, 500, 250, 0,
  ]);
  for (const bad of ['', '-1', '1e3', '5 m', '1h30m', 'Infinity'])
    expect(() => parseDuration(bad)).toThrow('duration');
});

test('signals are numbered as on Linux', () => {
  expect(['9', 'TERM', 'sigusr1', 'STOP', 'WINCH'].map(parseSignal)).toEqual([9, 15, 10, 19, 28]);
  for (const bad of ['0', '65', 'SIG', '']) expect(() => parseSignal(bad)).toThrow('TERM');
});

test('a shell reads any argv back as it was', async () => {
  const word = fc.string({ unit: fc.constantFrom(...' \n\'"\\$`*?~#=!&;|(){}[]%-aé'.split('')) });
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 30, size: 'max' }), (words) => {
    const printed = execFileSync('sh', ['-c', scriptOf(['printf', '%s\\0', ...words])], { encoding: 'utf8' });
    expect(printed.split('\0').slice(0, -1)).toEqual(words);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('everyday words are quoted in a way that cmd.exe reads too', () => {
  expect(scriptOf(['dir', '/b', 'C:\\Program Files', '--x=1'])).toBe('dir /b "C:\\Program Files" --x=1');
});
