import { refusalStatusOf, ShellError } from '@longshell/runtime';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { examples } from './commands/flags.ts';
import { addRun } from './commands/run.ts';
import { EXIT } from './exit-codes.ts';
import { finishOutput, outputLost, write } from './show/output.ts';
import { notify, printJson } from './show/print.ts';

const OVERVIEW = examples`
  longshell run -H prod -- uptime            run on a host; without -H, on this machine
  longshell run -H @web -- 'df -h /'         on a group, with equal answers merged
  id=$(longshell run -d -- make)             detach, and then: ps, logs -f $id, wait $id, kill $id
  longshell cp -f site prod:/var/www/site    copy a file or a folder
  longshell doctor prod                      find out why a host doesn't work`;

/** Parses the arguments, does what they say, and resolves to the exit code once the output has been written. */
export async function main(args: string[]): Promise<number> {
  const program = new Command('longshell')
    .description('Runs shell commands, here and over SSH, and never loses one.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void write('stdout', text),
      writeErr: (text) => void write('stderr', text),
    })
    .showHelpAfterError('Add --help for the usage.')
    .addHelpText('after', OVERVIEW);
  addRun(program);
  // `run` is the one command that is timed against ssh, so it doesn't wait for the others to load.
  if (args[0] !== 'run') (await import('./commands/all.ts')).addOtherCommands(program);

  let chosen = program;
  program.hook('preAction', (_, command) => void (chosen = command));
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error, chosen);
  }
  return finishOutput(Number(process.exitCode ?? EXIT.ok));
}

function report(cause: unknown, command: Command): number {
  if (cause instanceof CommanderError) return cause.exitCode === 0 ? EXIT.ok : EXIT.usage;
  const error = ShellError.from(cause);
  if (outputLost()) return EXIT.failed;
  notify(error.message);
  if (command.opts().json)
    printJson({ status: refusalStatusOf(error), error: error.message, error_code: error.code });
  if (error.code === 'invalid_argument') return EXIT.usage;
  // These exit with a command's own code, so their failures need codes that stand out.
  if (!['run', 'wait', 'launch'].includes(command.name())) return EXIT.failed;
  return ['link_lost', 'not_found', 'internal'].includes(error.code) ? EXIT.unknown : EXIT.neverRan;
}
