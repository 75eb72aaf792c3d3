import pLimit from 'p-limit';
import type { SshSettings } from '../config/settings.ts';
import type { KeyFile } from '../keys/key-file.ts';
import type { PrivateKey } from '../keys/private-key.ts';
import type { LoginExchange } from './exchange.ts';
import type { Sources } from './sources.ts';

/** What the logins to one account have learnt, so that nobody is asked twice and no account gets locked. */
export class LoginMemory {
  acceptedKey: Buffer | undefined;
  acceptedPassword: string | undefined;
  readonly rejectedPasswords = new Set<string>();
  readonly unlockedKeys = new WeakMap<KeyFile, PrivateKey>();
  /** Something the host asks that only a person can answer each time, such as a one-time code. */
  questionForPerson: string | undefined;
  /** Concurrent logins take turns with secrets, so that each knows how the last one fared. */
  readonly inTurn = pLimit(1);
}

/** What each login method works with. */
export interface LoginAttempt extends Sources {
  readonly exchange: LoginExchange;
  readonly settings: SshSettings;
  readonly isJump: boolean;
  readonly memory: LoginMemory;
  /** Keeps the connection up through a cancellation until the host has judged a password. */
  seeThrough<T>(verdict: Promise<T>): Promise<T>;
  /** What went wrong so far, for the refusal. */
  readonly findings: Set<string>;
}
