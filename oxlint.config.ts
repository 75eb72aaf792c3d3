import { defineConfig } from 'oxlint';

/** Imports point one way: a package may import only from the layers after its own. */
const LAYERS = [
  ['apps/cli'],
  ['apps/http-api'],
  ['apps/mcp-server'],
  ['packages/tools'],
  ['packages/runtime'],
  ['packages/shell', 'packages/transport-local', 'packages/transport-ssh'],
  ['packages/core'],
];

function restrictionsOf(folder: string, foldersBelow: string[]) {
  const below = foldersBelow.map((path) => `@longshell/${path.split('/')[1]}`);
  return [
    {
      group: ['@longshell/**', ...below.flatMap((name) => [`!${name}`, `!${name}/**`])],
      message: `${folder} may import only the layers below it: ${below.join(', ') || 'none'}.`,
    },
    { regex: String.raw`^\.\./.*\b(src|dist)/`, message: 'Import another package by its name.' },
    folder !== 'apps/mcp-server' && {
      group: ['@modelcontextprotocol/**'],
      message: 'The MCP SDK stays inside apps/mcp-server.',
    },
    folder === 'packages/core' && { regex: '^[^.]', message: 'core has no dependency, not even on Node.' },
  ].filter((restriction) => restriction !== false);
}

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'vitest'],
  categories: { correctness: 'error' },
  rules: {
    'typescript/no-floating-promises': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    'import/no-cycle': 'error',
    eqeqeq: 'error',
    'no-unused-vars': [
      'error',
      { ignoreRestSiblings: true, argsIgnorePattern: '^_', varsIgnorePattern: '^_' },
    ],
    'vitest/require-mock-type-parameters': 'off',
  },
  overrides: [
    ...LAYERS.flatMap((layer, index) =>
      layer.map((folder) => ({
        files: [`${folder}/src/**`],
        rules: {
          'no-restricted-imports': [
            'error',
            { patterns: restrictionsOf(folder, LAYERS.slice(index + 1).flat()) },
          ],
        },
      })),
    ),
    { files: ['**/*.test.ts'], rules: { 'no-restricted-imports': 'off' } },
  ],
});
