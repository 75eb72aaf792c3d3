import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type SshLogin, sshArgv } from '@longshell/test-hosts';
import { execa } from 'execa';
import { longshell } from '../mcp-servers.ts';
import { medians, rowsOf, timeMs, type Work } from '../measure.ts';
import type { Stage, Suite } from '../stage.ts';

export const files: Suite = async (stage) => {
  const folder = await stage.newHome();
  const [large, many] = [join(folder, 'large'), join(folder, 'many')];
  await writeFile(large, Array(100).fill(randomBytes(10_000_000)));
  await mkdir(many);
  for (let index = 0; index < 5_000; index++) await writeFile(join(many, `${index}`), randomBytes(index));
  const rows = [
    ...rowsOf('Upload 1 GB, loopback', await copies(stage, stage.near, large, 'upload', 5), 'scp'),
    ...rowsOf('Download 1 GB, loopback', await copies(stage, stage.near, large, 'download', 5), 'scp'),
    ...rowsOf(
      'Upload 5,000 small files, 40 ms link',
      await copies(stage, stage.far, many, 'upload', 1),
      'longshell',
    ),
  ];
  await rm(folder, { recursive: true });
  return rows;
};

/** scp takes several round trips per file, so it is stopped here, and its time is a lower bound. */
const SCP_PATIENCE_MS = 60_000;

async function copies(
  stage: Stage,
  login: SshLogin,
  source: string,
  direction: 'upload' | 'download',
  turns: number,
) {
  const copy = `${source}-copy`;
  const checked = (work: Work) => async () => {
    const ms = await timeMs(work);
    if (ms < SCP_PATIENCE_MS) await execa('diff', ['-r', source, copy]);
    // The server of an scp that was stopped writes on for a moment.
    await rm(copy, { recursive: true, maxRetries: 10 });
    return ms;
  };
  const options = sshArgv(login).slice(1, -5);
  const remote = (path: string) => `${login.user}@${login.host}:${path}`;
  const ends = direction === 'upload' ? [source, remote(copy)] : [remote(source), copy];
  const [local_path, remote_path] = direction === 'upload' ? [source, copy] : [copy, source];
  await using server = await longshell(stage, { box: login });
  return await medians(
    {
      scp: checked(() =>
        execa('scp', ['-r', ...options, '-P', String(login.port), ...ends], {
          timeout: SCP_PATIENCE_MS,
          reject: false,
        }),
      ),
      longshell: checked(async () => {
        await server.call('ssh_host_disconnect', { host: 'box' });
        assert.match(
          await server.call('ssh_file_transfer', { host: 'box', direction, local_path, remote_path }),
          /"success"/,
        );
      }),
    },
    turns,
  );
}
