import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MarkerScanner } from './marker-scanner.ts';

function scanner() {
  let timer;
  let seen = '';
  const clock = { now: () => 0, at: (_ms, callback) => ((timer = callback), () => (timer = undefined)) };
  const it = new MarkerScanner('c0ffee99', clock, {
    data: (bytes) => void (seen += bytes.toString('latin1')),
    marker: (text) => (seen += `<${text}>`),
  });
  return {
    push: (text) => void it.push(Buffer.from(text, 'latin1')),
    flush: () => it.flush(),
    pause: () => timer?.(),
    seen: () => seen,
  };
}

test('markers and data come out the same however the stream is split', async () => {
  const piece = fc.constantFrom(
    'a',
    '\xff',
    '\x1e',
    '\x1f',
    '\x1ec0',
    '\x1ec0ffee9',
    '\x1eother end\x1f',
    '\x1ec0ffee99 end 0\x1f',
  );
  const property = fc.property(
    fc.array(piece),
    fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 }),
    (pieces, sizes) => {
      const text = `${pieces.join('')}.`;
      const { push, seen } = scanner();
      for (let at = 0, i = 0; at < text.length; i++) push(text.slice(at, (at += sizes[i % sizes.length])));
      expect(seen()).toBe(text.replaceAll('\x1ec0ffee99 end 0\x1f', '<end 0>'));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 2000 });
});

test('a last byte that only looks like a marker is delivered after a pause, and once', () => {
  const { push, pause, seen } = scanner();
  push('ping\x1e');
  expect(seen()).toBe('ping');
  pause();
  expect(seen()).toBe('ping\x1e');
  push('pong');
  expect(seen()).toBe('ping\x1epong');
});

test('a marker is still recognised after a pause in its middle', () => {
  const { push, pause, seen } = scanner();
  push('\x1ec0ffe');
  pause();
  push('e99 end 0\x1f');
  expect(seen()).toBe('<end 0>');
});
