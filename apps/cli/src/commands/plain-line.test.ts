import { Command } from 'commander';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRun, readPlainRun } from './run.ts';

function runCommand() {
  const program = new Command().enablePositionalOptions().exitOverride();
  addRun(program.configureOutput({ writeOut() {}, writeErr() {} }));
  return program.commands[0];
}

function byCommander(args) {
  let line;
  const command = runCommand().action((words, flags) => void (line = { words, flags }));
  command.parent.parse(['run', ...args], { from: 'user' });
  return line;
}

test('every flag of run is read without commander, and to the same value', () => {
  for (const { short, long, required } of runCommand().options) {
    for (const spelling of short ? [short, long] : [long]) {
      const value = long === '--env' ? 'A=b' : '5';
      const args = [spelling, ...(required ? [value] : []), '--', 'echo', '-n', '--'];
      expect(readPlainRun(args)).toEqual(byCommander(args));
    }
  }
});

test('whatever line it takes, commander reads alike', async () => {
  const spellings = runCommand().options.flatMap(({ short, long }) => (short ? [short, long] : [long]));
  const flag = fc.constantFrom(...spellings, '-nt', '--cwd=a', '--help', '--stdin', '--');
  const value = fc.constantFrom('', '0', '5', '2m', 'a,b', 'A=1', 'B=--', '--', '-t', '-5');
  const part = fc.oneof(fc.tuple(flag), fc.tuple(flag, value));
  let taken = 0;
  const property = fc.property(
    fc.array(part, { maxLength: 4 }),
    fc.array(value, { maxLength: 2 }),
    (parts, words) => {
      const args = [...parts.flat(), '--', ...words];
      const line = readPlainRun(args);
      if (!line) return;
      taken++;
      expect(line).toEqual(byCommander(args));
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 3_000 });
  expect(taken).toBeGreaterThan(500);
});
