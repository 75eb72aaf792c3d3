import { spawn } from 'node:child_process';
import { Duplex } from 'node:stream';
import type { SshSettings } from '../config/settings.ts';
import type { Environment } from '../options.ts';
import { PacketSocket } from './packet-socket.ts';

/** The bytes under an SSH connection. */
export interface Carrier {
  readonly stream: Duplex;
  /** Ends it at once, with whatever it holds: a socket, a process or a jump host's connection. */
  destroy(): void;
}

const PROXY_STDERR_CHARACTERS = 1000;

/** A TCP connection to `address`, which is the host's name or one of its addresses. */
export function connectDirectly(address: string, settings: SshSettings): Carrier {
  const stream = new PacketSocket({
    host: address,
    port: settings.port,
    family: settings.addressFamily,
    localAddress: settings.bindAddress,
  });
  return { stream, destroy: () => stream.destroy() };
}

/**
 * The standard streams of a ProxyCommand. When it ends, the stream fails with what it printed. It is kept away
 * from our terminal, where a Ctrl-C that is meant for a command would cut the link.
 */
export function connectByCommand(command: string, env: Environment): Carrier {
  const child =
    process.platform === 'win32'
      ? spawn(command, { env, shell: true, windowsHide: true })
      : spawn(env.SHELL || '/bin/sh', ['-c', `exec ${command}`], { env, detached: true });
  const stream = new Duplex({
    read: () => child.stdout.resume(),
    write: (chunk: Buffer, _encoding, done) => child.stdin.write(chunk, () => done()),
    final: (done) => child.stdin.end(done),
  });
  let said = '';
  child.stdout.on('data', (chunk) => stream.push(chunk) || child.stdout.pause());
  child.stderr.on('data', (chunk) => (said = `${said}${chunk}`.slice(-PROXY_STDERR_CHARACTERS)));
  // A failed write means that it has ended, and `close` tells why.
  child.stdin.on('error', () => {});
  child.on('error', (error) => stream.destroy(error));
  child.on('close', (code, signal) => {
    stream.destroy(new Error(`its ProxyCommand ended with ${code ?? signal}${said && `: ${said.trim()}`}`));
  });
  return {
    stream,
    destroy() {
      for (const open of [stream, child.stdin, child.stdout, child.stderr]) open.destroy();
      child.kill();
    },
  };
}
