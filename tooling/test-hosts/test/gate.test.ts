import { afterEach, expect, test, vi } from 'vitest';
import { canRun } from '../src/index.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a suite that cannot run is skipped loudly', () => {
  vi.stubEnv('CI', '');
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  expect(canRun('demo', { programs: ['sh', 'no-such-program'] })).toBe(false);
  expect(write).toHaveBeenCalledWith(expect.stringMatching(/SKIPPED.*no-such-program is not installed/));
});

test('under CI it fails instead, and being root is not enough to change the machine', () => {
  vi.stubEnv('CI', 'true');
  vi.stubEnv('LONGSHELL_TEST_ROOT', '');
  expect(() => canRun('demo', { root: true })).toThrow('LONGSHELL_TEST_ROOT=1');
});
