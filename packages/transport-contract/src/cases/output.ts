import { randomBytes } from 'node:crypto';
import { bytesOf, type Cases } from '../subject.ts';

export const OUTPUT: Cases = {
  async 'joins a character that was split, and keeps the last state of a redrawn line'(it, expect) {
    expect((await it.run("printf '\\342'; sleep 0.2; printf '\\202\\254'")).stdout).toBe('€');
    expect((await it.run("seq 9999 | tr '\\n' '\\r'; echo done")).stdout).toBe('done\n');
  },

  async 'keeps the tail and the exit code of a long output, on both streams'(it, expect) {
    const { stdout, stderr, exitCode } = await it.run('seq 200000; seq 200000 >&2; echo END; exit 1');
    const numbers = `${Array.from({ length: 200_000 }, (_, index) => index + 1).join('\n')}\n`;
    expect([stdout === `${numbers}END\n`, stderr === numbers, exitCode]).toEqual([true, true, 1]);
  },

  async 'carries any bytes both ways, whole'(it, expect) {
    const bytes = Buffer.concat([randomBytes(20_000_000), Buffer.from('\x1e')]);
    const command = it.start('cat', { stdin: [bytes].values(), stream: true });
    expect([(await bytesOf(command)).equals(bytes), command.exitCode]).toEqual([true, 0]);
  },

  async 'answers other calls during a flood, in bounded memory'(it, expect) {
    // The limit ends it even if this case fails and leaves it behind.
    const flood = it.start('yes', { runtimeTimeoutMs: 120_000 });
    await expect.poll(() => flood.stdout.length).toBeGreaterThan(12_000_000);
    expect((await it.run('echo calm')).stdout).toBe('calm\n');
    expect((await flood.kill()).result).toBe('killed');
    expect(flood.stdout.retainedBytes).toBeLessThan(9_000_000);
  },
};
