import { createHash } from 'node:crypto';
import { type Command, lastLines, type OutputLog, runStatusOf, type ShellError } from '@longshell/core';
import type { Host } from '../hosts/host.ts';
import type { FleetOptions } from './fleet.ts';
import type { FleetOutcome } from './report.ts';

/** One host's part of a fleet run, once nobody waits for it any longer. */
export interface HostResult {
  /** Equal for two hosts exactly when their outcomes are to be merged. */
  readonly key: string;
  /** Builds the text, which only the first host of a group needs. */
  outcome(view: { maxChars: number; secrets: readonly string[] }): FleetOutcome;
}

/** Waits for a command as `options` say, and hashes its output as it streams, since only part of that is kept. */
export async function attendOn(host: Host, command: Command, options: FleetOptions): Promise<HostResult> {
  const { ioTimeoutMs, waitTimeoutMs, waitFor, signal, onOutput } = options;
  const hashes = { stdout: createHash('sha256'), stderr: createHash('sha256') };
  let attending = true;

  async function hashOutput(): Promise<void> {
    for await (const event of command.stream()) {
      if (!attending) return;
      // Nobody knows what a gap held, so it makes this host unlike any other.
      hashes[event.stream].update(event.kind === 'data' ? event.bytes : `gap ${command.id}`);
      await onOutput?.(host.name, event);
    }
  }

  const hashing = hashOutput();
  const waiting = command.attend({ ioTimeoutMs, waitTimeoutMs, waitFor, signal });
  try {
    const waited = await Promise.race([waiting, hashing.then(() => waiting)]);
    const killed = waited.reason === 'cancelled' ? await command.kill() : undefined;
    if (command.outcome) await hashing;

    const status = runStatusOf(waited, command.outcome);
    const error = waited.error ?? command.error ?? killed?.error ?? command.linkError;
    const facts = {
      status,
      exitCode: command.exitCode,
      stillRunning: !command.outcome,
      matched: waited.matched,
    };
    const digests = [hashes.stdout.digest('base64'), hashes.stderr.digest('base64')];
    return {
      key: JSON.stringify([facts, digests, error && gistOf(error, host)]),
      outcome(view) {
        const tail = (log: OutputLog) => lastLines(log, { ...view, fromOffset: 0, lines: Infinity });
        const [stdout, stderr] = [tail(command.stdout), tail(command.stderr)];
        const omittedBytes = stdout.omitted.bytes + stderr.omitted.bytes;
        return { ...facts, stdout: stdout.text, stderr: stderr.text, omittedBytes, error };
      },
    };
  } finally {
    attending = false;
  }
}

/** An error without the names, addresses and numbers in it, so that hosts which fail alike are merged. */
export function gistOf({ code, message }: ShellError, { name, settings }: Host): string {
  const isParticular = (word: string) => /\d/.test(word) || word === name || word === settings.host;
  return code + message.replaceAll(/\w(?:[\w.-]*\w)?/g, (word) => (isParticular(word) ? '' : word));
}
