// Runs longshell beside its peers and prints a Markdown table per suite. Every answer is checked.
// Usage: pnpm bench [SUITE...]

import { cpus, release, totalmem } from 'node:os';
import { setUpStage } from './stage.ts';
import { cli } from './suites/cli.ts';
import { cold, start } from './suites/cold.ts';
import { features } from './suites/features.ts';
import { files } from './suites/files.ts';
import { fleet } from './suites/fleet.ts';
import { crowd, distant, flood } from './suites/output.ts';
import { idle, local, sudo, warm } from './suites/warm.ts';

const SUITES = { warm, sudo, local, start, cold, cli, flood, distant, crowd, fleet, files, features, idle };

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !(name in SUITES));
if (unknown.length > 0)
  throw new Error(`No suite ${unknown.join(', ')}. There are: ${Object.keys(SUITES).join(', ')}.`);

const gibibytes = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${gibibytes} GiB, kernel ${release()}, Node ${process.version}`,
);

await using stage = await setUpStage();
for (const [name, suite] of Object.entries(SUITES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  await using cleanUp = new AsyncDisposableStack();
  const rows = await suite(stage, cleanUp);
  const columns = Object.keys(rows[0] ?? {});
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((column) => row[column] ?? '')),
  ];
  console.log(`\n## ${name}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
