import { isUtf8 } from 'node:buffer';
import { type Command, type Offsets, type OutputEvent, ShellError } from '@longshell/runtime';
import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { takeTurn } from './turns.ts';
import { eventIdOf, offsetsOf, type WireEvents } from './wire.ts';

/** Keeps proxies from closing a quiet stream, and shows up a reader that has gone. */
const HEARTBEAT_MS = 15_000;

/** A command's output as server-sent events, from `Last-Event-ID`, or else `start`, to its end. */
export function eventStream(
  context: Context,
  command: Command,
  start: Offsets = { stdout: 0, stderr: 0 },
): Response {
  const eventId = context.req.header('Last-Event-ID');
  const at = { ...(eventId ? resumePoint(eventId, command) : start) };
  context.header('X-Accel-Buffering', 'no');
  return streamSSE(context, async (stream) => {
    const send = <Name extends keyof WireEvents>(event: Name, data: WireEvents[Name]) =>
      stream.writeSSE({ event, data: JSON.stringify(data), id: eventIdOf(at) });
    const { signal } = context.req.raw;
    // A comment is skipped while a write is stuck, so that a stalled reader costs no more as time passes.
    let beating: Promise<unknown> | undefined;
    using _ = setInterval(() => {
      beating ??= stream.write(':\n\n').then(() => (beating = undefined));
    }, HEARTBEAT_MS);

    for await (const event of command.observe({ from: at, signal })) {
      await takeTurn(command);
      const { stream, offset } = event;
      at[stream] = offset + (event.kind === 'gap' ? event.length : event.bytes.length);
      if (event.kind === 'gap') await send('gap', { stream, offset, length: event.length });
      else await send('output', { stream, offset, ...encoded(event) });
    }
    if (signal.aborted) return;
    const { status, exitCode, exitSignal, error } = command;
    await send('end', { status, exit_code: exitCode, signal: exitSignal, error: error?.message });
  });
}

function resumePoint(eventId: string, { id, stdout, stderr }: Command): Offsets {
  const offsets = offsetsOf(eventId);
  if (offsets && offsets.stdout <= stdout.length && offsets.stderr <= stderr.length) return offsets;
  throw new ShellError(
    'invalid_argument',
    `Last-Event-ID is not the id of an event of command ${id}. Send the last id that you got, or none to start over.`,
  );
}

function encoded({ bytes }: OutputEvent & { kind: 'data' }): { text: string } | { base64: string } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return isUtf8(buffer) ? { text: buffer.toString() } : { base64: buffer.toString('base64') };
}
