import { type HistoryReply, historyEntryOf } from '@longshell/tools';
import type { Session } from './session.ts';

/** `ps` doesn't wait longer than this for a task's host. */
const REFRESH_MS = 2_000;

/** Which commands to list. */
export interface HistoryFilter {
  readonly running?: boolean;
  readonly host?: string;
  /** A substring of the command. */
  readonly pattern?: string;
}

/** A command, with the fields of `ssh_cmd_history`. */
export type HistoryEntry = HistoryReply['result'][number];

/** The daemon's commands, oldest first. Unlike the tool, it has no budget to keep to. */
export async function history(
  { running, host, pattern = '' }: HistoryFilter,
  session: Session,
): Promise<HistoryEntry[]> {
  const wanted = session
    .scope()
    .history()
    .filter((command) => command.label.includes(pattern) && (host ?? command.host) === command.host);
  await Promise.all(wanted.filter(({ kind }) => kind === 'task').map((task) => task.refresh(REFRESH_MS)));
  return wanted.filter(({ outcome }) => !running || !outcome).map(historyEntryOf);
}

/** Forgets those of the commands that are this daemon's and have finished. Returns how many. */
export function forget({ ids }: { ids: readonly number[] }, session: Session): number {
  const scope = session.scope();
  const finished = ids.filter((id) => scope.command(id)?.outcome);
  for (const id of finished) scope.forget(id);
  return finished.length;
}
