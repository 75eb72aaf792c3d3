#!/usr/bin/env node
import { launch, requireNode } from '@longshell/mcp-server/launch';

const NAME = 'longshell';
const [command, subcommand] = process.argv.slice(2);

/** The two servers read their own flags. */
const server = (main: (args: string[]) => Promise<number>) => ({
  main: (args: string[]) => main(args.slice(1)),
});

if (command === 'mcp') {
  void launch(NAME, async () => server((await import('./commands/mcp.ts')).mcp));
} else if (command === 'serve') {
  void launch(NAME, async () => server((await import('./commands/serve.ts')).serve));
} else if (command === 'daemon' && subcommand === 'foreground') {
  void launch(NAME, () => import('./program.ts'));
} else {
  // A client is over too soon to gain from how `launch` tunes the heap.
  requireNode(NAME);
  void import('./program.ts').then(async ({ main }) => process.exit(await main(process.argv.slice(2))));
}
