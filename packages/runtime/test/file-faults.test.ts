import { chmodSync, chownSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { canRun, createAccount, oddHost, startRelay, startSshd } from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createLongshell } from '../src/index.ts';
import { modeOf, settingsOf, treeOf, workFolder } from './file-hosts.ts';

describe.runIf(canRun('files over a failing link', { programs: ['sshd'] }))('a link that fails', () => {
  let sshd;
  beforeAll(async () => void (sshd = await startSshd()));
  afterAll(() => sshd?.stop());

  async function connect(delayMs = 20) {
    const relay = await startRelay({ target: sshd, delayMs });
    const shell = createLongshell({ hosts: { box: settingsOf({ ...sshd, port: relay.port }) } });
    onTestFinished(async () => {
      await relay.stop();
      await shell.close();
    });
    return { relay, shell };
  }

  const staged = (folder) => readdirSync(folder).filter((name) => name.endsWith('.part'));

  test.each([false, true])(
    'halfway through a write (append: %s) leaves the old file and nothing else',
    async (append) => {
      const at = workFolder();
      const { relay, shell } = await connect(100);
      writeFileSync(at('f'), 'old');
      const writing = shell.writeFile(at('f'), 'x'.repeat(16_000_000), { host: 'box', append });
      await expect
        .poll(() => statSync(at(`${staged(at())[0]}/file`)).size, { interval: 5 })
        .toBeGreaterThan(0);
      relay.cut();
      await expect(writing).rejects.toThrow(/was lost .* Nothing was changed/);
      await expect.poll(() => treeOf(at())).toEqual({ f: 'old' });
    },
  );

  test.each([
    ['upload', '/big'],
    ['upload', ''],
    ['download', '/big'],
    ['download', ''],
  ])('halfway through %s of from%s leaves the old files and nothing else', async (direction, name) => {
    const at = workFolder();
    const { relay, shell } = await connect();
    for (const folder of ['from', 'to']) mkdirSync(at(folder));
    writeFileSync(at('from/a'), 'first');
    writeFileSync(at('from/big'), Buffer.alloc(30_000_000));
    writeFileSync(at('to/big'), 'old');
    let cut = false;
    const onProgress = ({ bytes }) => {
      if (bytes > 8_000_000 && !cut) relay.cut();
      cut = bytes > 8_000_000;
    };
    const copy = (options) =>
      shell[direction](at(`from${name}`), at(`to${name}`), { host: 'box', overwrite: true, ...options });
    await expect(copy({ onProgress })).rejects.toThrow(/was lost .* Nothing was changed/);
    await expect.poll(() => treeOf(at('to'))).toEqual({ big: 'old' });
    await copy();
    expect(statSync(at('to/big')).size).toBe(30_000_000);
  });

  test('when it freezes, so that the host never hears of it, a new link removes what had arrived', async () => {
    const at = workFolder();
    const { relay, shell } = await connect();
    writeFileSync(at('from'), Buffer.alloc(30_000_000));
    const frozen = Promise.withResolvers();
    const onProgress = ({ bytes }) => bytes > 8_000_000 && frozen.resolve();
    const upload = shell.upload(at('from'), at('to'), { host: 'box', onProgress }).catch((error) => error);
    await frozen.promise;
    relay.freeze();
    expect(staged(at())).toHaveLength(1);
    await shell.disconnect('box');
    expect(await upload).toMatchObject({ code: 'link_lost' });
    expect(readdirSync(at())).toEqual(['from']);
  });

  test('before the answer to an append, the append is not sent again', async () => {
    const at = workFolder();
    const { relay, shell } = await connect(150);
    writeFileSync(at('f'), '');
    const writing = shell.writeFile(at('f'), 'once\n', { host: 'box', append: true });
    await expect.poll(() => statSync(at('f')).size, { interval: 5 }).toBeGreaterThan(0);
    relay.cut();
    await expect(writing).rejects.toThrow(/all of the change or none/);
    expect((await shell.readFile(at('f'), { host: 'box' })).content).toBe('once\n');
  });
});

const fullDisk = oddHost('full temp folder');

test.runIf(canRun('files on a full disk', fullDisk.needs))('a full disk leaves the old file', async () => {
  await using sshd = await fullDisk.start();
  await using shell = createLongshell({ hosts: { box: settingsOf(sshd) } });
  for (const append of [false, true])
    await expect(shell.writeFile(`${sshd.tmp}/filler`, 'new', { host: 'box', append })).rejects.toThrow(
      /disk is full/,
    );
  const { stdout } = await shell.run(`cd ${sshd.tmp}; ls -A | grep -c part; wc -c <filler`, { host: 'box' });
  expect(stdout).toBe('0\n16384\n');
});

describe.runIf(canRun('files with sudo', { programs: ['sshd', 'sudo'], root: true }))('with sudo', () => {
  let account, sshd, shell;
  beforeAll(async () => {
    account = await createAccount({ sudo: 'password' });
    sshd = await startSshd({ account });
    const sudo_password = account.password;
    shell = createLongshell({
      hosts: { ssh: { ...settingsOf(sshd), sudo_password }, via: { via: account.via, sudo_password } },
    });
  });
  afterAll(async () => {
    await shell?.close();
    await sshd?.stop();
    await account?.remove();
  });

  test.each(['ssh', 'via'])('%s reaches what the account cannot, and owners stay', async (host) => {
    const at = workFolder();
    chmodSync(at(), 0o755);
    mkdirSync(at('etc'), 0o700);
    writeFileSync(at('etc/conf'), 'old', { mode: 0o640 });
    chownSync(at('etc/conf'), 12, 34);
    const owner = (name) => `${statSync(at(name)).uid}:${statSync(at(name)).gid} ${modeOf(at(name))}`;
    const forbidden = { code: 'forbidden', message: expect.stringMatching(/Use sudo/) };
    await expect(shell.readFile(at('etc/conf'), { host })).rejects.toMatchObject(forbidden);
    await expect(shell.writeFile(at('etc/conf'), '', { host })).rejects.toMatchObject(forbidden);
    await expect(shell.writeFile(at('new'), '', { host })).rejects.toMatchObject(forbidden);
    await expect(shell.download(at(), at('copy'), { host })).rejects.toMatchObject(forbidden);
    expect(readdirSync(at())).toEqual(['etc']);

    const asRoot = { host, sudo: true };
    await shell.writeFile(at('etc/conf'), 'x'.repeat(100_000), asRoot);
    await shell.writeFile(at('etc/conf'), 'new', asRoot);
    expect((await shell.readFile(at('etc/conf'), asRoot)).content).toBe('new');
    await shell.download(at('etc'), at('copy'), asRoot);
    writeFileSync(at('copy/added'), '', { mode: 0o644 });
    chownSync(at('copy/added'), 56, 56);
    await shell.upload(at('copy'), at('etc'), { ...asRoot, overwrite: true });
    expect(treeOf(at('etc'))).toEqual({ conf: 'new', added: '' });
    expect([owner('etc/conf'), owner('etc/added')]).toEqual(['12:34 640', '0:0 644']);
    await shell.writeFile('~/mine', 'home', asRoot);
    expect(readFileSync(`${account.home}/mine`, 'utf8')).toBe('home');
  });

  test("without it, a file that is another's can be appended to, but is never taken over", async () => {
    const at = workFolder();
    writeFileSync(at('shared'), 'old');
    chmodSync(at('shared'), 0o666);
    chmodSync(at(), 0o777);
    await expect(shell.writeFile(at('shared'), 'new', { host: 'via' })).rejects.toThrow(
      /cannot keep the owner/,
    );
    chmodSync(at(), 0o755);
    await shell.writeFile(at('shared'), '+', { host: 'via', append: true });
    expect([treeOf(at()), statSync(at('shared')).uid]).toEqual([{ shared: 'old+' }, 0]);
  });
});
