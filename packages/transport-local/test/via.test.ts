import { mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canRun, findProcesses, findProgram, killProcesses, uniqueSeconds } from '@longshell/test-hosts';
import { afterAll, expect, test } from 'vitest';
import { createViaTransport } from '../src/index.ts';
import { open, run } from './channels.ts';

const pty = { columns: 80, rows: 24 };
const folder = await mkdtemp(join(tmpdir(), 'via-'));
afterAll(() => rm(folder, { recursive: true }));

/** A host that has only these programs. */
async function hostWith(programs) {
  const bin = join(folder, uniqueSeconds());
  await mkdir(bin);
  for (const program of programs) await symlink(findProgram(program), join(bin, program));
  return createViaTransport({ name: 'app', argv: ['env', `PATH=${bin}`] });
}

test.each([
  ['no-such-client', /"no-such-client".*not found/],
  ['/etc/passwd', /"\/etc\/passwd".*not executable/],
])('%s as the program gives the cause', async (program, message) => {
  const opening = open(createViaTransport({ argv: [program, 'exec'] }), 'true');
  await expect(opening).rejects.toMatchObject({
    code: 'unreachable',
    message: expect.stringMatching(message),
  });
});

test('an empty argv is refused', () => {
  expect(() => createViaTransport({ argv: [] })).toThrow('via is empty');
});

test('a spare never makes the first contact', async () => {
  const transport = createViaTransport({ argv: ['env'] });
  await expect(open(transport, 'true', { purpose: 'spare' })).rejects.toMatchObject({ code: 'unreachable' });
  await run(transport, 'true');
  expect((await run(transport, 'echo spare', { purpose: 'spare' })).stdout).toBe('spare\n');
});

test('close ends a client that lingers, even one that ignores TERM', async () => {
  const seconds = uniqueSeconds();
  const argv = ['sh', '-c', `trap '' TERM; "$@"; exec sleep ${seconds}`, 'client'];
  const channel = await open(createViaTransport({ argv }), 'cat');
  expect(findProcesses(seconds)).toHaveLength(1);
  channel.close();
  await expect.poll(() => findProcesses(seconds)).toEqual([]);
});

test('a client that is killed is a lost link', async () => {
  const marker = uniqueSeconds();
  const channel = await open(createViaTransport({ argv: ['sh', '-c', '"$@"; :', marker] }), 'cat');
  killProcesses(findProcesses(marker));
  expect((await channel.closed).kind).toBe('lost');
  channel.close();
});

test('without script on the host, a terminal is refused before anything runs', async () => {
  const opening = open(await hostWith(['sh']), 'echo ran', { pty });
  await expect(opening).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining('"script"'),
  });
});

test('a client that fails to reach its host is quoted', async () => {
  const transport = createViaTransport({ argv: ['sh', '-c', 'echo No such container >&2; exit 1'] });
  await expect(open(transport, 'true', { pty })).rejects.toThrow('No such container');
});

test.runIf(canRun('via terminal', { programs: ['script'] }))(
  "a terminal keeps the host's SHELL",
  async () => {
    const transport = createViaTransport({ argv: ['env', 'SHELL=/bin/false'] });
    expect((await run(transport, 'echo $SHELL', { pty })).stdout).toBe('/bin/false\r\n');
  },
);
