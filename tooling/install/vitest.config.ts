import { defineConfig } from 'vitest/config';

// The check downloads from the registry, so its name keeps it out of `pnpm test`.
export default defineConfig({
  test: { include: ['test/*.check.ts'], testTimeout: 120_000, hookTimeout: 600_000, reporters: 'verbose' },
});
