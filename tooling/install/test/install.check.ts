import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, hostTable, startSshd } from '@longshell/test-hosts';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CHECKOUT, createProject, GIT_URL, packTarballs, SCRATCH } from './project.ts';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const pinned = (name) => `${name}@${readJson(CHECKOUT, 'package.json').devDependencies[name]}`;

const projects = {};
let sshd;

beforeAll(async () => {
  sshd = await startSshd();
  writeFileSync(join(SCRATCH, 'config.toml'), hostTable('box', sshd));

  const consumerTools = ['node', 'typescript', '@types/node', 'vitest'].map(pinned);
  projects.tarballs = await createProject('tarballs', [...(await packTarballs()), ...consumerTools]);
  projects.git = await createProject('git', [GIT_URL, pinned('node')]);
  projects.old = await createProject('old', ['node@20.20.2']);
});

afterAll(async () => {
  await sshd?.stop();
  rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 });
});

describe.each([
  { source: 'tarballs', bundle: '@longshell/cli/dist', servers: ['longshell-mcp', 'longshell-http'] },
  { source: 'git', bundle: 'longshell/apps/cli/dist', servers: [] },
])('installed from $source, longshell', ({ source, bundle, servers }) => {
  const longshell = async (...args) => (await projects[source].run('longshell', args)).stdout;
  afterAll(() => projects[source]?.run('longshell', ['daemon', 'stop']));

  test('runs a command on this machine', async () => {
    expect(await longshell('run', '--', 'pwd')).toBe(projects[source].folder);
  });

  test('runs a command over SSH', async () => {
    expect(await longshell('run', '-H', 'box', '--', 'echo $SSH_CONNECTION')).toMatch(
      RegExp(` ${sshd.port}$`),
    );
  });

  test.each(['local', 'box'])('gives a command a terminal on %s', async (host) => {
    expect(await longshell('run', '-H', host, '-t', '-n', '--', 'tty')).toMatch(/^\/dev\/(pts|tty)/);
  });

  test.each([['longshell', 'mcp'], ...servers.slice(0, 1).map((name) => [name])])(
    'serves MCP as %s',
    async (name, ...args) => {
      const { bin, env } = projects[source];
      const client = new Client({ name: 'install-check', version: '0' });
      await client.connect(new StdioClientTransport({ command: join(bin, name), args, env }));
      onTestFinished(() => client.close());
      for (const host of ['local', 'box']) {
        const input = { host, command: 'tty', pty: true, wait_for: 'never printed' };
        const { structuredContent } = await client.callTool({ name: 'ssh_cmd_run', arguments: input });
        expect(structuredContent).toMatchObject({
          status: 'success',
          output: expect.stringMatching(/^\/dev/),
        });
      }
    },
  );

  test('shows a command and its output in the console', async () => {
    await longshell('run', '--', 'echo answer-$((6 * 7))');
    const browser = await chromium.launch({ executablePath: findProgram('chromium') });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(await longshell('console', '--no-open'));
    await page.getByText('answer-$((6 * 7))').first().click();
    await expect.poll(() => page.innerText('body'), { timeout: 30_000 }).toContain('answer-42');
  });

  test.each(['longshell', ...servers])(
    'says in one line that %s needs a newer Node than 20',
    async (name) => {
      const { run } = projects.old;
      const { exitCode, all } = await run(join(projects[source].bin, name), { reject: false, all: true });
      expect(all).toMatch(RegExp(`^${name} needs Node 24 or later, and this is v20\\..*$`));
      expect(exitCode).toBe(1);
    },
  );

  test('carries the licences of what it bundles', () => {
    const notices = join(projects[source].folder, 'node_modules', bundle, 'THIRD-PARTY-LICENSES.txt');
    expect(readFileSync(notices, 'utf8')).toMatch(/^Name: ssh2$[^]*?Copyright Brian White/m);
  });
});

describe('the packed libraries', () => {
  const packed = () => {
    const scope = join(projects.tarballs.folder, 'node_modules/@longshell');
    return readdirSync(scope).map((name) => join(scope, name));
  };
  beforeAll(() => {
    const filter = (path) => !/(node_modules|\.json|\.turbo)$/.test(path);
    cpSync(join(CHECKOUT, 'examples'), projects.tarballs.folder, { recursive: true, filter });
  });

  test('each have a licence and a README', () => {
    const files = packed().flatMap((folder) => [join(folder, 'LICENSE'), join(folder, 'README.md')]);
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  });

  test('type-check in a strict project, with the examples and their own declarations', async () => {
    const { folder, run } = projects.tarballs;
    const entryPoints = packed()
      .map((path) => readJson(path, 'package.json'))
      .flatMap(({ name, exports = {} }) => Object.keys(exports).map((path) => name + path.slice(1)));
    const source = entryPoints.map((name, index) => `export * as entry${index} from '${name}';\n`);
    writeFileSync(join(folder, 'entry-points.ts'), source.join(''));
    const compilerOptions = {
      module: 'nodenext',
      types: ['node'],
      strict: true,
      noUncheckedIndexedAccess: true,
      skipLibCheck: false,
      noEmit: true,
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
    expect(await run({ reject: false })`tsc`).toMatchObject({ stdout: '', exitCode: 0 });
  });

  test("pass the examples' tests, and so hold a new transport to the contract", async () => {
    const { exitCode, all } = await projects.tarballs.run({ reject: false, all: true })`vitest run`;
    expect({ exitCode, all }).toMatchObject({ exitCode: 0, all: expect.stringContaining('2 passed') });
  });
});
