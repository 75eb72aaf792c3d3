import { Argument, type Command } from 'commander';
import { DaemonClient } from '../client/daemon-client.ts';
import { examples } from '../commands/flags.ts';
import { print } from '../show/print.ts';
import fish from './longshell.fish';
import bash from './longshell.sh';
import zsh from './longshell.zsh';

/** Each asks `longshell complete` about the words so far, and falls back to file names. */
const SCRIPTS = { bash, zsh, fish };

/** A name that no shell needs quoted. Others are left to be typed. */
const PLAIN = /^[\w@.:,+=-]+$/;

/** Adds `completion`, and the hidden `complete` that its scripts call. */
export function addCompletion(program: Command): void {
  program
    .command('completion')
    .description('print a script that completes commands, flags, hosts and handles')
    .addArgument(new Argument('<shell>').choices(Object.keys(SCRIPTS)))
    .addHelpText(
      'after',
      examples`
  eval "$(longshell completion bash)"     in ~/.bashrc
  eval "$(longshell completion zsh)"      in ~/.zshrc, after compinit
  longshell completion fish > ~/.config/fish/completions/longshell.fish`,
    )
    .action((shell: keyof typeof SCRIPTS) => print(SCRIPTS[shell].trimEnd()));

  program
    .command('complete', { hidden: true })
    .argument('[words...]')
    .action(async (words: string[]) => {
      const typed = words.pop() ?? '';
      const found = (await candidates(program, words, typed)).filter(
        (word) => word.startsWith(typed) && PLAIN.test(word),
      );
      print(...found);
      process.exitCode = found.length > 0 ? 0 : 1;
    });
}

async function candidates(program: Command, before: string[], typed: string): Promise<readonly string[]> {
  if (before.includes('--')) return [];
  const command = before.reduce(
    (parent, word) => parent.commands.find((child) => child.name() === word) ?? parent,
    program,
  );
  const help = command.createHelp();
  const config = before.find((_, index) => before[index - 1] === '--config');

  const previous = before.at(-1) ?? '';
  const option = command.options.find(
    ({ short, long, required }) => required && [short, long].includes(previous),
  );
  if (option?.long === '--host') {
    const listed = typed.slice(0, typed.lastIndexOf(',') + 1);
    const { names, groups } = await hosts(config);
    return [...names, ...groups].map((name) => listed + name);
  }
  if (option) return option.argChoices ?? [];
  if (typed.startsWith('-')) return help.visibleOptions(command).flatMap(({ long }) => long ?? []);

  const [argument] = command.registeredArguments;
  switch (argument?.name()) {
    case undefined:
      return help.visibleCommands(command).map((child) => child.name());
    case 'host':
      return (await hosts(config)).names;
    case 'source':
      return typed === '' ? [] : (await hosts(config)).names.map((name) => `${name}:`);
    case 'id': {
      const running = command.name() === 'kill' || command.name() === 'input';
      const lists = await Array.fromAsync(new DaemonClient(config).callEach('history', { running }));
      return lists.flat().map(({ id }) => String(id));
    }
    default:
      return argument?.argChoices ?? [];
  }
}

/** Read in this process, since pressing Tab should start no daemon. */
async function hosts(config: string | undefined): Promise<{ names: string[]; groups: string[] }> {
  const all = await (await import('../commands/setup.ts')).listHosts(config);
  return {
    names: all.map(({ name }) => name),
    groups: [...new Set(all.flatMap(({ groups }) => groups))].map((group) => `@${group}`),
  };
}
