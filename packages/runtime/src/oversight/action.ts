/** Something done to a host, as the person who approves it and the audit log are told of it. */
export interface Action {
  /** A `read` and a `kill` are logged, but need no approval. */
  readonly kind: 'run' | 'task' | 'input' | 'write' | 'transfer' | 'read' | 'kill';
  /** Shown and logged, with secrets masked. */
  readonly details: Details;
  /** Shown and never logged: `env` values, stdin, typed input, a file's content. */
  readonly unlogged?: Details;
}

/** Facts under snake_case keys. */
export type Details = Readonly<
  Record<string, string | number | boolean | readonly string[] | null | undefined>
>;
