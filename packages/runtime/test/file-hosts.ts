import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canRun, findProgram, oddHost, startSshd } from '@longshell/test-hosts';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createLongshell } from '../src/index.ts';

/** The settings that log in to a test sshd. */
export const settingsOf = ({ host, port, user, keyfile, knownHosts }) => ({
  host,
  port,
  user,
  keyfile,
  known_hosts: knownHosts,
});

const overSsh = (start) => async () => {
  const sshd = await start();
  return { settings: settingsOf(sshd), home: sshd.home, stop: () => sshd.stop() };
};

const odd = (name) => ({ name, needs: oddHost(name).needs, start: overSsh(oddHost(name).start) });

/** A `via` host whose programs in `replaced` are others. */
const viaWith =
  (replaced = {}, settings = {}) =>
  () => {
    const home = mkdtempSync(join(tmpdir(), 'longshell-via-'));
    mkdirSync(join(home, 'bin'));
    for (const [name, program] of Object.entries(replaced))
      symlinkSync(findProgram(program), join(home, 'bin', name));
    const via = ['env', '-C', home, `HOME=${home}`, `PATH=${home}/bin:${process.env.PATH}`];
    return { settings: { via, ...settings }, home, stop: () => rmSync(home, { recursive: true }) };
  };

/** The hosts on which files must work alike. All of them see the test's own folders. */
export const FILE_HOSTS = [
  { name: 'local', needs: {}, start: () => ({}) },
  { name: 'via', needs: {}, start: viaWith() },
  {
    name: 'bsdtar and zsh',
    needs: { programs: ['bsdtar', 'zsh'] },
    start: viaWith({ tar: 'bsdtar' }, { shell: 'zsh' }),
  },
  { name: 'OpenSSH', needs: { programs: ['sshd'] }, start: overSsh(startSshd) },
  odd('BusyBox only'),
  odd('macOS stand-in'),
].filter(({ name, needs }) => canRun(`files on ${name}`, needs));

/** One of `FILE_HOSTS` for a whole suite. `shell` reaches it by default, as `host`. */
export function useFileHost({ start }) {
  const shared = {};
  beforeAll(async () => {
    const { settings, home, stop } = await start();
    const shell = createLongshell({ hosts: settings ? { box: settings } : {} });
    Object.assign(shared, { shell, home, stop, host: settings ? 'box' : 'local' });
  });
  afterAll(async () => {
    await shared.shell?.close();
    await shared.stop?.();
  });
  return shared;
}

/** A folder that goes with the test. Unlike `scratch` it leaves the environment alone, so launchers stay warm. */
export function workFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'longshell-files-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name = '') => join(folder, name);
}

export const modeOf = (path) => (lstatSync(path).mode & 0o7777).toString(8);

/** Everything beneath a folder, by name: a file's content, where a link leads, or `folder`. Names are read as Latin-1. */
export function treeOf(root, prefix = '') {
  const at = (name) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, 'latin1')]);
  const tree = {};
  for (const child of readdirSync(at(prefix), 'latin1')) {
    const name = prefix + child;
    const stats = lstatSync(at(name));
    if (stats.isDirectory()) Object.assign(tree, { [name]: 'folder' }, treeOf(root, `${name}/`));
    else
      tree[name] = stats.isFile()
        ? readFileSync(at(name), 'latin1')
        : stats.isFIFO()
          ? 'fifo'
          : `-> ${readlinkSync(at(name), 'latin1')}`;
  }
  return tree;
}

/** Names that break quoting, option parsing, globbing or line-based protocols. */
export const AWKWARD_NAMES = [
  '-rf',
  ' a b ',
  `it's "$(touch x)" \`y\``,
  'line\nbreak\n',
  '*',
  '..x',
  'back\\slash%s',
  'é中😀',
  'n'.repeat(255),
];
