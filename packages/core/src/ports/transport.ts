/**
 * Opens byte channels to one host. It knows nothing of commands: a dialect turns a channel into one.
 * Failures are `ShellError`s that name the cause and the remedy.
 */
export interface Transport {
  /** Whether a link is up right now. */
  readonly connected: boolean;
  /**
   * What a channel opened now would inherit, such as this process's directory and environment.
   * Channels opened ahead of need are dropped when it changes.
   */
  readonly context?: string;
  /** Dials on demand. Nothing has run on the host when this rejects. */
  open(request: ChannelRequest, signal: AbortSignal): Promise<Channel>;
  /** Closes every link, so that open channels end as `lost`. A later `open` dials again. */
  disconnect(): Promise<void>;
}

/** What to start on a new channel. */
export interface ChannelRequest {
  readonly bootstrap: Bootstrap;
  /**
   * `work` has a caller waiting. `control` kills or resumes a command and always gets a slot.
   * A `spare` is opened ahead of need: it never asks a person and never dials a host that has no link.
   */
  readonly purpose: 'work' | 'spare' | 'control';
  /** Gives the channel a terminal, which merges stderr into stdout. */
  readonly pty?: TerminalSize;
}

/** The fixed program that starts a channel, in two spellings. It never holds a caller's data. */
export interface Bootstrap {
  /** For a host that hands one string to a login shell, as SSH does. */
  readonly commandLine: string;
  /** For a host that runs an argv. */
  readonly argv: readonly [string, ...string[]];
}

/** A terminal's size in characters. */
export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

/** A running bootstrap and its three streams. */
export interface Channel {
  /** Pulling is backpressure. Both streams end without throwing, however the channel ends. */
  readonly stdout: AsyncIterable<Uint8Array>;
  readonly stderr: AsyncIterable<Uint8Array>;
  /** Resolves when there is room for more, or when the channel has ended. Never rejects. */
  write(bytes: Uint8Array): Promise<void>;
  endInput(): void;
  /** Only on a channel with a terminal. */
  resize?(size: TerminalSize): void;
  /** The carrier's end, never the command's. Never rejects. */
  readonly closed: Promise<ChannelEnd>;
  /** Lets go of the channel after sending what was written. It is never a way to kill. */
  close(): void;
}

/** How a channel ended. */
export type ChannelEnd =
  | { readonly kind: 'exited'; readonly code: number | null }
  | { readonly kind: 'lost'; readonly cause: unknown };
