import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  filterLines,
  headAndTail,
  lastLines,
  OutputLog,
  PatternWatch,
  pageLines,
  searchLines,
  unfinishedLine,
} from './index.ts';

const SECRET = 'hunter2-pässword';
const seeded = { seed: 7, numRuns: 150 };
const roomy = { headBytes: 1 << 18, tailBytes: 1 << 23 };
const all = { fromOffset: 0, lines: Infinity, maxChars: 30_000, secrets: [SECRET] };
const bytesOf = (text) => new TextEncoder().encode(text);
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => `${from + i}\n`).join('');

function logOf(text, limits = roomy) {
  const log = new OutputLog(limits);
  log.append(bytesOf(text));
  return log;
}

function split(bytes, sizes) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

const matcher = {
  check() {},
  async match({ pattern, text, maxMatches }) {
    const found = { lines: [], positions: [], spentMs: 0 };
    let start = 0;
    for (const [index, line] of text.replace(/\n$/, '').split('\n').entries()) {
      const column = line.search(pattern);
      if (column >= 0 && found.lines.length < maxMatches) {
        found.lines.push(index);
        found.positions.push(start + column);
      }
      start += line.length + 1;
    }
    return found;
  },
};

const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
const limits = fc.record({ headBytes: fc.nat(200), tailBytes: fc.integer({ min: 30, max: 400 }) });
const textOf = (...parts) => fc.array(fc.constantFrom(...parts), { size: 'medium' }).map((a) => a.join(''));

describe('the log', () => {
  test('keeps exact bytes and line counts within its limits through appends, gaps and shrinking', async () => {
    const step = fc.tuple(fc.constantFrom('append', 'append', 'skip', 'shrink'), textOf('a', 'b', '\n'));
    const property = fc.property(limits, fc.array(step, { maxLength: 40, size: 'max' }), (limit, steps) => {
      const log = new OutputLog(limit);
      let whole = '';
      const newlines = (end) => whole.slice(0, end).split('\n').length - 1;
      for (const [action, text] of steps) {
        if (action !== 'shrink') whole += text;
        if (action === 'append') log.append(bytesOf(text));
        if (action === 'skip') log.skip(text.length, newlines(whole.length));
        if (action === 'shrink') log.shrinkTo(text.length);
        const cap = action === 'shrink' ? text.length : limit.headBytes + 3 * limit.tailBytes + 64;
        expect(log.retainedBytes).toBeLessThanOrEqual(cap);
      }
      expect([log.length, log.newlines]).toEqual([whole.length, newlines(whole.length)]);
      for (const { start, end } of log.ranges()) {
        expect(log.read(start, Infinity)).toEqual({ offset: start, bytes: bytesOf(whole.slice(start, end)) });
        expect(log.newlinesBefore(end - 1)).toBe(newlines(end - 1));
      }
    });
    await fc.assert(property, seeded);
  });

  test('a small output takes little memory, and shrinking keeps the end', () => {
    expect(logOf('hi\n').retainedBytes).toBe(3);
    const log = logOf(numbers(1, 100_000));
    log.shrinkTo(7);
    expect(log.read(0, 100)).toEqual({ offset: log.length - 7, bytes: bytesOf('100000\n') });
  });
});

describe('text', () => {
  test.each([
    ['a\r\nb\r\n', 'a\nb\n'],
    ['10%\r20%\r100%\r\ndone', '100%\ndone'],
    ['\x1b[1;31mred\x1b[0m \x1b]0;title\x07\x1b(Bplain\n', 'red plain\n'],
    [`pass ${SECRET}.`, 'pass [secret].'],
    [`\x1b[31mhunter2\x1b[0m-pässword`, '[secret]'],
    ['\x1b]never closed\nnext\n', 'never closed\nnext\n'],
    [`first\n${'redraw\r'.repeat(99_999)}last\n`, 'first\nlast\n'],
  ])('case %# reads as a terminal shows it', (raw, text) => {
    expect(lastLines(logOf(raw), all)).toMatchObject({ text, omitted: { lines: 0, bytes: 0 } });
  });

  test('reading as the bytes come gives the same text, however they are split', async () => {
    const raw = textOf('a', '€', '😀', '\n', '\r\n', '\x1b[31m', '\x1b]0;é\x1b\\', ` ${SECRET} `);
    const property = fc.property(raw, sizes, (text, chunkSizes) => {
      const log = new OutputLog(roomy);
      let read = '';
      let fromOffset = 0;
      for (const chunk of split(bytesOf(text), chunkSizes)) {
        log.append(chunk);
        const view = lastLines(log, { ...all, fromOffset });
        read += view.text;
        fromOffset = view.nextOffset;
      }
      // Up to three characters of a secret may show before it can be told from other text.
      expect(read.replaceAll(/h(un?)?(?=\[)/g, '')).toBe(lastLines(logOf(text), all).text);
    });
    await fc.assert(property, seeded);
  });

  test('no cut or gap shows part of a secret or of a character', async () => {
    const property = fc.property(limits, fc.integer({ min: 1, max: 300 }), (limit, maxChars) => {
      const log = logOf(`😀${SECRET}`.repeat(60), limit);
      const { head, tail } = headAndTail(log, { ...all, maxChars });
      expect(head.length + tail.length).toBeLessThanOrEqual(maxChars);
      expect(`${head} ${tail}`).not.toMatch(/hunt|word|er2|\ufffd/);
    });
    await fc.assert(property, seeded);
  });

  test('what was held back shows once the stream ends', () => {
    const log = logOf('a hunter');
    expect(unfinishedLine(log, [SECRET])).toBe('a ');
    log.finish();
    expect(unfinishedLine(log, [SECRET])).toBe('a hunter');
    expect(unfinishedLine(logOf('a\n'), [])).toBe('');
  });

  test('a huge line gives its end, and the rest is counted', () => {
    expect(lastLines(logOf('x'.repeat(20e6)), all)).toMatchObject({
      text: 'x'.repeat(30_000),
      omitted: { lines: 0, bytes: 20e6 - 30_000 },
    });
  });
});

describe('views', () => {
  test('pages cover every kept line once, and the rest is counted as dropped', async () => {
    const property = fc.property(
      limits,
      fc.nat(400),
      fc.integer({ min: 1, max: 30 }),
      (limit, count, lines) => {
        const log = logOf(numbers(1, count), { ...limit, headBytes: limit.headBytes + 2 });
        const seen = [];
        let page = { nextLine: 1 };
        while (page.nextLine) {
          page = pageLines(log, { ...all, fromLine: page.nextLine, lines, maxChars: 50 });
          expect(page.lines.join('')).toBe(numbers(page.firstLine, page.firstLine + page.lines.length - 1));
          seen.push(...page.lines);
        }
        expect(new Set(seen).size).toBe(seen.length);
        expect(page.totalLines).toBe(count);
        expect(page.dropped).toEqual({
          lines: count - seen.length,
          bytes: log.length - seen.join('').length,
        });
      },
    );
    await fc.assert(property, seeded);
  });

  test('what is shown and what is omitted add up', async () => {
    const property = fc.property(limits, textOf('a', 'bcd', '\n'), fc.nat(200), (limit, text, maxChars) => {
      const log = logOf(text, limit);
      const { head, omitted, tail } = headAndTail(log, { ...all, maxChars });
      const middle = text.slice(head.length, head.length + omitted.bytes);
      expect(head + middle + tail).toBe(text);
      expect(omitted.lines).toBe(middle.split('\n').length - 1);
      const last = lastLines(log, { ...all, lines: 3, maxChars });
      expect(last.text).toBe(text.slice(last.omitted.bytes));
    });
    await fc.assert(property, seeded);
  });

  test('a search gives absolute numbers and context, and says where to go on', async () => {
    const log = logOf(numbers(1, 200_000), { headBytes: 100, tailBytes: 600_000 });
    const search = { ...all, matcher, pattern: '^1[5-9]0000$', context: 1, maxMatches: 2 };
    const view = await searchLines(log, search);
    expect(view.lineNumbers).toEqual([149_999, 150_000, 150_001, 159_999, 160_000, 160_001]);
    expect(view.lines).toEqual(view.lineNumbers.map((number) => `${number}\n`));
    expect(view.nextLine).toBe(170_000);
    expect(view.dropped.lines).toBeGreaterThan(100_000);
  });

  test('going on from nextLine finds every match once, whatever the context and the budget', async () => {
    const log = logOf(numbers(1, 3000));
    const property = fc.asyncProperty(
      fc.nat(12),
      fc.integer({ min: 20, max: 900 }),
      async (context, maxChars) => {
        const search = { ...all, matcher, pattern: '77', context, maxChars, maxMatches: 9 };
        const found = [];
        for (let fromLine = 1; fromLine; ) {
          const view = await searchLines(log, { ...search, fromLine });
          expect(view.lines).toEqual(view.lineNumbers.map((number) => `${number}\n`));
          found.push(...view.lineNumbers.filter((number) => number >= fromLine && /77/.test(number)));
          fromLine = view.nextLine;
        }
        expect(found).toEqual(
          numbers(1, 3000)
            .match(/.*77.*/g)
            .map(Number),
        );
      },
    );
    await fc.assert(property, { ...seeded, numRuns: 30 });
  });

  test('a match deep in a huge line is shown, and a secret cannot be searched for', async () => {
    const log = logOf(`${'x'.repeat(1e6)}needle${'x'.repeat(1e6)}\n${SECRET}\n`);
    const { lines } = await searchLines(log, {
      ...all,
      matcher,
      pattern: 'needle|hunter',
      context: 0,
      maxMatches: 9,
    });
    expect(lines).toEqual([expect.stringMatching(/^…x+needlex+…\n$/)]);
  });

  test('a filter judges a line that two reads split as a whole', async () => {
    const log = logOf('ERROR 1\nok\nERR');
    const first = await filterLines(log, { ...all, matcher, pattern: 'ERROR' });
    log.append(bytesOf('OR 2\nok\n'));
    const second = await filterLines(log, {
      ...all,
      matcher,
      pattern: 'ERROR',
      fromOffset: first.nextOffset,
    });
    expect([first.head, second.head]).toEqual(['ERROR 1\n', 'ERROR 2\n']);
  });

  test('a watch finds its line however the bytes are split', async () => {
    const property = fc.asyncProperty(sizes, async (chunkSizes) => {
      const log = logOf('réady on 1!\n');
      const watch = new PatternWatch(log, log.length, '^réady on \\d+!', matcher, []);
      const found = [];
      for (const chunk of split(bytesOf('not réady on 2!\n\x1b[32mréady\x1b[0m on 80!'), chunkSizes)) {
        log.append(chunk);
        found.push(await watch.scan());
      }
      expect(found.filter(Boolean)).toEqual(['réady on 80!']);
    });
    await fc.assert(property, seeded);
  });
});
