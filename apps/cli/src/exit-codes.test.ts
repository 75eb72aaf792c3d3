import { expect, test } from 'vitest';
import { exitCodeOf } from './exit-codes.ts';

test.skipIf(process.platform === 'win32')("a Windows host's failure never wraps around to 0", () => {
  const failure = { status: 'command_failed', stillRunning: false, neverRan: false };
  expect([256, 0xc0000100, 257].map((exitCode) => exitCodeOf({ ...failure, exitCode }) % 256)).toEqual([
    255, 255, 1,
  ]);
});
