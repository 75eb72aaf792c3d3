import type { SshSettings } from '../config/settings.ts';
import { reportHostKey } from '../host-keys/report.ts';
import { verifyHostKey } from '../host-keys/verify.ts';
import type { LoginMemory } from '../login/attempt.ts';
import { listIdentities } from '../login/by-key.ts';
import { LoginExchange } from '../login/exchange.ts';
import { logIn } from '../login/log-in.ts';
import { sourcesFor } from '../login/sources.ts';
import type { SshHostOptions } from '../options.ts';
import type { Connection } from './connection.ts';
import type { DialRequest } from './dialler.ts';

/** One host on the way, and what earlier dials have learnt of it. */
interface Hop {
  readonly options: SshHostOptions;
  readonly settings: SshSettings;
  /** Names it in a refusal. */
  readonly subject: string;
  readonly isJump: boolean;
  readonly memory: LoginMemory;
  readonly acceptedHostKeys: Set<string>;
}

/** Checks the host's key and logs in. */
export async function enter(
  connection: Connection,
  { options, settings, subject, isJump, memory, acceptedHostKeys }: Hop,
  { attended, onHostKey, signal }: DialRequest,
): Promise<void> {
  const { name } = options;
  const exchange = new LoginExchange(connection, settings.user);
  const identities = listIdentities(settings, memory.acceptedKey);
  const sources = sourcesFor(connection, {
    name,
    person: attended && !settings.batchMode ? options.person : undefined,
    password: attended && !isJump ? options.password : undefined,
    keyPassphrase: attended ? options.keyPassphrase : undefined,
  });

  let verdict: Promise<unknown> = Promise.resolve();
  const seeThrough = <T>(pending: Promise<T>) => (verdict = pending);
  const close = () => connection.close(signal.reason as Error);
  const cancel = () => void verdict.then(close, close);
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  try {
    const report = reportHostKey(await connection.hostKey, settings, { name, isJump });
    onHostKey?.(report);
    await verifyHostKey(report, settings.unknownHostKey, sources.confirm, acceptedHostKeys);
    const attempt = {
      ...sources,
      exchange,
      settings,
      isJump,
      memory,
      seeThrough,
      findings: new Set<string>(),
    };
    await logIn(attempt, await identities, subject);
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}
