import type { CommandSummary } from '../src/console/state.ts';

/** A command's state in a word or two, and the colour that goes with it. */
export interface Standing {
  readonly text: string;
  readonly tone: 'live' | 'waiting' | 'good' | 'bad' | 'quiet';
}

export function standingOf({
  status,
  kind,
  pid,
  prompt,
  exitCode,
  exitSignal,
  error,
}: CommandSummary): Standing {
  switch (status) {
    case 'running':
      if (pid === undefined) return { text: 'Starting', tone: 'waiting' };
      if (prompt !== undefined) return { text: 'Needs input', tone: 'waiting' };
      // The engine learns of a task's end only when someone looks.
      return { text: kind === 'task' ? 'Last seen running' : 'Running', tone: 'live' };
    case 'unknown_still_running':
      return { text: 'Reconnecting', tone: 'waiting' };
    case 'completed':
      return { text: exitSignal ?? `Exit ${exitCode}`, tone: exitCode === 0 && !error ? 'good' : 'bad' };
    case 'killed':
      return { text: 'Stopped', tone: 'quiet' };
    case 'completed_exit_code_unknown':
      return { text: 'Exit unknown', tone: 'bad' };
    case 'not_started':
      return { text: 'Never ran', tone: 'bad' };
  }
}

/** How long a command has run, or ran. */
export function durationOf({ startedAt, endedAt }: CommandSummary): string {
  const ms = Math.max(0, Math.round((endedAt ?? Date.now()) - startedAt));
  if (ms < 1_000 && endedAt !== undefined) return `${ms} ms`;
  const seconds = Math.floor(ms / 1_000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Replaces the characters that could hide or reorder the text around them. */
export function legible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
