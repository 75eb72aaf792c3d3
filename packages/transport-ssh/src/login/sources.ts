import { type Question, type SecretSource, ShellError } from '@longshell/core';
import type { Connection } from '../dial/connection.ts';
import type { SshHostOptions } from '../options.ts';

/** Where a dial gets answers. Each is missing where this dial may not use it. */
export interface Sources {
  readonly password: (() => Promise<string | undefined>) | undefined;
  readonly keyPassphrase: (() => Promise<string | undefined>) | undefined;
  readonly ask: ((topic: Question['topic'], text: string) => Promise<string | undefined>) | undefined;
  readonly confirm: ((text: string) => Promise<boolean | undefined>) | undefined;
  /** Aborted when the connection ends. */
  readonly signal: AbortSignal;
}

/** Ties every wait to the connection, so that a source that never answers holds up no later dial. */
export function sourcesFor(
  connection: Connection,
  {
    name: host,
    person,
    password,
    keyPassphrase,
  }: Pick<SshHostOptions, 'name' | 'person' | 'password' | 'keyPassphrase'>,
): Sources {
  const signal = connection.ended;
  const wait = <T>(start: () => Promise<T>) =>
    connection.request<T>((resolve, reject) => {
      Promise.try(start).then(resolve, (error: unknown) => reject(ShellError.from(error)));
    });
  // A source may run a command, so a dial consults it once.
  const fetcher = (source: SecretSource | undefined) => {
    let secret: Promise<string | undefined> | undefined;
    return source && (() => (secret ??= wait(() => source(signal))));
  };
  return {
    password: fetcher(password),
    keyPassphrase: fetcher(keyPassphrase),
    ask: person && ((topic, text) => wait(() => person.askSecret({ topic, host, text }, signal))),
    confirm: person && ((text) => wait(() => person.confirm({ topic: 'host_key', host, text }, signal))),
    signal,
  };
}
