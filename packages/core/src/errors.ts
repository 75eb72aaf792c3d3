/** Why something failed. Codes are stable; each app maps them to its own replies in one place. */
export type ErrorCode =
  // The request is at fault.
  | 'invalid_argument'
  | 'invalid_config'
  | 'unknown_host'
  | 'not_found'
  | 'limit_exceeded'
  | 'conflict'
  | 'forbidden'
  | 'unsupported'
  // It was refused before anything ran.
  | 'busy'
  | 'denied'
  | 'cwd_not_found'
  | 'sudo_required'
  // The way to the host is at fault.
  | 'unreachable'
  | 'host_key_unknown'
  | 'host_key_changed'
  | 'login_refused'
  | 'link_lost'
  // The host is at fault.
  | 'no_shell'
  | 'host_failure'
  // The engine stopped first.
  | 'cancelled'
  | 'closed'
  | 'internal';

/** The one error that longshell throws. Its message names the cause and the remedy. */
export class ShellError extends Error {
  override readonly name = 'ShellError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  /** Whether the way to the host failed, which may pass by itself. */
  get isLinkFault(): boolean {
    return this.code === 'link_lost' || this.code === 'unreachable';
  }

  /** Passes a `ShellError` through and wraps anything else as `internal`. */
  static from(cause: unknown): ShellError {
    if (cause instanceof ShellError) return cause;
    return new ShellError('internal', cause instanceof Error ? cause.message : String(cause), { cause });
  }
}
