import type { CommandStatus, Offsets, StreamName } from '@longshell/runtime';

interface Position {
  readonly stream: StreamName;
  /** In bytes from the start of the stream. */
  readonly offset: number;
}

/** The `data` of each server-sent event, by the event's name. */
export interface WireEvents {
  /** Exact bytes: `text` when they are valid UTF-8 on their own, else `base64`. */
  readonly output: Position & ({ readonly text: string } | { readonly base64: string });
  /** Bytes that were dropped before this reader came to them. */
  readonly gap: Position & { readonly length: number };
  /** Always the last event. A stream that stops without it was cut, and can be resumed. */
  readonly end: {
    readonly status: CommandStatus;
    readonly exit_code: number | null;
    readonly signal: string | null;
    readonly error?: string;
  };
}

/** An event's id is where both streams stand after it. */
export function eventIdOf({ stdout, stderr }: Offsets): string {
  return `${stdout}-${stderr}`;
}

/** The reverse of `eventIdOf`; `undefined` for any other text. */
export function offsetsOf(eventId: string): Offsets | undefined {
  const [, stdout, stderr] = /^(\d{1,15})-(\d{1,15})$/.exec(eventId) ?? [];
  return stdout && stderr ? { stdout: Number(stdout), stderr: Number(stderr) } : undefined;
}
