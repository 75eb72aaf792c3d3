import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { createAccount, sshArgv } from '@longshell/test-hosts';
import { echoing, viaProgram } from '../echo.ts';
import { forEachServer, longshell } from '../mcp-servers.ts';
import { cpuMs, formatMs, race, rowsOf } from '../measure.ts';
import { type Suite, setUpStage, sharedSsh } from '../stage.ts';

const BACK_TO_BACK = { turns: 2, inARow: 25 };
const ROUND_TRIP = "the link's round trip";

export const warm: Suite = async (stage, cleanUp) => {
  const contenders = async (login: typeof stage.far) => ({
    ...(await forEachServer(async (start) => {
      const server = cleanUp.use(await start(stage, login));
      const echo = echoing((command) => server.run(command));
      await echo();
      return echo;
    })),
    'ssh with ControlMaster': echoing(viaProgram(await sharedSsh(stage, login, cleanUp))),
  });
  const far = { [ROUND_TRIP]: stage.roundTrip, ...(await contenders(stage.far)) };
  const plain = { ssh: echoing(viaProgram(sshArgv(stage.far))) };
  return [
    ...rowsOf(
      '40 ms link, back to back',
      { ...(await race(far, BACK_TO_BACK)), ...(await race(plain, { turns: 5 })) },
      ROUND_TRIP,
    ),
    ...rowsOf('40 ms link, seconds apart', await race(far, { turns: 7, restMs: 500 }), ROUND_TRIP),
    ...rowsOf(
      'Loopback, back to back',
      await race(await contenders(stage.near), { turns: 2, inARow: 40 }),
      'longshell',
    ),
  ];
};

export const sudo: Suite = async (_stage, cleanUp) => {
  if (process.env.LONGSHELL_TEST_ROOT !== '1')
    return [{ Skipped: 'It makes an account, so it needs root and LONGSHELL_TEST_ROOT=1.' }];
  const account = cleanUp.use(await createAccount({ sudo: 'password', password: 'plainpassword' }));
  const stage = cleanUp.use(await setUpStage({ account }));
  const contenders = await forEachServer(async (start) => {
    const server = cleanUp.use(await start(stage, stage.far, account.password));
    const id = async () => assert.match(await server.run('id', true), /uid=0/);
    await id();
    return id;
  });
  return [
    ...rowsOf(
      'sudo, 40 ms link, back to back',
      await race(contenders, { turns: 3, inARow: 15 }),
      'longshell',
    ),
    ...rowsOf(
      'sudo, 40 ms link, seconds apart',
      await race(contenders, { turns: 7, restMs: 700 }),
      'longshell',
    ),
  ];
};

export const local: Suite = async (stage, cleanUp) => {
  const server = cleanUp.use(await longshell(stage, {}));
  const contenders = {
    'bare spawn of bash': echoing(viaProgram(['bash', '--norc', '-c'])),
    longshell: echoing((command) => server.call('Bash', { command })),
  };
  return rowsOf(
    'Bash over MCP, back to back',
    await race(contenders, { turns: 5, inARow: 100 }),
    'bare spawn of bash',
  );
};

export const idle: Suite = async (stage, cleanUp) => {
  const server = cleanUp.use(await longshell(stage, { box: stage.near }));
  await echoing((command) => server.run(command))();
  await server.call('ssh_cmd_run', { host: 'box', command: 'sleep 60', io_timeout: 1 });
  await pause(15_000);
  const beforeMs = cpuMs(server.pid);
  await pause(20_000);
  return [
    {
      Work: 'Idle for 20 s, connected, with a quiet command',
      'CPU time': formatMs(cpuMs(server.pid) - beforeMs),
    },
  ];
};
