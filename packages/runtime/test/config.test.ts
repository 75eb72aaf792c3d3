import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { ConfigSource } from '../src/config/config.ts';
import { grantsOthersRead } from '../src/config/privacy.ts';
import { createLongshell, locateConfig } from '../src/index.ts';
import { scratch } from './scratch.ts';

const SAMPLE = `# Zürich
audit_log = "~/audit.jsonl"
transfer_root = "transfers"

[limits]
reply_characters = 5000
regex_seconds = 0.5
ceiling_hours = 0

[hosts.prod]
host = "10.0.0.5"
port = 2222
user = "deploy"
keyfile = "~/.ssh/id"
sudo_password = " spaces stay "
groups = ["web"]

[hosts.app]
via = ["docker", "exec", "-i", "app"]
`;

const read = (path: string) => new ConfigSource({}, { path, named: true }).current();

function errorFor(content: string | Uint8Array) {
  const file = scratch().write('config.toml', content);
  let error;
  try {
    read(file);
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toMatchObject({ code: 'invalid_config', message: expect.stringContaining(file) });
  return error;
}

describe('a config file', () => {
  test.each([
    ['clean', SAMPLE],
    ['with CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['with CR', SAMPLE.replaceAll('\n', '\r')],
    ['with a BOM', `\ufeff${SAMPLE}`],
    ['as UTF-16LE', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
    ['as UTF-16BE', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le').swap16()],
    [
      'with stray spaces',
      SAMPLE.replaceAll('\n', ' \t\n  ').replace('"10.0.0.5"', '" 10.0.0.5 "').replace('"web"', '"web "'),
    ],
  ])('reads the same %s', (_, content) => {
    const { write, path } = scratch();
    const config = read(write('etc/config.toml', content));
    expect(config).toMatchObject({
      auditLog: path('audit.jsonl'),
      transferRoot: path('etc/transfers'),
      sshConfig: path('.ssh/config'),
      limits: { replyCharacters: 5000, regexMs: 500, ceilingMs: 0, tailBytes: 8 * 1024 * 1024 },
    });
    expect(Object.fromEntries(config.hosts)).toEqual({
      prod: {
        host: '10.0.0.5',
        port: 2222,
        user: 'deploy',
        keyfile: path('.ssh/id'),
        sudo_password: ' spaces stay ',
        groups: ['web'],
      },
      app: { via: ['docker', 'exec', '-i', 'app'] },
    });
  });

  test.each([
    ['[hosts.a]\nkeyfiel = "k"', /hosts\.a has the unknown key "keyfiel".*"keyfile"/],
    ['auditlog = "a"', /"auditlog".*"audit_log"/],
    ['[host.a]', /"host".*"hosts"/],
    ['[limits]\ntail_byte = 9000', /"tail_byte".*"tail_bytes"/],
    ['[hosts.a]\naudit_log = "a"', /belongs at the top/],
    ['port = 22', /belongs under a \[hosts\.NAME\]/],
    ['[hosts.10.0.0.5]', /name with dots in quotes/],
    ['[hosts.db.example.com]', /name with dots in quotes/],
    ['[hosts.a]\nport = "22"', /hosts\.a\.port must be a whole number from 1 to 65535/],
    ['[hosts.a]\napprove = "yes"', /"never" or "always"/],
    ['[hosts.a]\nhost = "me@there"', /goes in user/],
    ['[hosts.a]\nhost = "there:22"', /goes in port/],
    ['[hosts.a]\nhost = "-oProxyCommand=x"', /must be an address/],
    ['[hosts.a]\nvia = "docker exec"', /must be a list/],
    ['[hosts.a]\nvia = []', /must be a list/],
    ['[hosts.a]\nvia = ["x"]\nuser = "u"', /both via and user/],
    ['[hosts.a]\npassword = "x"\npassword_env = "X"', /both password and password_env/],
    ['[hosts.a]\npassword_env = "$X"', /without \$/],
    ['[hosts.local]\nhost = "elsewhere"', /is this machine/],
    ['[hosts."web*"]', /can't be a name/],
    ['[[hosts]]\nhost = "a"', /must be a table of hosts/],
    ['[limits]\nrunning_commands = 0', /at least 1/],
    ['[hosts.a]\nuser = “me”', /line 2.*curly quotes/],
    ['[hosts.a]\nuser\u00a0= "me"', /line 2.*no-break/],
    ['[hosts.a]\nkeyfile = "C:\\Users\\me"', /single quotes/],
    ['```toml\n[hosts.a]\n```', /Markdown fence/],
    ['[hosts.a]\nuser = me', /in "quotes"/],
    [Buffer.from('# Zürich', 'latin1'), /not UTF-8/],
    [Buffer.from('[hosts.a]', 'utf16le'), /not UTF-8/],
  ])('%j is refused with its cause', (content, message) => {
    expect(errorFor(content).message).toMatch(message);
  });

  test.each([
    'password = "tr0ub4dor',
    'password = tr0ub4dor',
    'password = "tr0ub4dor"\nport = = 1',
    'password = "tr0ub4dor"\npassword = "tr0ub4dor"',
    'password = ["tr0ub4dor"]',
    'password_env = "tr0ub4dor!"',
    'pasword = "tr0ub4dor"',
  ])('the error for %j does not quote the secret', (lines) => {
    expect(inspect(errorFor(`[hosts.a]\n${lines}`), { depth: 9 })).not.toContain('tr0ub4dor');
  });

  test('that holds a literal secret is refused while others can read it', () => {
    const { write } = scratch();
    const file = write("it's.toml", '[hosts.a]\npassword = "x"');
    const shell = createLongshell({ config: file });
    for (const mode of [0o640, 0o604]) {
      chmodSync(file, mode);
      expect(() => shell.hosts()).toThrow(`chmod 600 '${file.replace("'", "'\\''")}'`);
    }
    chmodSync(file, 0o600);
    expect(shell.select(['a'])).toEqual(['a']);
    expect(read(write('open.toml', '[hosts.a]\npassword_env = "X"', 0o644)).hosts.size).toBe(1);
  });

  test.each([
    ['O:BAG:SYD:(A;ID;FA;;;SY)(A;ID;FA;;;BA)(A;ID;FA;;;S-1-5-21-1-2-3-1001)', false],
    ['D:AI(A;ID;FA;;;SY)(A;ID;0x1200a9;;;BU)', true],
    ['D:(A;;FR;;;WD)', true],
    ['D:(A;;0x1301bf;;;AU)', true],
    ['D:(A;;FR;;;S-1-5-21-1-2-3-513)', true],
    ['D:(D;;FR;;;WD)(A;;0x100080;;;BU)', false],
    ['D:NO_ACCESS_CONTROL', true],
  ])('on Windows, others can read under %s: %s', (descriptor, readable) => {
    expect(grantsOthersRead(descriptor)).toBe(readable);
  });

  test('is found by flag, then variable, then platform', () => {
    const { folder } = scratch();
    const env = { LONGSHELL_CONFIG: '/b.toml' };
    expect(locateConfig('/a.toml', env)).toEqual({ path: '/a.toml', named: true });
    expect(locateConfig(undefined, env)).toEqual({ path: '/b.toml', named: true });
    expect(locateConfig(undefined, {}, 'linux')).toEqual({
      path: join(folder, '.config/longshell/config.toml'),
      named: false,
    });
    expect(locateConfig(undefined, { XDG_CONFIG_HOME: '/x' }, 'linux').path).toBe('/x/longshell/config.toml');
    expect(locateConfig(undefined, {}, 'darwin').path).toBe(
      join(folder, 'Library/Application Support/longshell/config.toml'),
    );
    expect(locateConfig(undefined, { APPDATA: '/roaming' }, 'win32').path).toBe(
      '/roaming/longshell/config.toml',
    );
  });

  test('is read only when asked for, and must exist only when named', () => {
    const { write, path } = scratch();
    const names = (options) =>
      createLongshell(options)
        .hosts()
        .map(({ name }) => name);
    expect(names({ config: true })).toEqual(['local']);
    expect(() => names({ config: path('nope.toml') })).toThrow(/does not exist/);
    write('.ssh/config', 'Host alias\n');
    vi.stubEnv('LONGSHELL_CONFIG', write('c.toml', '[hosts.a]'));
    expect(names({})).toEqual(['local']);
    expect(names({ config: true })).toEqual(['local', 'a', 'alias']);
    expect(names({ config: true, sshConfig: 'none', hosts: { b: {} } })).toEqual(['local', 'a', 'b']);
  });
});

describe('an edit', () => {
  test('is seen by the next call, however soon and small', () => {
    const { write } = scratch();
    const shell = createLongshell({ config: write('c.toml', '') });
    for (let n = 10; n < 60; n++) {
      write('c.toml', `[hosts.h${n}]`);
      expect(shell.select(['h*'])).toEqual([`h${n}`]);
    }
  });

  test('changes the limits', async () => {
    const { write } = scratch();
    await using shell = createLongshell({ config: write('c.toml', '') });
    expect((await shell.run('cat', { stdin: '0123456789' })).stdout).toBe('0123456789');
    write('c.toml', '[limits]\ncommand_bytes = 10\ninput_bytes = 5');
    await expect(shell.run('echo a long command')).rejects.toMatchObject({ code: 'limit_exceeded' });
    await expect(shell.run('cat', { stdin: '0123456789' })).rejects.toThrow(/limit of 5 bytes/);
  });

  test('that breaks the file stops new commands, and leaves running ones their handles', async () => {
    const { write } = scratch();
    await using shell = createLongshell({ config: write('c.toml', '') });
    const scope = shell.scope({ hosts: ['local'], shareHandles: true });
    const { id } = await scope.run('echo up; sleep 60', { waitFor: 'up' });
    write('c.toml', 'oops = 1');
    for (const _ of [1, 2]) await expect(scope.run('true')).rejects.toThrow(/unknown key "oops"/);
    expect(await scope.kill(scope.command(id))).toMatchObject({ result: 'killed' });
    write('c.toml', '');
    expect((await scope.run('true')).status).toBe('success');
  });
});

test('bad options are refused at once', () => {
  expect(() => createLongshell({ hosts: { a: { knownHosts: 'x' } } })).toThrow(/"knownHosts".*"known_hosts"/);
  expect(() => createLongshell({ auditlog: 'x' })).toThrow(/"auditLog"/);
  expect(() => createLongshell({ limits: { regexMs: -1 } })).toThrow(/limits\.regexMs/);
  expect(() => createLongshell({ hosts: ['a'] })).toThrow(/table of hosts/);
});
