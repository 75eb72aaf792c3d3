import { readFileSync } from 'node:fs';
import { library, program } from '@longshell/config/tsdown';
import { defineConfig, type TsdownPlugin } from 'tsdown';

const STYLES = [
  'node_modules/@xterm/xterm/css/xterm.css',
  'web/theme.css',
  'web/controls.css',
  'web/layout.css',
];
const LICENSED = ['@xterm/xterm', '@xterm/addon-fit', '@xterm/addon-search', 'eventsource-parser', 'preact'];

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** Turns the page into one module of text, so that it is found wherever this package is installed or bundled. */
const pageAsModule: TsdownPlugin = {
  name: 'page-as-module',
  generateBundle(_, { 'console-assets.mjs': chunk }) {
    if (chunk?.type !== 'chunk') return;
    const licences = LICENSED.map((name) => `/*! ${name}\n${read(`node_modules/${name}/LICENSE`)}*/\n`);
    const assets = {
      'index.html': read('web/index.html'),
      'icon.svg': read('web/icon.svg'),
      'console.css': STYLES.map(read).join('\n'),
      'console.js': licences.join('') + chunk.code,
    };
    chunk.code = `export const ASSETS = ${JSON.stringify(assets)};\n`;
  },
};

/** Leaves that module to `imports` in package.json, since the three builds run side by side. */
const pageKeptApart: TsdownPlugin = {
  name: 'page-kept-apart',
  resolveId: { order: 'pre', handler: (id) => (id === '#console-assets' ? { id, external: true } : null) },
};

export default defineConfig([
  { ...library, entry: { index: 'src/index.ts', client: 'src/client/index.ts' }, plugins: [pageKeptApart] },
  { ...program, plugins: [program.plugins, pageKeptApart] },
  {
    entry: { 'console-assets': 'web/main.tsx' },
    tsconfig: 'web/tsconfig.json',
    platform: 'browser',
    target: 'es2023',
    fixedExtension: true,
    dts: false,
    minify: true,
    deps: { alwaysBundle: [/./], onlyBundle: LICENSED },
    plugins: [pageAsModule],
  },
]);
