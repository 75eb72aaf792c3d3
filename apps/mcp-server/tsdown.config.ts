import { library, program } from '@longshell/config/tsdown';

export default [{ ...library, entry: ['src/index.ts', 'src/launch.ts', 'src/http-sessions.ts'] }, program];
