import { echoing, viaProgram } from '../echo.ts';
import { startCli } from '../interfaces.ts';
import { race, rowsOf } from '../measure.ts';
import { type Suite, sharedSsh } from '../stage.ts';

const BASE = 'ssh with ControlMaster';

export const cli: Suite = async (stage, cleanUp) => {
  const { argv, env } = await startCli(stage, stage.far, cleanUp);
  const contenders = {
    [BASE]: echoing(viaProgram(await sharedSsh(stage, stage.far, cleanUp))),
    'longshell run -H': echoing(viaProgram([...argv, 'run', '-H', 'box', '--'], env)),
  };
  await contenders['longshell run -H']();
  return rowsOf('40 ms link, back to back', await race(contenders, { turns: 3, inARow: 20 }), BASE);
};
