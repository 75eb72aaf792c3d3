import { randomBytes } from 'node:crypto';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { hasSshd, useUser } from './harness.ts';

const user = useUser();

describe.runIf(hasSshd)('cp', () => {
  test("a file goes there and back, from the caller's folder, and replaces nothing unasked", async () => {
    const bytes = randomBytes(500_000);
    await user.sh('mkdir work');
    const cwd = join(user.home, 'work');
    writeFileSync(join(cwd, 'a b'), bytes);
    const cp = (...args) => user.run(['cp', ...args], { cwd });

    expect(await cp('a b', 'box:sent')).toMatchObject({ code: 0, stdout: '', stderr: '' });
    expect(readFileSync(join(user.sshd.home, 'sent')).equals(bytes)).toBe(true);
    expect(JSON.parse((await cp('box:~/sent', '.', '--json')).stdout)).toMatchObject({
      status: 'success',
      bytes: 500_000,
    });
    expect(readFileSync(join(cwd, 'sent')).equals(bytes)).toBe(true);

    writeFileSync(join(cwd, 'a b'), 'new');
    expect(await cp('a b', 'box:sent')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('overwrite'),
    });
    expect((await cp('-f', 'a b', 'box:sent')).code).toBe(0);
    expect(readFileSync(join(user.sshd.home, 'sent'), 'utf8')).toBe('new');
    expect((await cp('box:missing', 'x')).code).toBe(1);
    expect((await cp('a b', 'x')).code).toBe(2);
  });

  test('several sources go into a folder', async () => {
    expect(
      (await user.sh('mkdir -p site/css; touch site/css/a.css note; longshell cp site note box:www/')).code,
    ).toBe(0);
    expect(listFolder(join(user.sshd.home, 'www'))).toEqual(['note', 'site', 'site/css', 'site/css/a.css']);
  });

  test('a terminal shows progress, and Ctrl-C leaves nothing half written', async () => {
    const sparse = join(user.sshd.home, 'huge');
    writeFileSync(sparse, '');
    truncateSync(sparse, 50e9);
    using terminal = user.onTerminal('trap : INT; mkdir down; longshell cp box:huge down/');
    await terminal.shows(/░.* of 50 GB .*B\/s .* left/);
    terminal.type('\x03');
    expect(await terminal.exitCode()).toBe(130);
    expect(listFolder(join(user.home, 'down'))).toEqual([]);
  });
});
