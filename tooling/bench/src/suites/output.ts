import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { sshArgv } from '@longshell/test-hosts';
import { execa } from 'execa';
import { echoing } from '../echo.ts';
import { longshell, SERVERS, type Server } from '../mcp-servers.ts';
import { formatMs, peakMemory, percentile, race, rowsOf, timeMs } from '../measure.ts';
import { type Suite, sharedSsh } from '../stage.ts';

const SEQ = 'seq 20000000';
const TAIL = /19999999\\n20000000\\n/;
const BASE = 'ssh >/dev/null';

export const flood: Suite = async (stage, cleanUp) => {
  const servers = {
    longshell: cleanUp.use(await longshell(stage, { box: stage.near })),
    'longshell, spool = false': cleanUp.use(await longshell(stage, { box: stage.near }, { spool: false })),
    'ssh-mcp (loses the tail)': cleanUp.use(await SERVERS['ssh-mcp'](stage, stage.near)),
  };
  const through = (server: Server, expected: RegExp) => async () =>
    assert.match(await server.run(SEQ), expected);
  const [ssh, ...args] = sshArgv(stage.near);
  const contenders = {
    [BASE]: () => execa(ssh, [...args, SEQ], { stdio: 'ignore' }),
    ...Object.fromEntries(
      Object.entries(servers).map(([name, server]) => [
        name,
        through(server, name.startsWith('longshell') ? TAIL : /1\n2\n3\n/),
      ]),
    ),
  };
  await race(contenders, { turns: 1 });
  const memory = Object.entries(servers).map(([who, { pid }]) => ({
    Work: 'Peak memory in that call',
    Who: who,
    Result: peakMemory(pid),
  }));
  const times = rowsOf(SEQ, await race(contenders, { turns: 5, restMs: 400 }), BASE);

  const fresh = cleanUp.use(await longshell(stage, { box: stage.near }));
  assert.match(await fresh.run("head -c 600000000 /dev/zero | tr '\\0' x; echo END"), /xEND/);
  return [
    ...times,
    ...memory,
    { Work: 'Peak memory, 600 MB on one line', Who: 'longshell', Result: peakMemory(fresh.pid) },
  ];
};

/** Here the SSH window sets the pace, so both sides are connected already. */
export const distant: Suite = async (stage, cleanUp) => {
  const server = cleanUp.use(await longshell(stage, { box: stage.far }));
  const [ssh, ...args] = await sharedSsh(stage, stage.far, cleanUp);
  const contenders = {
    [BASE]: () => execa(ssh, [...args, SEQ], { stdio: 'ignore' }),
    longshell: async () => assert.match(await server.run(SEQ), TAIL),
  };
  await server.run('true');
  return rowsOf(`${SEQ}, 40 ms link`, await race(contenders, { turns: 3 }), BASE);
};

export const crowd: Suite = async (stage, cleanUp) => {
  const server = cleanUp.use(await longshell(stage, { box: stage.near }));
  const start = async () =>
    JSON.parse(
      await server.call('ssh_cmd_run', {
        host: 'box',
        command: 'yes',
        wait_timeout: 1,
        runtime_timeout: 120,
      }),
    ).id;
  const floods: number[] = await Promise.all(Array.from({ length: 20 }, start));
  await pause(3_000);
  const echo = echoing((command) => server.run(command));
  const times = await Array.fromAsync({ length: 200 }, () => timeMs(echo));
  const memory = peakMemory(server.pid);
  for (const reply of await Promise.all(floods.map((id) => server.call('ssh_cmd_kill', { handle_id: id }))))
    assert.match(reply, /"killed"/);
  const [median, worst] = [0.5, 0.99].map((fraction) => formatMs(percentile(times, fraction)));
  return [
    {
      Work: 'echo while 20 commands run `yes`',
      Median: median ?? '',
      '99th percentile': worst ?? '',
      'Peak memory': memory,
    },
  ];
};
