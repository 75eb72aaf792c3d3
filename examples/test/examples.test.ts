import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test.each(
  Object.entries({
    'run-and-stream.ts': ['command_failed 3 no disk', '20000000 bytes, exit code 0'],
    'hand-off-and-resume.ts': [
      'wait_timeout still running: true',
      'completed exit code: 7',
      'the task says: indexing',
      'killed',
    ],
    'agent-loop.ts': [
      'calling ssh_cmd_run',
      'calling ssh_cmd_check_status',
      'It printed "built" and exited 0.',
    ],
  }),
)('%s runs under plain Node', { timeout: 60_000 }, async (name, lines) => {
  await using home = await mkdtempDisposable(join(tmpdir(), 'example-'));
  const env = { PATH: process.env.PATH, HOME: home.path, TMPDIR: home.path };
  const output = await promisify(execFile)(process.execPath, [join(import.meta.dirname, '..', name)], {
    env,
  });
  expect(output).toEqual({ stdout: `${lines.join('\n')}\n`, stderr: '' });
});
