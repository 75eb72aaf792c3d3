import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tarHeader, tarPadding } from '../src/files/tar-header.ts';
import { createLongshell } from '../src/index.ts';
import { AWKWARD_NAMES, FILE_HOSTS, modeOf, treeOf, useFileHost, workFolder } from './file-hosts.ts';

function plant(at, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  }
}

describe.each(FILE_HOSTS)('transfers on $name', (fileHost) => {
  const on = useFileHost(fileHost);

  describe.each(['upload', 'download'])('%s', (direction) => {
    const copy = (from, to, options = {}) => on.shell[direction](from, to, { host: on.host, ...options });

    test('a file arrives exactly, with progress, and is replaced only on request', async () => {
      const at = workFolder();
      const bytes = randomBytes(3_000_000);
      writeFileSync(at('from'), bytes, { mode: 0o700 });
      const seen = [];
      const result = await copy(at('from'), at('new/to'), { onProgress: (progress) => seen.push(progress) });
      expect(result).toMatchObject({ kind: 'file', bytes: bytes.length, files: 1 });
      expect(readFileSync(at('new/to')).equals(bytes)).toBe(true);
      expect(modeOf(at('new/to'))).toBe('700');
      expect(seen[0].bytes).toBeLessThan(bytes.length);
      expect(seen.at(-1)).toEqual({ bytes: bytes.length, totalBytes: bytes.length, files: 1 });

      plant(at, { empty: '' });
      await expect(copy(at('empty'), at('new/to'))).rejects.toMatchObject({ code: 'conflict' });
      await expect(copy(at('from'), at('new'), { overwrite: true })).rejects.toThrow(/is a folder/);
      await expect(copy(at('from'), at('other/'))).rejects.toThrow(/is a folder/);
      await expect(copy(at('none'), at('other/to'))).rejects.toMatchObject({ code: 'not_found' });
      await copy(at('empty'), at('new/to'), { overwrite: true });
      expect([treeOf(at('new')), modeOf(at('new/to'))]).toEqual([{ to: '' }, '700']);
      expect(readdirSync(at()).sort()).toEqual(['empty', 'from', 'new']);
    });

    test('a folder arrives with any names, its links and its modes', async () => {
      const at = workFolder();
      plant(at, Object.fromEntries(AWKWARD_NAMES.map((name) => [`from/${name}/${name}`, name])));
      plant(at, { 'from/run': randomBytes(70_000), 'from/.hidden': '' });
      chmodSync(at('from/run'), 0o4700);
      if (process.platform === 'linux') writeFileSync(Buffer.from(at('from/caf\xe9'), 'latin1'), 'not UTF-8');
      mkdirSync(at('from/empty'), 0o500);
      symlinkSync('/etc', at('from/absolute'));
      symlinkSync(`../${'long/'.repeat(40)}`, at('from/dangling'));
      linkSync(at('from/run'), at('from/hard'));
      execFileSync('mkfifo', [at('from/fifo')]);
      const { fifo, ...expected } = treeOf(at('from'));

      expect(await copy(at('from'), at('to/'))).toMatchObject({ kind: 'folder', skipped: ['fifo'] });
      expect(treeOf(at('to'))).toEqual(expected);
      expect(modeOf(at('to/run'))).toBe('700');
      await expect(copy(at('from'), at('to'))).rejects.toMatchObject({ code: 'conflict' });
      await copy(at('from'), at('to'), { overwrite: true });
      expect(treeOf(at('to'))).toEqual(expected);
      expect(readdirSync(at()).sort()).toEqual(['from', 'to']);
    });

    test('overwriting a folder deletes nothing, keeps modes, and follows no link in it', async () => {
      const at = workFolder();
      const many = Object.fromEntries(Array.from({ length: 230 }, (_, n) => [`from/d/${n}`, `${n}`]));
      plant(at, { ...many, 'from/d/secret': 'new', 'from/link': 'new', 'from/e/f': 'new' });
      plant(at, { 'to/d/secret': 'old', 'to/d/kept': 'old', 'outside/f': 'old' });
      chmodSync(at('to/d/secret'), 0o600);
      symlinkSync(at('outside/f'), at('to/link'));
      await copy(at('from'), at('to'), { overwrite: true });
      expect(treeOf(at('to'))).toEqual({ ...treeOf(at('from')), 'd/kept': 'old' });
      expect(modeOf(at('to/d/secret'))).toBe('600');

      plant(at, { 'from/d/secret': 'newer', 'from/z/f': 'new' });
      symlinkSync(at('outside'), at('to/z'));
      const before = treeOf(at('to'));
      await expect(copy(at('from'), at('to'), { overwrite: true })).rejects.toMatchObject({
        code: 'conflict',
      });
      expect([treeOf(at('to')), treeOf(at('outside'))]).toEqual([before, { f: 'old' }]);
    });

    test.each(['from/big', 'from'])('cancelling %s halfway leaves nothing', async (source) => {
      const at = workFolder();
      plant(at, { 'from/big': Buffer.alloc(20_000_000) });
      const cancel = new AbortController();
      const onProgress = ({ bytes }) => bytes > 5_000_000 && cancel.abort();
      await expect(copy(at(source), at('to'), { onProgress, signal: cancel.signal })).rejects.toMatchObject({
        code: 'cancelled',
      });
      expect(readdirSync(at())).toEqual(['from']);
    });
  });
});

describe.each(['upload', 'download'])('in the middle of a folder %s', (direction) => {
  async function interrupt(interruption) {
    const at = workFolder();
    plant(at, { 'from/big': Buffer.alloc(30_000_000) });
    await using shell = createLongshell();
    const halfway = Promise.withResolvers();
    const onProgress = ({ bytes }) => bytes > 5_000_000 && halfway.resolve();
    const copying = shell[direction](at('from'), at('to'), { onProgress }).catch((error) => error);
    await halfway.promise;
    await interruption({ shell, at, copying });
    return { left: readdirSync(at()), code: (await copying).code };
  }

  test('closing waits until the staging folder is gone', async () => {
    expect(await interrupt(({ shell }) => shell.close())).toEqual({ left: ['from'], code: 'closed' });
  });

  test.runIf(process.platform === 'linux')('a file that shrinks is not filled up', async () => {
    const shrink = ({ at, copying }) => {
      truncateSync(at('from/big'));
      return copying;
    };
    expect(await interrupt(shrink)).toEqual({ left: ['from'], code: 'conflict' });
  });
});

test('tar reads the size of a file beyond 8 GiB', () => {
  const input = tarHeader({ type: 'file', name: 'huge', mode: 0o644, sizeBytes: 2 ** 33 + 5 });
  expect(spawnSync('tar', ['-tvf', '-'], { input, encoding: 'utf8' }).stdout).toMatch(/ 8589934597 .* huge/);
});

describe('a download from a host whose tar lies', () => {
  const file = (name) => [
    tarHeader({ type: 'file', name, mode: 0o644, sizeBytes: 4 }),
    Buffer.from('evil'),
    tarPadding(4),
  ];
  const link = (name, target) => [tarHeader({ type: 'symlink', name, mode: 0o777, link: target })];
  const ARCHIVES = {
    'a name with ..': () => file('a/../../../outside/f'),
    'an absolute name': (outside) => file(`${outside}/f`),
    'a file beneath a link': (outside) => [...link('a', outside), ...file('a/f')],
    'a file over a link': (outside) => [...link('a', `${outside}/f`), ...file('a')],
    'a link as the folder itself': (outside) => [...link('.', outside), ...file('f')],
    'half an entry': () => file('f').slice(0, 2),
    'no archive at all': () => [Buffer.alloc(2_000, 'x')],
  };

  test.each(Object.keys(ARCHIVES))('%s changes nothing', async (name) => {
    const at = workFolder();
    plant(at, {
      'outside/f': 'old',
      archive: Buffer.concat(ARCHIVES[name](at('outside'))),
      'bin/tar': `#!/bin/sh\ncat ${at('archive')}`,
    });
    chmodSync(at('bin/tar'), 0o755);
    await using shell = createLongshell({
      hosts: { liar: { via: ['env', `PATH=${at('bin')}:${process.env.PATH}`] } },
    });
    const before = treeOf(at());
    await expect(shell.download(at('bin'), at('to'), { host: 'liar' })).rejects.toMatchObject({
      code: expect.stringMatching(/conflict|host_failure/),
    });
    expect(treeOf(at())).toEqual(before);
  });
});

describe('the local side', () => {
  const hosts = { box: { via: ['env'] } };

  test('without local, it stays beneath transfer_root, links included', async () => {
    const at = workFolder();
    plant(at, { 'root/mine': 'mine', 'root2/secret': 'secret', remote: 'remote' });
    symlinkSync(at('root2'), at('root/out'));
    symlinkSync(at('root2/new'), at('root/dangling'));
    symlinkSync(at('root'), at('root-link'));
    await using shell = createLongshell({ hosts, transferRoot: at('root-link') });
    const scope = shell.scope({ hosts: ['box'] });
    const forbidden = { code: 'forbidden' };
    for (const path of [
      '../root2/secret',
      at('root2/secret'),
      'out/secret',
      'out/new/f',
      '~/f',
      at('remote/f'),
    ]) {
      await expect(scope.upload(path, at('stolen'))).rejects.toMatchObject(forbidden);
      await expect(scope.download(at('remote'), path, { overwrite: true })).rejects.toMatchObject(forbidden);
    }
    await expect(scope.download(at('remote'), 'dangling', { overwrite: true })).rejects.toMatchObject({
      code: 'not_found',
    });
    expect(treeOf(at('root2'))).toEqual({ secret: 'secret' });

    expect(await scope.download(at('remote'), 'in/f')).toMatchObject({ localPath: at('root/in/f') });
    await scope.upload(at('root-link'), at('copy'));
    expect(treeOf(at('copy'))).toMatchObject({ 'in/f': 'remote', out: `-> ${at('root2')}` });
  });

  test('without local or a transfer_root, there is none', async () => {
    await using shell = createLongshell({ hosts });
    await expect(shell.scope({ hosts: ['box'] }).upload('a', 'b')).rejects.toThrow(/need a transfer_root/);
  });

  test.runIf(process.platform === 'linux')(
    'a file that hides its size is not sent as an empty one',
    async () => {
      const at = workFolder();
      await using shell = createLongshell();
      await expect(shell.upload('/proc/version', at('to'))).rejects.toThrow(/does not tell its size/);
      expect(readdirSync(at())).toEqual([]);
    },
  );

  test("it has the caller's directory and umask", async () => {
    const at = workFolder();
    plant(at, { 'from/f': 'x' });
    await using shell = createLongshell({ hosts, cwd: at(), umask: 0o077 });
    await shell.download(at('from'), 'to', { host: 'box' });
    expect([modeOf(at('to')), modeOf(at('to/f'))]).toEqual(['700', '600']);
  });

  test.each(['upload', 'download'])('a folder can %s into itself', async (direction) => {
    const at = workFolder();
    plant(at, { 'sub/big': Buffer.alloc(5_000_000) });
    await using shell = createLongshell();
    await shell[direction](at(), at('sub/copy'));
    expect(Object.keys(treeOf(at())).sort()).toEqual([
      'sub',
      'sub/big',
      'sub/copy',
      'sub/copy/sub',
      'sub/copy/sub/big',
    ]);
  });

  test('writes and transfers wait for approval, and the audit log never holds content', async () => {
    const at = workFolder();
    plant(at, { from: 'x' });
    const asked = [];
    const person = {
      confirm: ({ host, text }) => Promise.resolve(asked.push(`${host}: ${text}`) === 1),
      askSecret() {},
    };
    const guarded = { ...hosts, local: { approve: 'always' } };
    await using shell = createLongshell({ hosts: guarded, person, auditLog: at('audit') });
    await shell.writeFile(at('f'), 'the content');
    await shell.readFile(at('f'));
    await expect(shell.writeFile(at('f'), 'more', { append: true })).rejects.toMatchObject({
      code: 'denied',
    });
    await expect(shell.download(at('from'), at('to'), { host: 'box' })).rejects.toMatchObject({
      code: 'denied',
    });
    expect(asked).toEqual(
      [/the content/, /append/, /^local: .*local_path/s].map((text) => expect.stringMatching(text)),
    );
    expect(treeOf(at())).toEqual({ from: 'x', f: 'the content', audit: expect.stringContaining('"read"') });
    expect(readFileSync(at('audit'), 'utf8')).not.toContain('the content');
  });
});
