import { type Person, unlessAborted } from '@longshell/core';
import type { Host } from '../hosts/host.ts';

/** Stands in for `person` during a fleet run: one question names all the hosts that need approval, and its answer holds for each. */
export function approvingOnce(person: Person, hosts: readonly Host[]): Person {
  const guarded = new Set(
    hosts.filter(({ settings }) => settings.approve === 'always').map(({ name }) => name),
  );
  const heading = `Run this command on ${guarded.size} hosts?\n  hosts: ${[...guarded].join(', ')}`;
  const withdrawal = new AbortController();
  let answer: Promise<boolean | undefined> | undefined;
  let waiting = 0;
  return {
    askSecret: (question, signal) => person.askSecret(question, signal),
    async confirm(question, signal) {
      if (question.topic !== 'approval' || guarded.size < 2 || !guarded.has(question.host))
        return person.confirm(question, signal);
      answer ??= person.confirm(
        { ...question, text: question.text.replace(/^.*/, () => heading) },
        withdrawal.signal,
      );
      waiting++;
      try {
        return await unlessAborted(answer, signal);
      } finally {
        // The question goes when the last host has stopped waiting for it.
        if (--waiting === 0 && signal.aborted) withdrawal.abort(signal.reason);
      }
    },
  };
}
