import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Questions } from './questions.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const question = { topic: 'approval', host: 'prod', text: 'Run it?' };
const { signal } = new AbortController();

function watched() {
  const questions = new Questions();
  questions.look();
  return questions;
}

test('a question waits while a page looks, and no longer', async () => {
  const questions = watched();
  const answer = questions.confirm(question, signal);
  for (let minute = 0; minute < 5; minute++) {
    await vi.advanceTimersByTimeAsync(60_000);
    expect(questions.look()).toHaveLength(1);
  }
  await vi.advanceTimersByTimeAsync(76_000);
  expect(await answer).toBeUndefined();
  expect(await questions.askSecret(question, signal)).toBeUndefined();
});

test('a withdrawn question can no longer be approved', async () => {
  const questions = watched();
  const asking = new AbortController();
  const answer = questions.confirm(question, asking.signal);
  const [{ id }] = questions.look();
  asking.abort();
  expect(await answer).toBeUndefined();
  expect(() => questions.answer(id, true)).toThrow(/withdrawn/);
});

test.each(['false', 'yes', 1, undefined])('%j approves nothing', (answer) => {
  const questions = watched();
  void questions.confirm(question, signal);
  expect(() => questions.answer(questions.look()[0].id, answer)).toThrow(/true or false/);
});

test('a declined secret is no secret', async () => {
  const questions = watched();
  const answer = questions.askSecret(question, signal);
  questions.answer(questions.look()[0].id, false);
  expect(await answer).toBeUndefined();
});
