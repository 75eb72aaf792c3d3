import type { OutputEvent } from '@longshell/runtime';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { WireEvents } from '../events/wire.ts';
import { ApiError, type ClientOptions, request } from './request.ts';

/** The waits before each try to resume a cut stream. They start over whenever the server answers. */
const RETRY_DELAYS_MS = [100, 500, 1_000, 2_000, 4_000, 8_000, 15_000];

/** Exact bytes, a gap in them, or the command's end. */
export type CommandEvent = (OutputEvent | ({ readonly kind: 'end' } & WireEvents['end'])) & {
  /** Pass it as `after` to go on from here. */
  readonly id: string;
};

/** Where to start following a command, and when to stop. */
export interface EventsOptions {
  /** The `id` of the last event that you have. Default: the start. */
  readonly after?: string;
  readonly signal?: AbortSignal;
}

/** Follows the event stream at `path` through cuts, until its `end`. It throws rather than stop short. */
export async function* readEvents(
  client: ClientOptions,
  path: string,
  { after, signal }: EventsOptions = {},
): AsyncGenerator<CommandEvent, void> {
  for (let tries = 0; ; tries++) {
    try {
      const { body, headers } = await request(client, path, { headers: { 'Last-Event-ID': after }, signal });
      if (headers.get('Content-Type') !== 'text/event-stream')
        throw new Error('This is no event stream. Check the URL and any proxy.');
      tries = 0;
      const messages = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      for await (const { event: name, data, id = '' } of valuesOf(messages)) {
        const event = decode(name, JSON.parse(data), id);
        after = id;
        if (event) yield event;
        if (event?.kind === 'end') return;
      }
    } catch (error) {
      signal?.throwIfAborted();
      const final = error instanceof ApiError && error.problem.status < 500;
      if (final || tries === RETRY_DELAYS_MS.length) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[tries]));
  }
}

function decode(name: string | undefined, data: unknown, id: string): CommandEvent | undefined {
  if (name === 'end') return { kind: 'end', id, ...(data as WireEvents['end']) };
  if (name === 'gap') return { kind: 'gap', id, ...(data as WireEvents['gap']) };
  if (name !== 'output') return undefined;
  const output = data as WireEvents['output'];
  const bytes = 'text' in output ? new TextEncoder().encode(output.text) : fromBase64(output.base64);
  return { kind: 'data', id, stream: output.stream, offset: output.offset, bytes };
}

function fromBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** Safari's streams are not iterable. */
async function* valuesOf<Value>(stream: ReadableStream<Value> | undefined): AsyncGenerator<Value, void> {
  const reader = stream?.getReader();
  try {
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) yield read.value;
  } finally {
    // It rejects with the error of a stream that was cut, which `read` has thrown already or nobody wants.
    await reader?.cancel().catch(() => {});
  }
}
