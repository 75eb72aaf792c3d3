/** Someone to ask: a terminal, an MCP client's user, or the console. */
export interface Person {
  /** Resolves to `undefined` when nobody could be asked. */
  confirm(question: Question, signal: AbortSignal): Promise<boolean | undefined>;
  /** Asks for text that no model may see. Resolves to `undefined` when nobody answered. */
  askSecret(question: Question, signal: AbortSignal): Promise<string | undefined>;
}

/** A question for a person. */
export interface Question {
  readonly topic: 'approval' | 'host_key' | 'password' | 'key_passphrase' | 'sudo_password' | 'login_prompt';
  readonly host: string;
  /** Plain text, which may quote a caller or a host: show it as text only. */
  readonly text: string;
}

/** Fetches a configured secret at the moment it is needed; `undefined` when there is none. */
export type SecretSource = (signal: AbortSignal) => Promise<string | undefined>;
