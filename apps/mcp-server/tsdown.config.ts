import { library } from '@longshell/config/tsdown';
import { defineConfig } from 'tsdown';

export default defineConfig([
  library,
  // The program is bundled, because Node spends most of a start resolving and reading modules.
  {
    ...library,
    entry: 'src/bin.ts',
    dts: false,
    minify: true,
    shims: true,
    deps: {
      alwaysBundle: [/./],
      neverBundle: ['cpu-features', /^@lydell\/node-pty/, /\.node$/],
      onlyBundle: false,
    },
  },
]);
