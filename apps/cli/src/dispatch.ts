import { enableCompileCache } from 'node:module';
import { launch } from '@longshell/mcp-server/launch';
import { privateFolder } from './wire/private-folder.ts';

const NAME = 'longshell';
const args = process.argv.slice(2);
const [command, subcommand] = args;

/** The two servers read their own flags. */
const server = (main: (flags: string[]) => Promise<number>) => ({ main: () => main(args.slice(1)) });

if (command === 'mcp') {
  void launch(NAME, async () => server((await import('./commands/mcp.ts')).mcp));
} else if (command === 'serve') {
  void launch(NAME, async () => server((await import('./http.ts')).serve));
} else if (command === 'daemon' && subcommand === 'foreground') {
  void launch(NAME, () => import('./program.ts'));
} else {
  cacheCompiledCode();
  // A client is over too soon to gain from how `launch` tunes the heap.
  void import('./program.ts').then(async ({ main }) => process.exit(await main(args)));
}

/**
 * Saves a warm call 2 ms. Node's own place for the cache is one that other users can write to.
 * A cache holds what its first user ran, so `run` has its own.
 */
function cacheCompiledCode(): void {
  try {
    enableCompileCache(`${privateFolder()}/compiled/${command === 'run' ? 'run' : 'other'}`);
  } catch {
    // What is wrong with the folder is said when the daemon is needed.
  }
}
