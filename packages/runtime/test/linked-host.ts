import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProcessesByEnv, startRelay, startSshd } from '@longshell/test-hosts';
import { createLongshell } from '../src/index.ts';

/** A real sshd behind a link that can be broken, and an engine that knows it as `far`. */
export async function linkedHost({
  settings,
  limits,
  sshd: given,
  keepaliveSeconds = 2,
  ...sshdOptions
} = {}) {
  const cleanUp = new AsyncDisposableStack();
  const sshd = cleanUp.use(given ?? (await startSshd(sshdOptions)));
  const relay = cleanUp.use(await startRelay({ target: sshd }));
  const sshConfig = join(sshd.folder, 'ssh_config');
  writeFileSync(sshConfig, `ServerAliveInterval ${keepaliveSeconds}\nServerAliveCountMax 2\n`);
  const { host, user, keyfile, knownHosts } = sshd;
  const far = { host, port: relay.port, user, keyfile, known_hosts: knownHosts, ...settings };
  const options = { hosts: { far }, sshConfig, limits };
  const newEngine = () => cleanUp.use(createLongshell(options));
  const engine = newEngine();
  const inHome = (name) => join(sshd.home, name);

  return {
    sshd,
    relay,
    engine,
    newEngine,
    shell: engine.scope({ hosts: ['far'] }),
    goDown() {
      relay.refuse();
      relay.cut();
    },
    touch: (name) => writeFileSync(inHome(name), ''),
    read: (name) => (existsSync(inHome(name)) ? readFileSync(inHome(name), 'utf8') : undefined),
    /** Everything that the host's sessions have running. */
    processes: () =>
      findProcessesByEnv(`TMPDIR=${sshd.tmp}`).filter(({ commandLine }) => !commandLine.includes('sshd')),
    /** Runs a command from the built library in another process, which the test can then kill. */
    runElsewhere(command, runOptions) {
      const library = JSON.stringify(new URL('../dist/index.mjs', import.meta.url));
      const program = `const [options, ...call] = JSON.parse(process.env.CALL);
        await (await import(${library})).createLongshell(options).run(...call); setInterval(() => {}, 1000);`;
      const env = {
        PATH: process.env.PATH,
        CALL: JSON.stringify([options, command, { host: 'far', ...runOptions }]),
      };
      const child = execFile(process.execPath, ['--input-type=module', '-e', program], { env });
      cleanUp.defer(() => child.kill('SIGKILL'));
      return child;
    },
    [Symbol.asyncDispose]: () => cleanUp.disposeAsync(),
  };
}

/** Shell text that waits until the test has made a file. */
export const until = (name) => `until [ -e ${name} ]; do sleep 0.05; done`;

export const textOf = (log) => Buffer.from(log.read(0, Infinity).bytes).toString();

export const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => `${from + index}\n`).join('');
