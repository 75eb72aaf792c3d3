import { refusalStatusOf, ShellError } from '@longshell/runtime';
import { CommanderError } from 'commander';
import type { CommonFlags } from './commands/flags.ts';
import { readPlainRun, run } from './commands/run.ts';
import { EXIT } from './exit-codes.ts';
import { finishOutput, outputLost } from './show/output.ts';
import { notify, printJson } from './show/print.ts';

interface Chosen {
  readonly name: string;
  readonly flags: CommonFlags;
}

/** Parses the arguments, does what they say, and resolves to the exit code once the output has been written. */
export async function main(args: string[]): Promise<number> {
  let chosen: Chosen = { name: '', flags: {} };
  try {
    // `run` is the one command that is timed against ssh, so it doesn't wait for the others to load.
    const plain = args[0] === 'run' && readPlainRun(args.slice(1));
    if (plain) {
      chosen = { name: 'run', flags: plain.flags };
      await run(plain.words, plain.flags);
    } else {
      await (await import('./commands/all.ts'))
        .allCommands()
        .hook('preAction', (_, command) => void (chosen = { name: command.name(), flags: command.opts() }))
        .parseAsync(args, { from: 'user' });
    }
  } catch (error) {
    process.exitCode = report(error, chosen);
  }
  return finishOutput(Number(process.exitCode ?? EXIT.ok));
}

function report(cause: unknown, { name, flags }: Chosen): number {
  if (cause instanceof CommanderError) return cause.exitCode === 0 ? EXIT.ok : EXIT.usage;
  const error = ShellError.from(cause);
  if (outputLost()) return EXIT.failed;
  notify(error.message);
  if (flags.json) printJson({ status: refusalStatusOf(error), error: error.message, error_code: error.code });
  if (error.code === 'invalid_argument') return EXIT.usage;
  // These exit with a command's own code, so their failures need codes that stand out.
  if (!['run', 'wait', 'launch'].includes(name)) return EXIT.failed;
  return ['link_lost', 'not_found', 'internal'].includes(error.code) ? EXIT.unknown : EXIT.neverRan;
}
