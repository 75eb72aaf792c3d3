import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { type SshdOptions, type SshHost, type SshLogin, sshArgv, startSshd } from '@longshell/test-hosts';
import { execa } from 'execa';
import type { Row, Work } from './measure.ts';

const ONE_WAY_MS = 20;

export type Suite = (stage: Stage, cleanUp: AsyncDisposableStack) => Promise<Row[]>;

/** One sshd, reached directly and over a slow link. */
export interface Stage extends AsyncDisposable {
  readonly sshd: SshHost;
  readonly near: SshLogin;
  readonly far: SshLogin;
  /** A HOME for one client, so that none reads or writes the user's files. */
  newHome(): Promise<string>;
  /** One bare exchange over a link like `far`'s. */
  readonly roundTrip: Work;
}

export async function setUpStage(options: SshdOptions = {}): Promise<Stage> {
  const cleanUp = new AsyncDisposableStack();
  const sshd = cleanUp.use(
    await startSshd({ config: ['MaxStartups 2000', 'Subsystem sftp internal-sftp'], ...options }),
  );
  const slowLinkTo = async (port: number) => {
    const relay = fork(join(import.meta.dirname, 'relay-process.ts'), [String(port), String(ONE_WAY_MS)]);
    cleanUp.defer(() => relay.disconnect());
    const [relayPort] = await once(relay, 'message');
    return Number(relayPort);
  };
  const far = { ...sshd, port: await slowLinkTo(sshd.port) };
  sshd.trustPort(far.port);

  const echo = createServer({ noDelay: true }, (socket) => socket.on('error', () => {}).pipe(socket));
  await once(echo.listen(0, sshd.host).unref(), 'listening');
  const socket = connect({
    host: sshd.host,
    port: await slowLinkTo((echo.address() as AddressInfo).port),
    noDelay: true,
  });
  cleanUp.defer(() => void socket.destroy());

  let homes = 0;
  return {
    sshd,
    near: sshd,
    far,
    async newHome() {
      const home = join(sshd.folder, `client-${homes++}`);
      await mkdir(home, { mode: 0o700 });
      return home;
    },
    roundTrip: () => (socket.write('x'), once(socket, 'data')),
    [Symbol.asyncDispose]: () => cleanUp.disposeAsync(),
  };
}

/** Writes a longshell config with these hosts into `home`, and gives its path. */
export async function writeConfig(
  home: string,
  hosts: Record<string, SshLogin>,
  more: object = {},
): Promise<string> {
  const tables = Object.entries(hosts).map(([name, { host, port, user, keyfile, knownHosts }]) => {
    const settings = Object.entries({ host, port, user, keyfile, known_hosts: knownHosts, ...more });
    return `[hosts.${name}]\n${settings.map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`).join('')}`;
  });
  const path = join(home, 'longshell.toml');
  await writeFile(path, tables.join(''), { mode: 0o600 });
  return path;
}

/** The argv of an `ssh` that goes through a master connection, which is open already. */
export async function sharedSsh(stage: Stage, login: SshLogin, cleanUp: AsyncDisposableStack) {
  const socket = ['-S', join(await stage.newHome(), 'master')];
  const run = ([program, ...args]: [string, ...string[]]) => execa(program, args, { stdio: 'ignore' });
  await run(sshArgv(login, [...socket, '-M', '-N', '-f']));
  cleanUp.defer(async () => {
    await run(sshArgv(login, [...socket, '-O', 'exit']));
  });
  return sshArgv(login, socket);
}
