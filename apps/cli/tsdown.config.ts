import { hash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { program } from '@longshell/config/tsdown';
import { defineConfig, type Rolldown } from 'tsdown';

/** Names the build by its content, so that a client finds a daemon that runs the very same code. */
const stampBuild: Rolldown.Plugin = {
  name: 'stamp-build',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const id = hash('sha256', chunks.map(({ code }) => code).join('')).slice(0, 10);
    for (const chunk of chunks) chunk.code = chunk.code.replaceAll('__BUILD_ID__', id);
  },
};

export default defineConfig([
  { ...program, entry: 'src/main.ts' },
  {
    ...program,
    entry: 'src/dispatch.ts',
    format: 'cjs',
    checks: { legacyCjs: false },
    loader: { ...program.loader, '.zsh': 'text', '.fish': 'text' },
    plugins: [program.plugins, stampBuild],
    // From the packages' sources, file by file, so that the client gets `ShellError` without the engine.
    inputOptions: { resolve: { conditionNames: ['@longshell/source', 'node', 'import', 'default'] } },
    // Each file costs `run` a third of a millisecond. What the entry needs stays apart, as it precedes the compile cache.
    outputOptions: {
      codeSplitting: {
        groups: [
          { name: 'early', tags: ['$initial'] },
          { name: 'client', test: /cli[\\/]src[\\/]program\.ts$/ },
        ],
      },
    },
    // The one module that has no source: the console's page, which its own package builds.
    alias: {
      '#console-assets': fileURLToPath(
        new URL('console-assets.mjs', import.meta.resolve('@longshell/http-api')),
      ),
    },
    treeshake: {
      moduleSideEffects: [
        { test: /(?<!node_modules.*)\.ts$/, sideEffects: false },
        // So that `run` gets its errors without the rest.
        { test: /[\\/]commander[\\/]/, sideEffects: false },
      ],
    },
  },
]);
