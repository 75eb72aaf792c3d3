import { once } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Idempotency } from './idempotency.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const request = (key, signal = new AbortController().signal) => ({ key, tool: 'run', args: {}, signal });
const result = { text: '{"id":1001}', reply: { id: 1001 }, isError: false };

test('at the limit a new key is refused, until old ones expire', async () => {
  const idempotency = new Idempotency({ maxKeys: 1, keepMs: 1_000 });
  const call = vi.fn(async () => result);
  await idempotency.respond(request('a'), call);
  await expect(idempotency.respond(request('b'), call)).rejects.toMatchObject({ code: 'busy' });
  await idempotency.respond(request('a'), call);
  expect(call).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(1_001);
  await idempotency.respond(request('b'), call);
  expect(call).toHaveBeenCalledTimes(2);
});

test('a reply that was pushed out is not made again', async () => {
  const idempotency = new Idempotency({ replyCharacters: result.text.length });
  const call = vi.fn(async () => result);
  for (const key of ['a', 'b']) await idempotency.respond(request(key), call);
  const retry = await idempotency.respond(request('a'), call);
  expect(await retry.json()).toMatchObject({
    status: 409,
    detail: expect.stringContaining('/v1/commands/1001'),
  });
  expect(call).toHaveBeenCalledTimes(2);
});

test('a call waits as long as any request does, and a while longer', async () => {
  const idempotency = new Idempotency({ lingerMs: 1_000 });
  let waiting;
  const call = (signal) => once((waiting = signal), 'abort').then(() => result);
  const [first, retry] = [new AbortController(), new AbortController()];
  void idempotency.respond(request('a', first.signal), call);
  void idempotency.respond(request('a', retry.signal), call);
  first.abort();
  await vi.advanceTimersByTimeAsync(5_000);
  retry.abort();
  await vi.advanceTimersByTimeAsync(999);
  expect(waiting.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(2);
  expect(waiting.aborted).toBe(true);
});
