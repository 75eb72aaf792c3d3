import { defineConfig } from 'tsdown';

export const library = defineConfig({
  entry: 'src/index.ts',
  dts: true,
  loader: { '.sh': 'text', '.ps1': 'text' },
});
