import { canRun, freePort, oddHost, startRelay, startSshd } from '@longshell/test-hosts';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startScriptedServer } from './scripted-server.ts';
import { connect, createHome, open, refusalOf, run, textOf } from './support.ts';

const hold = (transport, count) => Promise.all(Array.from({ length: count }, () => open(transport, 'cat')));

async function release(channels) {
  for (const channel of channels) channel.endInput();
  return Promise.all(channels.map((channel) => channel.closed));
}

describe.runIf(canRun('SSH links', { programs: ['sshd', 'ssh'] }))('links', () => {
  let sshd;
  beforeAll(async () => {
    sshd = await startSshd();
  });
  afterAll(() => sshd.stop());

  async function throughRelay(target = sshd, options = {}) {
    const relay = await startRelay({ target, delayMs: 2 });
    onTestFinished(() => relay.stop());
    return { relay, transport: connect({ ...target, port: relay.port }, options) };
  }

  test('25 channels take three connections, and the surplus ones close when idle', async () => {
    const { relay, transport } = await throughRelay();
    const channels = await hold(transport, 25);
    expect(relay.connections()).toEqual({ total: 3, open: 3 });

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await release(channels);
    await vi.advanceTimersByTimeAsync(30_000);
    vi.useRealTimers();
    await expect.poll(() => relay.connections().open).toBe(1);
    expect(await run(transport)).toBe('in');
  });

  test('once the limit is known, a control channel needs no new connection', async () => {
    const { relay, transport } = await throughRelay();
    await release(await hold(transport, 11));
    await hold(transport, 19);
    relay.refuse();
    expect(await run(transport, 'printf in', { purpose: 'control' })).toBe('in');
  });

  test('a slot that was freed a moment ago teaches no false limit', async () => {
    const { relay, transport } = await throughRelay();
    const loop = async () => {
      for (let round = 0; round < 10; round++) await (await open(transport, 'true')).closed;
    };
    await Promise.all(Array.from({ length: 10 }, loop));
    await hold(transport, 19);
    expect(relay.connections().total).toBe(2);
  });

  test('MaxSessions 1 with a tight MaxStartups serves work, control and spares', async () => {
    await using strict = await startSshd({ config: ['MaxSessions 1', 'MaxStartups 3'] });
    const transport = connect(strict);
    const channels = await hold(transport, 12);
    expect(await run(transport, 'printf in', { purpose: 'control' })).toBe('in');
    expect(await run(transport, 'printf in', { purpose: 'spare' })).toBe('in');
    expect(await release(channels)).toEqual(channels.map(() => ({ kind: 'exited', code: 0 })));
  });

  test('a call outlasts a host that turns further connections away for a while', async () => {
    await using strict = await startSshd({ config: ['MaxSessions 1'] });
    const { relay, transport } = await throughRelay(strict);
    await hold(transport, 1);
    relay.refuse();
    const waiting = run(transport, 'printf in');
    // More than one dial and its own retries.
    await expect.poll(() => relay.connections().total).toBeGreaterThan(7);
    relay.resume();
    expect(await waiting).toBe('in');
  });

  test('a host that allows no session or no terminal says so', async () => {
    await using none = await startSshd({ config: ['MaxSessions 0'] });
    expect(await refusalOf(connect(none))).toMatchObject({
      code: 'no_shell',
      message: expect.stringContaining('MaxSessions'),
    });
    await using noTerminal = await startSshd({ config: ['PermitTTY no'] });
    const error = await refusalOf(connect(noTerminal), { pty: { columns: 80, rows: 24 } });
    expect(error.message).toMatch(/with a terminal.*PermitTTY/);
  });

  test('a command that the host refuses now and then is asked for again', async () => {
    let requests = 0;
    const server = await startScriptedServer((login) => login.accept(), { refuseExec: () => ++requests < 4 });
    expect(await run(connect(server))).toBe('in');
    expect(requests).toBe(4);
  });

  test('a link on which the host still counts a closed session is replaced', async () => {
    const transport = connect(await startScriptedServer((login) => login.accept(), { maxSessions: 1 }));
    const [channel] = await hold(transport, 1);
    channel.close();
    await channel.closed;
    expect(await run(transport)).toBe('in');
  });

  test('a spare never dials a host with no link', async () => {
    const { relay, transport } = await throughRelay();
    expect(await refusalOf(transport, { purpose: 'spare' })).toMatchObject({ code: 'unreachable' });
    expect(relay.connections().total).toBe(0);
  });

  test("a shared dial survives one caller's abort", async () => {
    const { relay, transport } = await throughRelay();
    relay.freeze({ newOnesToo: true });
    const leaver = new AbortController();
    const [left, stayed] = [refusalOf(transport, { signal: leaver.signal }), run(transport)];
    await expect.poll(() => relay.connections().total).toBe(1);
    leaver.abort();
    expect(await left).toMatchObject({ code: 'cancelled' });
    relay.resume();
    expect(await stayed).toBe('in');
    expect(relay.connections().total).toBe(1);
  });

  test('a stuck dial that nobody waits for any more is given up, and the next call dials anew', async () => {
    const { relay, transport } = await throughRelay();
    relay.freeze({ newOnesToo: true });
    const leaver = new AbortController();
    const left = refusalOf(transport, { signal: leaver.signal });
    await expect.poll(() => relay.connections().total).toBe(1);
    leaver.abort();
    await left;
    // Only the stuck connection stays frozen.
    relay.resume();
    relay.freeze();
    expect(await run(transport)).toBe('in');
  });

  test('a cut link ends its channels as lost', async () => {
    const { relay, transport } = await throughRelay();
    const [channel] = await hold(transport, 1);
    relay.cut();
    expect(await channel.closed).toMatchObject({ kind: 'lost' });
    expect(await textOf(channel.stdout)).toBe('');
    expect(transport.connected).toBe(false);
  });

  test('keepalive spares a quiet link and ends a frozen one; a request that was under way moves on', async () => {
    const sshConfig = createHome().config('ServerAliveInterval 1', 'ServerAliveCountMax 1');
    const { relay, transport } = await throughRelay(sshd, { sshConfig });
    const [channel] = await hold(transport, 1);
    expect(await run(transport, 'sleep 3.5; printf in')).toBe('in');

    relay.freeze();
    const stuckWrite = channel.write(Buffer.alloc(8 * 1024 * 1024));
    expect(await run(transport)).toBe('in');
    expect((await channel.closed).cause.message).toContain('silent');
    await stuckWrite;
  });

  test('disconnect returns on a frozen link', async () => {
    const { relay, transport } = await throughRelay();
    const [channel] = await hold(transport, 1);
    relay.freeze();
    const opening = refusalOf(transport);
    await transport.disconnect();
    expect(await channel.closed).toMatchObject({ kind: 'lost' });
    expect(await opening).toMatchObject({ code: 'closed' });
  });

  test('a closed port and a silent host are unreachable, each with its remedy', async () => {
    const closed = await refusalOf(connect({ ...sshd, port: await freePort() }));
    expect(closed.code).toBe('unreachable');
    expect(closed.message).toMatch(
      /^box can't be reached at 127\.0\.0\.1 port \d+: .*ECONNREFUSED.*sshd is running/,
    );

    const { relay, transport } = await throughRelay(sshd, {
      sshConfig: createHome().config('ConnectTimeout 1'),
    });
    relay.freeze({ newOnesToo: true });
    expect((await refusalOf(transport)).message).toMatch(/no answer within 1 s\. Check that the host is up/);
  });

  test('a ProxyCommand gets our environment, and its complaint is shown as plain text', async () => {
    const home = createHome({ COMPLAINT: 'token\u001bexpired' });
    const sshConfig = home.config(`ProxyCommand sh -c 'echo "%r: $COMPLAINT" >&2; exit 3'`);
    const error = await refusalOf(connect(sshd, { sshConfig, env: home.env }));
    expect(error.code).toBe('unreachable');
    expect(error.message).toContain(`ProxyCommand ended with 3: ${sshd.user}: token expired`);
  });

  test("a fleet stays under its jump host's MaxStartups", async () => {
    await using gate = await startSshd({ config: ['MaxStartups 16'] });
    const sshConfig = createHome().config(
      'Host gate',
      `IdentityFile ${gate.keyfile}`,
      `UserKnownHostsFile ${gate.knownHosts}`,
      'Host inner',
      `ProxyJump gate:${gate.port}`,
      'Host *',
      'HostName 127.0.0.1',
    );
    await using inner = await startSshd({ config: ['MaxStartups 50'] });
    const fleet = Array.from({ length: 30 }, () => connect({ ...inner, host: 'inner' }, { sshConfig }));
    expect(await Promise.all(fleet.map((transport) => run(transport)))).toEqual(fleet.map(() => 'in'));
    expect(gate.log()).not.toContain('MaxStartups');
  });

  test("a jump host's link and the one through it end together", async () => {
    await using relay = await startRelay({ target: sshd });
    const sshConfig = createHome().config(
      'Host inner',
      `Port ${sshd.port}`,
      `ProxyJump gate:${relay.port}`,
      'Host *',
      'HostName 127.0.0.1',
      `IdentityFile ${sshd.keyfile}`,
      `UserKnownHostsFile ${sshd.knownHosts}`,
    );
    const transport = connect({ host: 'inner' }, { sshConfig });
    const [channel] = await hold(transport, 1);
    relay.cut();
    expect(await channel.closed).toMatchObject({ kind: 'lost' });

    expect(await run(transport, 'head -c 9000000 /dev/zero')).toHaveLength(9_000_000);
    await transport.disconnect();
    await expect.poll(() => relay.connections()).toEqual({ total: 2, open: 0 });
  });
});

test.each([
  ['dropbear_2022.83', 2],
  ['dropbear_2024.85', 2],
  ['dropbear_2024.86', 1],
])('two sessions on %s take %i links', async (ident, links) => {
  let logins = 0;
  const server = await startScriptedServer((login) => (logins++, login.accept()), { ident });
  await hold(connect(server), 2);
  expect(logins).toBe(links);
});

const dropbear = oddHost('Dropbear');

describe.runIf(canRun('SSH links to Dropbear', dropbear.needs))('Dropbear', () => {
  test('runs every command while others exit, and keeps its links', async () => {
    await using host = await dropbear.start();
    await using relay = await startRelay({ target: host, delayMs: 5 });
    const transport = connect({ ...host, port: relay.port });
    const loop = async () => {
      for (let round = 0; round < 15; round++) {
        const channel = await open(transport, 'cat');
        await channel.write(Buffer.from('in'));
        channel.endInput();
        expect(await textOf(channel.stdout)).toBe('in');
      }
    };
    await Promise.all(Array.from({ length: 8 }, loop));
    expect(relay.connections().open).toBe(relay.connections().total);
  });
});
