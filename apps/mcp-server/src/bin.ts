#!/usr/bin/env node
// Imports nothing up front, so that an old Node prints this line rather than a syntax error.
if (Number.parseInt(process.versions.node, 10) < 24) {
  console.error(
    `longshell-mcp needs Node 24 or later, and this is ${process.version}. Install it from nodejs.org, or with npm i node@24.`,
  );
  process.exit(1);
}
process.getBuiltinModule('node:module').enableCompileCache();
void import('./main.ts').then(({ main }) => main(process.argv.slice(2))).then((code) => process.exit(code));
