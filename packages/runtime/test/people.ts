import type { Question } from '../src/index.ts';

/** Someone who gives the same answers to everything, and remembers being asked. */
export function personWho({ confirms, types }: { confirms?: boolean; types?: string }) {
  const asked: Question[] = [];
  const answer =
    <T>(reply: T) =>
    async (question: Question) => {
      asked.push(question);
      return reply;
    };
  return { asked, confirm: answer(confirms), askSecret: answer(types) };
}
