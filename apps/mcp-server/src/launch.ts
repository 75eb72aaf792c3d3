// This file imports nothing and keeps to old syntax, so that an old Node gets as far as the message.

const OLDEST_NODE = 24;
const USED_AT_START = ['child_process', 'crypto', 'fs', 'net', 'util', 'worker_threads'];
const HEAP_FLAGS = [
  // A flood's chunks are freed only when the young heap fills, so letting it grow costs 40 MB or more.
  '--semi-space-growth-factor=1',
  // Those chunks count against the old heap's limit. Left as low as V8 sets it, every 20 MB cost a full collection.
  '--heap-growing-percent=200',
];

/** Runs a program's `main` and exits with its code, or says in one line that this Node is too old. */
export async function launch(
  name: string,
  load: () => Promise<{ main: (args: string[]) => Promise<number> }>,
): Promise<void> {
  requireNode(name);
  await tuneHeap();
  const { main } = await load();
  process.exit(await main(process.argv.slice(2)));
}

/** Exits with one line if this Node is too old for the program. */
export function requireNode(name: string): void {
  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
    const remedy = `Install it from nodejs.org, or with npm i node@${OLDEST_NODE}.`;
    console.error(`${name} needs Node ${OLDEST_NODE} or later, and this is ${process.version}. ${remedy}`);
    process.exit(1);
  }
}

async function tuneHeap(): Promise<void> {
  // A changed flag voids the code cache of Node's own modules, so those that every start needs come first.
  await Promise.all(USED_AT_START.map((name) => import(`node:${name}`)));
  process.getBuiltinModule('node:v8').setFlagsFromString(HEAP_FLAGS.join(' '));
}
