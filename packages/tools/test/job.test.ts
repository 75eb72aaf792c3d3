import { createLongshell } from '@longshell/runtime';
import { afterAll, expect, test } from 'vitest';
import { Call } from '../src/call.ts';
import { Caller } from '../src/caller.ts';
import { checkStatus } from '../src/cmd/check-status.ts';
import { kill } from '../src/cmd/kill.ts';
import { runAsJob } from '../src/job.ts';

const longshell = createLongshell();
afterAll(() => longshell.close());
const caller = new Caller(longshell, 20, true);
const call = (signal = new AbortController().signal) => new Call(caller, signal);
const check = (id) => checkStatus.run({ handle_id: id, wait_seconds: 60 }, call());

function work() {
  const { promise, resolve, reject } = Promise.withResolvers();
  const run = (signal) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    return promise;
  };
  return { run, progress: () => ({ bytes: 1 }), finish: resolve };
}

test('work that outlasts its call gets a handle, and a status check gets its reply', async () => {
  const slow = work();
  const { id, ...reply } = await runAsJob(call(), slow);
  expect(reply).toMatchObject({ status: 'wait_timeout', still_running: true, bytes: 1 });
  expect(await check(id)).toMatchObject({ status: 'running' });
  slow.finish({ status: 'success', bytes: 2 });
  expect(await check(id)).toMatchObject({ status: 'completed', outcome: 'success', bytes: 2 });
  expect(await kill.run({ handle_id: id }, call())).toMatchObject({ result: 'not_running' });
});

test('a kill stops it, and so does cancelling the first call', async () => {
  const { id } = await runAsJob(call(), work());
  expect(await kill.run({ handle_id: id }, call())).toMatchObject({ result: 'killed' });
  expect(await check(id)).toMatchObject({ status: 'killed', error_code: 'cancelled' });
  await expect(runAsJob(call(AbortSignal.abort()), work())).rejects.toMatchObject({ code: 'cancelled' });
});

test.each([
  ['already_exited', 'completed', { status: 'success' }, false],
  ['failed_to_kill', 'killed', { status: 'command_failed' }, true],
])('a kill that did not stop the work is %s', async (result, status, reply, survives) => {
  const run = (signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(reply)));
  const { id } = await runAsJob(call(), { run, progress: () => ({}), survives: () => survives });
  expect(await kill.run({ handle_id: id }, call())).toMatchObject({ result });
  expect(await check(id)).toMatchObject({ status });
});
