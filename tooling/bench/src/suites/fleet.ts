import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram } from '@longshell/test-hosts';
import { execa } from 'execa';
import { longshell } from '../mcp-servers.ts';
import { formatMs, medians, peakMemory, rowsOf, timeMs } from '../measure.ts';
import type { Stage, Suite } from '../stage.ts';

export const fleet: Suite = async (stage) => {
  if (!findProgram('clush')) return [{ Skipped: 'It needs clush, from the clustershell package.' }];
  const contenders = {
    longshell: async () => (await withLongshell(stage, 200)).ms,
    clush: () => withClush(stage, 200),
  };
  const times = rowsOf('200 cold hosts, 40 ms link', await medians(contenders, 3), 'longshell');
  const { ms, memory } = await withLongshell(stage, 1_000);
  return [
    ...times,
    { Work: '1,000 cold hosts, 40 ms link', Who: 'longshell', Result: `${formatMs(ms)}, ${memory}` },
  ];
};

async function withLongshell(stage: Stage, count: number) {
  await using server = await longshell(
    stage,
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`h${index}`, stage.far])),
  );
  const ms = await timeMs(async () => {
    let reply = JSON.parse(await server.call('ssh_fleet_run', { hosts: ['h*'], command: 'echo hi' }));
    while (reply.still_running)
      reply = JSON.parse(
        await server.call('ssh_cmd_check_status', { handle_id: reply.id, wait_seconds: 45 }),
      );
    assert.deepEqual(
      reply.result.map(({ status, output }: Record<string, unknown>) => [status, output]),
      [['success', 'hi\n']],
    );
  });
  return { ms, memory: peakMemory(server.pid) };
}

async function withClush(stage: Stage, count: number): Promise<number> {
  const { host, port, user, keyfile, knownHosts } = stage.far;
  const config = join(await stage.newHome(), 'ssh_config');
  const settings = {
    HostName: host,
    Port: port,
    User: user,
    IdentityFile: keyfile,
    UserKnownHostsFile: knownHosts,
    IdentityAgent: 'none',
  };
  await writeFile(
    config,
    Object.entries(settings)
      .map((setting) => `${setting.join(' ')}\n`)
      .join(''),
  );
  return timeMs(async () => {
    const { stdout } = await execa('clush', [
      '-n',
      '-S',
      '-o',
      `-F ${config}`,
      '-w',
      `h[1-${count}]`,
      'echo hi',
    ]);
    assert.equal(stdout.match(/: hi$/gm)?.length, count);
  });
}
