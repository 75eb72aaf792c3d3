import { type Channel, type ChannelRequest, ShellError, type Transport } from '@longshell/core';
import { dismissClient } from './client-program.ts';
import { Inheritance, type InheritanceOptions } from './inheritance.ts';
import { type Argv, loadSpawn, runHelper } from './program.ts';
import { OpenChannels, ProgramChannel } from './program-channel.ts';
import { adoptHostTerminal, terminalPrelude } from './terminal/host-terminal.ts';
import scriptTerminal from './terminal/script-terminal.sh';

/** A host that is reached through a program. The inherited settings are that program's. */
export interface ViaTransportOptions extends InheritanceOptions {
  /** The host's name, for messages. */
  readonly name?: string;
  /** Any program that runs the argv appended to it, such as `['docker', 'exec', '-i', 'app']`. */
  readonly argv: readonly string[];
}

/** The transport that starts a client program for each channel. A `pty` needs `script` on the host. */
export function createViaTransport(options: ViaTransportOptions): Transport {
  const [program, ...args] = options.argv;
  if (!program) {
    const message =
      'via is empty. Name a program and its arguments, such as ["docker", "exec", "-i", "app"].';
    throw new ShellError('invalid_config', message);
  }
  const name = options.name ?? program;
  const inheritance = new Inheritance(options);
  const channels = new OpenChannels();
  let connected = false;

  const openPlain = async (
    onHost: Argv,
    purpose: ChannelRequest['purpose'],
    signal: AbortSignal,
  ): Promise<Channel> => {
    const spawn = await loadSpawn(signal);
    const client = await spawn([program, ...args, ...onHost], {
      ...inheritance.for(purpose),
      failure: 'unreachable',
    });
    connected = true;
    return channels.add(
      new ProgramChannel(client, {
        judgeExit: (code) =>
          code === null
            ? { kind: 'lost', cause: new Error(`${program} was ended by ${client.signalCode}.`) }
            : { kind: 'exited', code },
        onRelease: () =>
          dismissClient(client, async () => !(await hasBecome(client.pid, onHost)) && client.kill('SIGKILL')),
      }),
    );
  };

  return {
    get connected() {
      return connected;
    },
    get context() {
      return inheritance.context;
    },
    async open({ bootstrap, purpose, pty }, signal) {
      if (purpose === 'spare' && !connected) throw new ShellError('unreachable', `${name} is not connected.`);
      if (!pty) return openPlain(bootstrap.argv, purpose, signal);
      const inTerminal = `${terminalPrelude(pty)} ${bootstrap.commandLine}`;
      const channel = await openPlain(['sh', '-c', scriptTerminal, 'sh', inTerminal], purpose, signal);
      return adoptHostTerminal(channel, {
        name,
        signal,
        openLine: (line, until) => openPlain(['sh', '-c', line], 'control', until),
      });
    },
    disconnect() {
      connected = false;
      return channels.dropAll();
    },
  };
}

/** Programs such as nsenter and chroot turn into what they run, which leaves no client to end. */
async function hasBecome(pid: number | undefined, argv: Argv): Promise<boolean> {
  const { stdout } = await runHelper(['ps', '-ww', '-o', 'args=', '-p', String(pid)]);
  // Each ps has its own way to show a newline.
  const [firstLine = ''] = argv.join(' ').split('\n');
  return stdout.startsWith(firstLine);
}
