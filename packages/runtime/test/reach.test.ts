import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseAddress } from '../src/hosts/host.ts';
import { createLongshell } from '../src/index.ts';
import { scratch } from './scratch.ts';

function setUp() {
  const files = scratch();
  const via = ['env'];
  const shell = createLongshell({
    sshConfig: files.write(
      'ssh_config',
      'Host web9 box\n  HostName 127.0.0.1\nHost *\n  Port 1\nHost *.corp\n',
    ),
    hosts: { web1: { via, groups: ['web'] }, web2: { via, groups: ['web'] }, lab: { via } },
  });
  return Object.assign(shell, { files });
}

const names = (scope) => scope.hosts().map(({ name }) => name);

test('names come from the config, then from literal ssh aliases', () => {
  const shell = setUp();
  expect(shell.hosts().map(({ name, source }) => `${name} ${source}`)).toEqual([
    'local local',
    'web1 config',
    'web2 config',
    'lab config',
    'web9 ssh_config',
    'box ssh_config',
  ]);
  expect(shell.onlyHost()).toBeUndefined();
});

test.each(['anything', 'a.corp', '*', '@web', 'root@127.0.0.1', '', 'constructor', '__proto__'])(
  'a call cannot name %j',
  async (host) => {
    await expect(setUp().run('true', { host })).rejects.toMatchObject({
      code: 'unknown_host',
      message: expect.stringContaining('local, web1'),
    });
  },
);

test('groups and globs pick only config hosts, and never local', () => {
  const shell = setUp();
  expect(shell.select(['*'])).toEqual(['web1', 'web2', 'lab']);
  expect(shell.select(['l*', 'web[2-9]'])).toEqual(['lab', 'web2']);
  expect(shell.select(['web2', '@web', 'local', 'box', 'web?'])).toEqual(['web2', 'web1', 'local', 'box']);
});

test.each([[[]], [['']], [['web1', '@none']], [['bo*']], [['web1', 'typo']], [['*?*?*?*?*?*x']]])(
  'the selectors %j pick nothing',
  (selectors) => {
    expect(() => setUp().select(selectors)).toThrow(/Hosts: |No host was named|too intricate/);
  },
);

test('a restricted scope reaches no other host by any call, and is not told of them', async () => {
  await using shell = setUp();
  const scope = shell.scope({ hosts: ['web1'] });
  const touch = `touch ${shell.files.path('ran')}`;
  for (const host of ['local', 'web2', 'box', 'root@127.0.0.1']) {
    const calls = [
      () => scope.run(touch, { host }),
      () => scope.start(touch, { host }),
      () => scope.launchTask(touch, { host }),
      () => scope.tasks(host),
      () => scope.task(1, { host }),
      () => scope.connect(host, { waitMs: 60_000 }),
      () => scope.verifySudo(host),
      () => scope.disconnect(host),
      () => scope.inspectHostKey(host),
      () => scope.select([host]),
      () => scope.scope({ hosts: [host] }).run(touch, { host }),
    ];
    for (const call of calls) {
      await expect((async () => call())()).rejects.toMatchObject({
        code: 'unknown_host',
        message: expect.stringMatching(/Hosts: (web1|none)\.$/),
      });
    }
    expect((await scope.doctor(host)).checks[0].status).toBe('failed');
  }
  expect(existsSync(shell.files.path('ran'))).toBe(false);
  expect(scope.select(['*', '@web'])).toEqual(['web1']);
  expect([scope.reachesLocal, scope.onlyHost(), scope.scope({ hosts: ['local'] }).reachesLocal]).toEqual([
    false,
    'web1',
    false,
  ]);
  expect((await scope.run(touch)).command.host).toBe('web1');
});

test('a restriction takes groups, addresses and local', async () => {
  const shell = setUp();
  expect(names(shell.scope({ hosts: ['@web', 'me@127.0.0.1:1', 'local'] }))).toEqual([
    'web1',
    'web2',
    'me@127.0.0.1:1',
    'local',
  ]);
  expect(names(shell.scope({ hosts: [] }))).toEqual([]);
  expect(() => shell.scope({ host: 'web1' })).toThrow(/"hosts"/);
  expect(shell.scope({ hosts: ['*'] }).reachesLocal).toBe(false);
  expect(() => shell.scope({ hosts: ['typo'] }).hosts()).toThrow(/No host is named "typo"/);
  await expect(shell.scope({ hosts: ['@web'] }).run('true')).rejects.toThrow(
    'Name a host. Hosts: web1, web2.',
  );
});

test.each([
  ['me@host', { user: 'me', host: 'host' }],
  ['me@10.0.0.5:2222', { user: 'me', host: '10.0.0.5', port: 2222 }],
  ['me@[::1]:2222', { user: 'me', host: '::1', port: 2222 }],
  ['me@fe80::1', { user: 'me', host: 'fe80::1' }],
  ['me@corp.example@host', { user: 'me@corp.example', host: 'host' }],
])('%s is an address', (text, settings) => {
  expect(parseAddress(text)).toEqual(settings);
});

test.each(['me@', 'me@host:0', 'me@host:99999', 'me@-x', '-l@host', 'me@a b', 'me@$(x)'])(
  '%s is no address',
  (text) => {
    expect(() => parseAddress(text)).toThrow(/user@address/);
  },
);
