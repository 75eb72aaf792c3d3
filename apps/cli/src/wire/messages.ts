import type { ErrorCode, Question, TerminalSize } from '@longshell/runtime';

/** What a call brings with it, so that its work starts as if the client had started it. */
export interface Surroundings {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly umask: number;
}

/** The first message of a connection, and its only request. */
export interface Request extends Surroundings {
  readonly kind: 'request';
  readonly operation: string;
  readonly input: unknown;
}

/** What a client asks of the work that is under way. */
export type Control =
  /** Passes SIGINT on, which the command may handle. */
  | { readonly kind: 'interrupt' }
  /** Ends it for certain. */
  | { readonly kind: 'stop' }
  /** Ends the wait, and leaves it running. */
  | { readonly kind: 'detach' }
  | { readonly kind: 'resize'; readonly size: TerminalSize };

/** What a client says. */
export type ClientMessage =
  | Request
  | Control
  | { readonly kind: 'input_end'; readonly whole: boolean }
  /** Without a value, nobody could be asked. */
  | { readonly kind: 'answer'; readonly id: number; readonly value?: string | boolean };

/** How far a transfer or a fleet run has come. */
export interface Progress {
  readonly done: number;
  readonly total?: number;
  readonly failed?: number;
}

/** What the daemon says. */
export type DaemonMessage =
  /** Sent before any work, so a connection that ends without it has had no effect. */
  | { readonly kind: 'accepted' }
  /** The client may send this much more stdin. It never sends more, so a `Control` is never stuck behind it. */
  | { readonly kind: 'want_input'; readonly bytes: number }
  | { readonly kind: 'question'; readonly id: number; readonly question: Question; readonly secret: boolean }
  | { readonly kind: 'question_withdrawn'; readonly id: number }
  | { readonly kind: 'notice'; readonly text: string }
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'reply'; readonly value: unknown }
  | { readonly kind: 'failure'; readonly code: ErrorCode; readonly message: string };
