import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Work } from './measure.ts';

let count = 0;

/** Work that echoes a new word each time, and checks the answer. The word is not in the command's text. */
export function echoing(run: (command: string) => Promise<string>): Work {
  return async () => {
    const word = `word${count++}`;
    const answer = await run(`echo ${word}''end`);
    assert.ok(answer.includes(`${word}end`), answer);
  };
}

/** Runs a program with the command as its last argument. */
export function viaProgram([program, ...args]: readonly [string, ...string[]], env?: NodeJS.ProcessEnv) {
  return async (command: string) => {
    const running = promisify(execFile)(program, [...args, command], { env });
    running.child.stdin?.end();
    return (await running).stdout;
  };
}
