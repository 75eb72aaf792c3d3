import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { canRun, findProcesses, runToEnd, uniqueSeconds } from '@longshell/test-hosts';
import { afterAll, expect, test } from 'vitest';
import { createClient } from '../src/client/index.ts';
import { AUTHORIZATION, connectMcp, scratchFolder, send, TOKEN } from './harness.ts';

const BIN = join(import.meta.dirname, '../dist/bin.mjs');
const scratch = scratchFolder();
const home = scratch.path;
afterAll(() => scratch[Symbol.dispose]());

const config = join(home, 'config.toml');
writeFileSync(config, 'ssh_config = "none"\n');
const environment = (more) => ({
  PATH: process.env.PATH,
  HOME: home,
  XDG_DATA_HOME: home,
  LONGSHELL_TOKEN: '',
  TMPDIR: home,
  LONGSHELL_CONFIG: config,
  ...more,
});

async function start(args = [], env = {}) {
  const child = spawn(process.execPath, [BIN, '--port', '0', ...args], { env: environment(env), cwd: home });
  const exit = once(child, 'close');
  const printed = [];
  child.stdout.on('data', (chunk) => printed.push(String(chunk)));
  const lines = createInterface(child.stderr).on('line', (line) => printed.push(line));
  const [first] = await once(lines, 'line');
  return {
    ...JSON.parse(first),
    child,
    exit,
    printed,
    async [Symbol.asyncDispose]() {
      child.kill();
      await exit;
    },
  };
}

test('it makes a private token file, keeps to it, and prints only JSON without the token', async () => {
  await using first = await start();
  const token = readFileSync(first.token_in, 'utf8').trim();
  expect([first.token_in.startsWith(home), statSync(first.token_in).mode & 0o777, token.length]).toEqual([
    true,
    0o600,
    43,
  ]);
  await using second = await start();
  const reply = await createClient({ url: second.url, token }).run({
    host: 'local',
    command: `cat '${first.token_in}'`,
  });
  expect(reply.status).toBe('success');
  expect(reply.output).not.toContain(token);
  await expect
    .poll(() => second.printed.map((line) => JSON.parse(line).message))
    .toEqual(['listening', 'request']);
  expect(second.printed.join()).not.toContain(token);
});

test('LONGSHELL_TOKEN is the token, and no command inherits it', async () => {
  await using server = await start([], { LONGSHELL_TOKEN: `${TOKEN}\r` });
  const client = createClient({ url: server.url, token: TOKEN });
  expect(await client.run({ host: 'local', command: 'echo "[$LONGSHELL_TOKEN]"' })).toMatchObject({
    output: '[]\n',
  });
  expect((await send(`${server.url}/console.js`)).headers['content-type']).toMatch(/^text\/javascript/);
});

test('a token file saved with a BOM and CRLF works', async () => {
  writeFileSync(join(home, 'windows-token'), `\ufeff${TOKEN} \r\n`, { mode: 0o600 });
  await using server = await start(['--token-file', 'windows-token']);
  expect(await send(`${server.url}/v1/hosts`)).toMatchObject({ status: 200 });
});

test.each(['SIGTERM', 'SIGINT'])(
  'on %s it ends local commands, tells everyone who waits, and exits',
  async (signal) => {
    await using server = await start([], { LONGSHELL_TOKEN: TOKEN });
    await using mcp = await connectMcp(server.url);
    const client = createClient({ url: server.url, token: TOKEN });
    const seconds = uniqueSeconds();
    const run = { host: 'local', command: `exec sleep ${seconds}` };
    const waiting = [client.run(run), mcp.call('ssh_cmd_run', run)];
    const { id } = await client.run({ ...run, command: `echo up; ${run.command}`, wait_for: 'up' });
    const events = client.events(id);
    await events.next();
    await expect.poll(() => findProcesses(seconds)).toHaveLength(3);

    server.child.kill(signal);
    expect(await Promise.all([...waiting, events.next().then(({ value }) => value)])).toMatchObject(
      Array(3).fill({ status: 'killed' }),
    );
    expect(await server.exit).toEqual([0, null]);
    expect(findProcesses(seconds)).toEqual([]);
  },
);

test('it outlives the reader of its log', async () => {
  await using server = await start([], { LONGSHELL_TOKEN: TOKEN });
  server.child.stderr.destroy();
  for (let tries = 0; tries < 3; tries++)
    expect(await send(`${server.url}/v1/hosts`)).toMatchObject({ status: 200 });
});

test.runIf(canRun('TLS', { programs: ['openssl'] }))('it serves TLS', async () => {
  const [cert, key] = [join(home, 'cert.pem'), join(home, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  await runToEnd(['openssl', ...request.split(' '), '-out', cert, '-keyout', key]);
  await using server = await start(['--tls-cert', cert, '--tls-key', key], { LONGSHELL_TOKEN: TOKEN });
  const [response] = await once(
    get(`${server.url}/v1/hosts`, { ca: readFileSync(cert), headers: AUTHORIZATION }),
    'response',
  );
  expect(response.resume().statusCode).toBe(200);
});

test('a taken port is reported', async () => {
  await using server = await start();
  const argv = [process.execPath, BIN, '--port', new URL(server.url).port];
  expect(await runToEnd(argv, { env: environment() })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('another --port'),
  });
});

writeFileSync(join(home, 'open-token'), TOKEN, { mode: 0o644 });
test.each([
  [['--bind', '0.0.0.0'], /--insecure-http/],
  [['--port', '70000'], /--port takes a number/],
  [['--prot', '1'], /--prot/],
  [['--tls-cert', config], /go together/],
  [['--tls-cert', config, '--tls-key', config], /PEM/],
  [['--tls-cert', 'no-such.pem', '--tls-key', config], /no-such.pem/],
  [['--token-file', join(home, 'open-token')], /chmod 600/],
  [['--config', join(home, 'no-such.toml')], /no-such.toml/],
  [['--host', 'nowhere'], /nowhere/],
])('%j is refused with its cause', async (args, message) => {
  const { code, stderr } = await runToEnd([process.execPath, BIN, '--port', '0', ...args], {
    env: environment(),
  });
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
