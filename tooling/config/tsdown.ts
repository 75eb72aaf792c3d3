import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';

export const library = defineConfig({
  entry: 'src/index.ts',
  dts: true,
  loader: { '.sh': 'text', '.ps1': 'text' },
});

/** A self-contained `src/bin.ts`: unbundled, Node spends most of a start resolving and reading modules. */
export const program = defineConfig({
  ...library,
  entry: 'src/bin.ts',
  dts: false,
  minify: true,
  shims: true,
  plugins: [
    {
      // The MCP SDK always imports Ajv, a quarter of what a start parses, but our servers bring their own validator.
      name: 'without-ajv',
      load: (id: string) =>
        id.endsWith('ajv-provider.js') ? 'export class AjvJsonSchemaValidator {}' : null,
    },
    license({ thirdParty: { output: 'dist/THIRD-PARTY-LICENSES.txt', multipleVersions: true } }),
  ],
  deps: {
    alwaysBundle: [/./],
    neverBundle: ['cpu-features', /^@lydell\/node-pty/, /\.node$/],
    onlyBundle: false,
  },
});
