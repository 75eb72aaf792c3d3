// The short run is part of the suite. LONGSHELL_TEST_LONG=1 runs it at full size,
// and LONGSHELL_TEST_SEED picks another sequence.
import { readdirSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { canRun, listFolder } from '@longshell/test-hosts';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linkedHost, numbers, textOf } from './linked-host.ts';

const long = process.env.LONGSHELL_TEST_LONG === '1';
const seed = Number(process.env.LONGSHELL_TEST_SEED ?? 1);
const sample = (arbitrary, numRuns) => fc.sample(fc.noBias(arbitrary), { seed, numRuns });
const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;

const job = fc.record({
  bursts: fc.constantFrom(1, 1, 1, 3, 10),
  lines: fc.constantFrom(0, 1, 100, 20_000),
  code: fc.constantFrom(0, 0, 1, 7, 255),
  stdin: fc.constantFrom(undefined, undefined, undefined, 'in\n'),
  killAfterMs: fc.constantFrom(undefined, undefined, undefined, undefined, undefined, 0, 30, 300),
  runtimeTimeoutMs: fc.constantFrom(undefined, 600_000),
});

async function runJob(shell, { bursts, lines, code, stdin, killAfterMs, runtimeTimeoutMs }, index) {
  const burst = `seq ${lines}; echo e >&2; ${bursts > 1 ? 'sleep 0.1' : ':'}`;
  const text = `echo ${index} >>runs; cat; for i in $(seq ${bursts}); do ${burst}; done; exit ${code}`;
  const command = shell.start(text, { stdin, runtimeTimeoutMs });
  const killed = killAfterMs === undefined ? undefined : pause(killAfterMs).then(() => command.kill());
  await command.wait();
  const [stdout, stderr] = [textOf(command.stdout), textOf(command.stderr)];
  const [wholeOut, wholeErr] = [(stdin ?? '') + numbers(1, lines).repeat(bursts), 'e\n'.repeat(bursts)];
  const signalled = Boolean(await killed) && (command.status === 'killed' || command.exitCode > 128);
  const right = {
    completed:
      command.outcome.inputCut || (command.exitCode === code && stdout === wholeOut && stderr === wholeErr),
    not_started: stdout + stderr === '',
  }[command.status];
  return {
    index,
    outcome: command.outcome,
    status: command.status,
    right: right || (signalled && wholeOut.startsWith(stdout)),
  };
}

describe.runIf(canRun('the fault run', { programs: ['sshd'] }))(
  'under faults',
  { timeout: long ? 1_800_000 : 240_000 },
  () => {
    test('no command runs twice, lies, loses a byte or leaves anything', async () => {
      await using host = await linkedHost({ keepaliveSeconds: 1 });
      const timersBefore = timers();
      const jobs = (await sample(job, long ? 1000 : 150)).entries();
      const results = [];
      const worker = async () => {
        for (const [index, job] of jobs) {
          results.push(await runJob(host.shell, job, index));
          if (results.at(-1).status === 'not_started') await pause(200);
        }
      };
      let finished = false;
      const work = Promise.all(Array.from({ length: 6 }, worker)).finally(() => (finished = true));

      const faults = {
        cut: () => host.relay.cut(),
        freeze: () => (host.relay.freeze(), pause(4000)),
        stall: () => (host.relay.freeze({ newOnesToo: true }), pause(300)),
        outage: () => (host.goDown(), pause(500)),
        restart: () => host.sshd.restart(),
      };
      const plan = await sample(
        fc.tuple(fc.constantFrom('cut', ...Object.keys(faults)), fc.integer({ min: 3, max: 25 })),
        1000,
      );
      let faultCount = 0;
      for (const [fault, jobsBetween] of plan) {
        const due = results.length + jobsBetween;
        await expect
          .poll(() => finished || results.length >= due, { timeout: 120_000, interval: 7 })
          .toBe(true);
        if (finished) break;
        faultCount++;
        await faults[fault]();
        host.relay.resume();
      }
      await work;

      const runs = host.read('runs').split('\n').filter(Boolean).map(Number);
      const withStatus = (wanted) =>
        results.filter(({ status }) => status === wanted).map(({ index }) => index);
      console.info(
        `${faultCount} faults:`,
        Object.entries(Object.groupBy(results, ({ status }) => status))
          .map(([status, all]) => `${all.length} ${status}`)
          .join(', '),
      );
      expect(results.filter(({ right }) => !right)).toEqual([]);
      expect(runs.length).toBe(new Set(runs).size);
      expect(withStatus('not_started').filter((index) => runs.includes(index))).toEqual([]);
      expect(withStatus('completed').length).toBeGreaterThan(results.length / 2);

      await host.shell.run('true');
      await host.engine.close();
      const left = () => ({
        files: listFolder(host.sshd.tmp),
        processes: host.processes(),
        links: host.relay.connections().open,
      });
      // A launcher whose link was cut as it started waits half a minute for its engine.
      await expect
        .poll(left, { timeout: 90_000, interval: 500 })
        .toEqual({ files: [], processes: [], links: 0 });
      expect(timers()).toBeLessThanOrEqual(timersBefore);
    });

    test('commands in a row leave memory and descriptors flat', async () => {
      await using host = await linkedHost({ limits: { finishedCommands: 100 }, keepaliveSeconds: 30 });
      setFlagsFromString('--expose-gc');
      const collect = runInNewContext('gc');
      const after = async (commands) => {
        for (let i = 0; i < commands; i++)
          await host.engine.run('echo hi', { host: i % 4 ? 'far' : 'local' });
        collect();
        return { heap: process.memoryUsage().heapUsed, descriptors: readdirSync('/dev/fd').length };
      };
      const [warm, later] = [await after(500), await after(long ? 10_000 : 1500)];
      console.info({ warm, later });
      expect(later.heap - warm.heap).toBeLessThan(3_000_000);
      expect(later.descriptors - warm.descriptors).toBeLessThan(20);
    });
  },
);
