import { type OutputSink, ShellError, STREAMS, type StreamName, unlessAborted } from '@longshell/core';
import type { CommandStreams } from './command-streams.ts';
import type { PosixHost } from './posix-host.ts';
import type { Whereabouts } from './record.ts';
import { script } from './script.ts';

export interface Attachment {
  readonly where: Whereabouts;
  readonly streams: CommandStreams;
  /** We started the command, so we may cut its launcher off from the link that it had. */
  readonly owner: boolean;
}

export interface Recovered {
  /** The words of the end marker. */
  ending: string;
  endedAt?: number;
  outputCut?: boolean;
}

/** The engine's end of attach.sh: follows a command from its spool, on a channel of its own. */
export async function attach(
  host: PosixHost,
  { where, streams, owner }: Attachment,
  sink: OutputSink,
  signal: AbortSignal,
): Promise<Recovered> {
  const { stdout, stderr } = where.origins;
  const inputs = {
    dir: where.folder,
    round: where.round,
    leader: where.leader,
    owner,
    tail_only: where.task,
    stdout_sent: streams.offsetOf('stdout'),
    stdout_log: stdout.log,
    stderr_sent: streams.offsetOf('stderr'),
    // One file for both streams is read once, as stdout.
    stderr_log: stderr.log !== undefined && stderr.log === stdout.log ? '/dev/null' : stderr.log,
  };
  const session = await host.open(
    { purpose: 'control', sudo: where.sudo, script: script('attach', inputs) },
    signal,
  );
  const { promise, resolve } = Promise.withResolvers<string>();
  const details: Omit<Recovered, 'ending'> = {};
  const heard = { current: new Set<StreamName>(), end: new Set<StreamName>() };
  let attached = true;

  session.listen({
    data: (stream, bytes) => (attached ? streams.feed(stream, bytes) : undefined),
    marker(stream, verb, rest) {
      if (!attached) return;
      if (verb === 'at') {
        const [offset, newlines] = rest.split(' ');
        streams.seek(stream, Number(offset), newlines === '-' ? undefined : Number(newlines));
      }
      if (verb === 'blind') sink.blind();
      if (verb === 'cut') details.outputCut = true;
      if (verb === 'ago') details.endedAt = host.options.clock.wallTime() - Number(rest) * 1_000;
      if (verb !== 'current' && verb !== 'end') return;
      if (heard[verb].has(stream) || heard[verb].add(stream).size < STREAMS.length) return;
      if (verb === 'end') resolve(rest);
      else sink.caughtUp();
    },
  });
  try {
    const ending = await unlessAborted(
      Promise.race([streams.ending, promise, session.drained.then(() => {})]),
      signal,
    );
    if (ending) return { ending, ...details };
    throw new ShellError('link_lost', `The link to ${host.options.name} was lost.`);
  } finally {
    attached = false;
    session.close();
  }
}
