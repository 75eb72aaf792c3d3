import { lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ConfigSource } from '../src/config/config.ts';
import { importHosts } from '../src/index.ts';
import { scratch } from './scratch.ts';

const FOREIGN = `["deploy@10.0.0.5"]
port = 2222
password = "it's \\"quoted\\" \\\\ é"
alias = "prod"
description = "Production"

["me@db.example.com"]
keyfile = "/keys/id"
key_passphrase = "open sesame"
sudo_password = "other"
password = ""
`;

const hostsOf = (path: string) =>
  Object.fromEntries(new ConfigSource({}, { path, named: true }).current().hosts);

test.each([
  ['clean', FOREIGN],
  ['saved on Windows', `\ufeff${FOREIGN.replaceAll('\n', ' \r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${FOREIGN}`, 'utf16le')],
  [
    'with odd spacing',
    FOREIGN.replace('["deploy@10.0.0.5"]', '[ " deploy@10.0.0.5 " ]')
      .replace('2222', '" 2222"')
      .replace('"prod"', '"prod "'),
  ],
])('a hosts file %s becomes a private config', (_, content) => {
  const { write } = scratch();
  write('.mcp_ssh_hosts.toml', content);
  const { config, hosts } = importHosts();
  expect(hosts.map(({ status }) => status)).toEqual(['added', 'added']);
  expect(statSync(config).mode & 0o777).toBe(0o600);
  const password = `it's "quoted" \\ é`;
  expect(hostsOf(config)).toEqual({
    prod: {
      host: '10.0.0.5',
      user: 'deploy',
      port: 2222,
      password,
      sudo_password: password,
      description: 'Production',
    },
    'me@db.example.com': {
      host: 'db.example.com',
      user: 'me',
      keyfile: '/keys/id',
      key_passphrase: 'open sesame',
      sudo_password: 'other',
    },
  });
});

test('what the config holds stays, and a second import adds nothing', () => {
  const { write, read, path } = scratch();
  const own = '# Mine\r\n[hosts.prod] # not that one\r\nhost = "elsewhere"';
  symlinkSync(write('dotfiles/c.toml', own, 0o644), path('c.toml'));
  const options = { from: write('from.toml', FOREIGN), config: path('c.toml') };
  expect(importHosts(options).hosts[0]).toMatchObject({
    name: 'deploy@10.0.0.5',
    notes: [expect.stringContaining('prod')],
  });
  const text = read('c.toml');
  expect(text.startsWith(`${own}\r\n`)).toBe(true);
  expect(text).not.toMatch(/[^\r]\n/);
  expect(lstatSync(options.config).isSymbolicLink()).toBe(true);
  expect(hostsOf(options.config).prod).toEqual({ host: 'elsewhere' });
  expect(importHosts(options).hosts.map(({ status }) => status)).toEqual(['present', 'present']);
  expect(read('c.toml')).toBe(text);
  expect(readdirSync(path('dotfiles'))).toEqual(['c.toml']);
});

test('what cannot carry over is reported', () => {
  const { write } = scratch();
  const from = write('from.toml', '["a@h"]\nalias = "local"\ncolour = "red"\n["b@h"]\nport = 23');
  const { hosts } = importHosts({ from, config: write('c.toml', '[hosts."b@h"]\nhost = "other"') });
  expect(hosts).toMatchObject([
    {
      name: 'a@h',
      status: 'added',
      notes: [expect.stringContaining('colour'), expect.stringContaining('local')],
    },
    { name: 'b@h', status: 'name_taken' },
  ]);
});

test.each([
  ['a broken config', 'oops =', FOREIGN, /line 1/],
  ['hosts in an inline table', 'hosts = { a = {} }', FOREIGN, /inline table/],
  ['a table that is no host', '', `${FOREIGN}[server]`, /"server" is no host/],
  ['a bad port', '', `${FOREIGN}port = 0`, /port must be/],
])('with %s nothing is written', (_, own, foreign, message) => {
  const { write, read } = scratch();
  expect(() => importHosts({ from: write('from.toml', foreign), config: write('c.toml', own) })).toThrow(
    message,
  );
  expect(read('c.toml')).toBe(own);
});
