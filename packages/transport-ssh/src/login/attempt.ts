import type { Question, SecretSource } from '@longshell/core';
import pLimit from 'p-limit';
import type { SshSettings } from '../config/settings.ts';
import type { KeyFile } from '../keys/key-file.ts';
import type { PrivateKey } from '../keys/private-key.ts';
import type { LoginExchange } from './exchange.ts';

/** What the logins to one account have learnt, so that nobody is asked twice and no account gets locked. */
export class LoginMemory {
  acceptedKey: Buffer | undefined;
  acceptedPassword: string | undefined;
  readonly rejectedPasswords = new Set<string>();
  readonly unlockedKeys = new WeakMap<KeyFile, PrivateKey>();
  /** The host asked for something that only a person can give each time, such as a one-time code. */
  needsPerson = false;
  /** Concurrent logins take turns with secrets, so that each knows how the last one fared. */
  readonly inTurn = pLimit(1);
}

/** What each login method works with. */
export interface LoginAttempt {
  readonly exchange: LoginExchange;
  readonly settings: SshSettings;
  readonly memory: LoginMemory;
  /** Each is missing where this login may not use it. */
  readonly password: SecretSource | undefined;
  readonly keyPassphrase: SecretSource | undefined;
  readonly ask: ((topic: Question['topic'], text: string) => Promise<string | undefined>) | undefined;
  /** Ends every wait for a person, a secret or an agent. */
  readonly signal: AbortSignal;
  /** Keeps the connection up through a cancellation until the host has judged a password. */
  seeThrough<T>(verdict: Promise<T>): Promise<T>;
  /** What went wrong so far, for the refusal. */
  readonly findings: Set<string>;
}
