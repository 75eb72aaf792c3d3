import { execFileSync } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AWKWARD_NAMES, FILE_HOSTS, modeOf, treeOf, useFileHost, workFolder } from './file-hosts.ts';

const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

describe.each(FILE_HOSTS)('files on $name', (fileHost) => {
  const on = useFileHost(fileHost);
  const read = (path, options = {}) => on.shell.readFile(path, { host: on.host, ...options });
  const write = (path, content, options = {}) =>
    on.shell.writeFile(path, content, { host: on.host, ...options });

  test('text comes back exactly, with its hash', async () => {
    const at = workFolder();
    for (const text of ['', '-n', '\ufeffa\r\nb\r\x1b[1m\0%s\\n\'"$HOME é😀\n\n\n']) {
      const sha256 = hash('sha256', text);
      const sizeBytes = Buffer.byteLength(text);
      expect(await write(at('f'), text)).toEqual({ bytesWritten: sizeBytes, sha256 });
      expect(readFileSync(at('f'), 'utf8')).toBe(text);
      expect(await read(at('f'))).toEqual({ content: text, sha256, sizeBytes, next: undefined });
    }
    expect(readdirSync(at())).toEqual(['f']);
  });

  test('any bytes are written, in the request or on a channel of their own', async () => {
    const at = workFolder();
    for (const bytes of [
      EVERY_BYTE,
      randomBytes(32 * 1024),
      randomBytes(32 * 1024 + 1),
      randomBytes(3_000_000),
    ]) {
      await write(at('f'), bytes);
      expect(readFileSync(at('f')).equals(bytes)).toBe(true);
    }
    await expect(read(at('f'))).rejects.toThrow(/not UTF-8/);
  });

  test('a file may have any name', async () => {
    const at = workFolder();
    for (const name of AWKWARD_NAMES) {
      await write(at(name), name);
      expect((await read(at(name))).content).toBe(name);
    }
    expect(readdirSync(at()).sort()).toEqual(AWKWARD_NAMES.toSorted());
  });

  test.runIf(fileHost.name !== 'local')('~ and a relative path start at home', async () => {
    await write('~/-a/b c', 'x', { createDirs: true });
    expect(readFileSync(`${on.home}/-a/b c`, 'utf8')).toBe('x');
    expect((await read('-a/b c')).content).toBe('x');
  });

  test('a write replaces the file that a chain of links leads to, and keeps its mode', async () => {
    const at = workFolder();
    mkdirSync(at('real'));
    writeFileSync(at('real/f\n'), 'old');
    chmodSync(at('real/f\n'), 0o4750);
    symlinkSync('f\n', at('real/near'));
    symlinkSync(at('real/near'), at('far'));
    symlinkSync('real/new', at('dangling'));
    const before = statSync(at('far')).ino;
    await write(at('far'), 'new');
    await write(at('dangling'), 'made');
    expect(treeOf(at())).toEqual({
      real: 'folder',
      'real/f\n': 'new',
      'real/new': 'made',
      'real/near': '-> f\n',
      far: `-> ${at('real/near')}`,
      dangling: '-> real/new',
    });
    expect(modeOf(at('real/f\n'))).toBe('4750');
    expect(statSync(at('far')).ino).not.toBe(before);
  });

  test('mode applies to new, replaced and appended files, and an append keeps the inode', async () => {
    const at = workFolder();
    await write(at('plain'), '');
    expect(statSync(at('plain')).mode & 0o711).toBe(0o600);
    await write(at('f'), 'a', { mode: 0o600 });
    expect(modeOf(at('f'))).toBe('600');
    await write(at('f'), 'b', { mode: 0o755 });
    const { ino } = statSync(at('f'));
    await write(at('f'), 'c', { append: true });
    expect([readFileSync(at('f'), 'utf8'), modeOf(at('f')), statSync(at('f')).ino]).toEqual([
      'bc',
      '755',
      ino,
    ]);
    await write(at('log'), 'd', { append: true, mode: 0o640 });
    expect([readFileSync(at('log'), 'utf8'), modeOf(at('log'))]).toEqual(['d', '640']);
  });

  test('of writes that start from one hash, exactly one lands', async () => {
    const at = workFolder();
    const { sha256: ifSha256 } = await write(at('f'), 'old');
    const results = await Promise.allSettled(
      ['a', 'b', 'c'].map((text) => write(at('f'), text, { ifSha256 })),
    );
    expect(results.map((result) => String(result.reason?.code ?? 'ok')).sort()).toEqual([
      'conflict',
      'conflict',
      'ok',
    ]);
    await expect(write(at('x/gone'), '', { ifSha256, createDirs: true })).rejects.toMatchObject({
      code: 'conflict',
    });
    expect(treeOf(at())).toEqual({ f: 'abc'[results.findIndex(({ status }) => status === 'fulfilled')] });
  });

  test('pages add up to the file, however long its lines', async () => {
    const at = workFolder();
    const text = `one\n\n${'😀'.repeat(70)}\n${'中'.repeat(41)}\n${'x\n'.repeat(30)}end`;
    writeFileSync(at('f'), text);
    const pages = [await read(at('f'), { maxChars: 41 })];
    while (pages.at(-1).next) pages.push(await read(at('f'), { maxChars: 41, ...pages.at(-1).next }));
    expect(pages.map(({ content }) => content).join('')).toBe(text);
    expect(pages.filter(({ content }) => content.length > 41)).toEqual([]);
    expect(new Set(pages.map(({ sha256 }) => sha256))).toEqual(new Set([hash('sha256', text)]));
    expect(await read(at('f'), { fromLine: 5, lines: 2 })).toMatchObject({
      content: 'x\nx\n',
      next: { fromLine: 7 },
    });
    expect(await read(at('f'), { fromLine: 99 })).toMatchObject({ content: '', next: undefined });
  });

  test('a page of a huge file comes without the rest', async () => {
    const at = workFolder();
    writeFileSync(at('f'), 'first\nsecond\n');
    truncateSync(at('f'), 2 ** 40);
    expect(await read(at('f'), { fromLine: 2, lines: 1, maxChars: 100 })).toEqual({
      content: 'second\n',
      sha256: undefined,
      sizeBytes: 2 ** 40,
      next: { fromLine: 3, skipBytes: 0 },
    });
  });

  test('what is no regular file is refused, and stays as it is', async () => {
    const at = workFolder();
    execFileSync('mkfifo', [at('fifo')]);
    symlinkSync('loop', at('loop'));
    await expect(read(at('fifo'))).rejects.toThrow(/is a FIFO/);
    await expect(read('/dev/zero')).rejects.toThrow(/is a FIFO, a socket or a device/);
    await expect(read(at())).rejects.toThrow(/is a folder/);
    await expect(read(at('none'))).rejects.toMatchObject({ code: 'not_found' });
    await expect(write(at('fifo'), 'x')).rejects.toThrow(/is a FIFO/);
    await expect(write(at('loop'), 'x')).rejects.toThrow(/loop/);
    await expect(write(at('new/'), 'x', { createDirs: true })).rejects.toThrow(/is a folder/);
    await expect(write(at('no/f'), 'x'.repeat(5e6))).rejects.toThrow(/create_dirs/);
    await expect(write(at('a\0b'), 'x')).rejects.toThrow(/NUL/);
    await expect(write(at('f'), '\ud800')).rejects.toThrow(/surrogate/);
    expect(treeOf(at())).toEqual({ fifo: 'fifo', loop: '-> loop' });
  });
});
