import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createSshTransport } from '../src/index.ts';

export const never = new AbortController().signal;

/** A home folder for the client, removed after the test, and an environment that points at it. */
export function createHome(extraEnv = {}) {
  const path = mkdtempSync('/tmp/ssh-home-');
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  const write = (name, content) => {
    const file = join(path, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, [content].flat().join('\n'), { mode: 0o600 });
    return file;
  };
  return {
    path,
    write,
    env: { HOME: path, PATH: process.env.PATH, ...extraEnv },
    config: (...lines) => write(`config-${randomUUID()}`, lines),
  };
}

/** A transport that is disconnected after the test, and sees nothing of the real user's home or agent. */
export function connect({ host, port, user, keyfile, knownHosts }, options = {}) {
  const login = { name: 'box', host, port, user, keyfile, knownHosts };
  const transport = createSshTransport({ ...login, env: options.env ?? createHome().env, ...options });
  onTestFinished(() => transport.disconnect());
  return transport;
}

export function open(transport, commandLine, { signal = never, ...request } = {}) {
  return transport.open(
    { bootstrap: { commandLine, argv: ['unused'] }, purpose: 'work', ...request },
    signal,
  );
}

export async function textOf(stream) {
  return Buffer.concat(await Array.fromAsync(stream)).toString();
}

export async function run(transport, commandLine = 'printf in', request = {}) {
  return textOf((await open(transport, commandLine, request)).stdout);
}

/** The error with which opening a channel fails. */
export function refusalOf(transport, request = {}) {
  return run(transport, undefined, request).then(
    () => Promise.reject(new Error('it got in')),
    (error) => error,
  );
}

/** Someone who gives these secrets in turn, and this answer to every yes-or-no question. */
export function createPerson({ secrets = [], confirms = false } = {}) {
  const left = [...secrets];
  return { confirm: vi.fn(async () => confirms), askSecret: vi.fn(async () => left.shift()) };
}
