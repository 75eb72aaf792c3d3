import { createCipheriv, createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { hasSshd, useUser } from './harness.ts';

const MEGABYTE = 1024 * 1024;
const user = useUser();

const peakMegabytes = (pid) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

test.runIf(hasSshd && process.platform === 'linux')(
  '1 GB of random bytes through cat on a host comes back identical to a slow reader, in flat memory',
  async () => {
    const child = user.start(['run', '-H', 'box', '--', 'cat']);
    const [sent, received] = [createHash('sha1'), createHash('sha1')];
    const noise = createCipheriv('aes-128-ctr', randomBytes(16), randomBytes(16));
    let [sentBytes, receivedBytes, furthestAhead, nextPause] = [0, 0, 0, 0];
    function* source() {
      for (; sentBytes < 1024 * MEGABYTE; sentBytes += MEGABYTE) {
        const chunk = noise.update(Buffer.alloc(MEGABYTE));
        sent.update(chunk);
        furthestAhead = Math.max(furthestAhead, sentBytes - receivedBytes);
        yield chunk;
      }
    }
    const feeding = pipeline(source, child.stdin, { end: false });

    let peaks;
    for await (const chunk of child.stdout) {
      received.update(chunk);
      receivedBytes += chunk.length;
      if (receivedBytes > nextPause) {
        nextPause += 256 * MEGABYTE;
        await sleep(1_500);
      }
      if (receivedBytes < 1024 * MEGABYTE) continue;
      peaks = { client: peakMegabytes(child.pid), daemon: peakMegabytes(user.daemons()[0].pid) };
      await feeding;
      child.stdin.end();
    }

    expect(child.exitCode ?? (await once(child, 'exit'))[0]).toBe(0);
    expect(received.digest('hex')).toBe(sent.digest('hex'));
    expect(furthestAhead).toBeLessThan(32 * MEGABYTE);
    expect(peaks.client).toBeLessThan(150);
    expect(peaks.daemon).toBeLessThan(200);
  },
  300_000,
);
