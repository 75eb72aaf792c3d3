import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../../test/scratch.ts';
import { createFile } from './create-local.ts';

test('a file holds its chunks in order, whatever size was announced', async () => {
  const { path } = scratch();
  let files = 0;
  const size = fc.oneof(fc.nat(300_000), fc.constantFrom(0, 1_024, 131_072));
  const property = fc.asyncProperty(fc.array(size), size, async (sizes, sizeBytes) => {
    const chunks = sizes.map((length) => randomBytes(length));
    const file = path(`${files++}`);
    await createFile(file, { bytes: ReadableStream.from(chunks), sizeBytes, mode: 0o600 }, undefined);
    expect(readFileSync(file).equals(Buffer.concat(chunks))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
