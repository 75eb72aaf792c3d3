import { ShellError, type Transport } from '@longshell/core';
import { Inheritance, type InheritanceOptions } from './inheritance.ts';
import { type Argv, loadSpawn } from './program.ts';
import { OpenChannels, ProgramChannel } from './program-channel.ts';
import { openLocalTerminal } from './terminal/local-terminal.ts';

/** What commands on this machine inherit. */
export interface LocalTransportOptions extends InheritanceOptions {
  /** Default: this process's. Windows has none. */
  readonly umask?: number;
}

/**
 * The transport for this machine. Each channel is a process in a session of its own, which is not
 * killed when this process exits.
 */
export function createLocalTransport(options: LocalTransportOptions = {}): Transport {
  const { umask } = options;
  if (umask !== undefined && (umask & 0o777) !== umask) {
    throw new ShellError('invalid_argument', `umask must be a whole number from 0 to 0o777, not ${umask}.`);
  }
  const inheritance = new Inheritance(options);
  const channels = new OpenChannels();
  return {
    connected: true,
    get context() {
      return inheritance.context;
    },
    async open(request, signal) {
      const argv = withUmask(request.bootstrap.argv, umask);
      const inherited = inheritance.for(request.purpose);
      if (request.pty) return openLocalTerminal(argv, request.pty, { inherited, channels, signal });
      const spawn = await loadSpawn(signal);
      return channels.add(new ProgramChannel(await spawn(argv, { ...inherited, failure: 'no_shell' })));
    },
    disconnect: () => channels.dropAll(),
  };
}

/** Node can't set a child's umask, and changing our own would race with other threads. */
function withUmask(argv: Argv, umask: number | undefined): Argv {
  if (umask === undefined || process.platform === 'win32') return argv;
  return ['/bin/sh', '-c', `umask 0${umask.toString(8)} && exec "$@"`, 'sh', ...argv];
}
