import { configDefaults, defineConfig } from 'vitest/config';

// These need wine or Windows, so they run by themselves: `pnpm test:windows`.
const WINDOWS_TESTS = '**/test/windows/*.test.ts';

export default defineConfig(({ mode }) => ({
  plugins: [
    {
      name: 'host-scripts-as-text',
      transform: (text, id) => (/\.(sh|ps1)$/.test(id) ? `export default ${JSON.stringify(text)}` : null),
    },
  ],
  ssr: { resolve: { conditions: ['@longshell/source', 'node'] } },
  test: {
    ...(mode === 'windows'
      ? { include: [WINDOWS_TESTS] }
      : { exclude: [...configDefaults.exclude, WINDOWS_TESTS] }),
    // Generous on purpose: these only catch hangs, and no test asserts on speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // Most tests wait on real processes, so more workers than cores pays.
    maxWorkers: 3,
  },
}));
