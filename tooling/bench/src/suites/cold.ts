import { echoing } from '../echo.ts';
import { forEachServer } from '../mcp-servers.ts';
import { medians, rowsOf, timeMs } from '../measure.ts';
import type { Suite } from '../stage.ts';

export const start: Suite = async (stage) => {
  const contenders = await forEachServer((startServer) => async () => {
    await using server = await startServer(stage, stage.near);
    return server.startMs;
  });
  return rowsOf('Spawn to tools/list', await medians(contenders, 15), 'longshell');
};

export const cold: Suite = async (stage) => {
  const contenders = await forEachServer((startServer) => async () => {
    await using server = await startServer(stage, stage.far);
    return await timeMs(echoing((command) => server.run(command)));
  });
  return rowsOf('First command, 40 ms link', await medians(contenders, 21), 'longshell');
};
