import type { CommandFacts, CommandStatus, Question } from '@longshell/runtime';

/** How many lines of a command's output the page holds. */
export const SCROLLBACK_LINES = 50_000;

/** All that the page shows, apart from output. */
export interface ConsoleState {
  /** Changes whenever the rest does. */
  readonly version: string;
  /** Oldest first. */
  readonly commands: readonly CommandSummary[];
  /** Oldest first. */
  readonly questions: readonly OpenQuestion[];
}

/** A command as the page lists it. */
export interface CommandSummary extends CommandFacts {
  /** Who started it. */
  readonly caller?: string;
  readonly status: CommandStatus;
  readonly pid?: number;
  readonly exitCode: number | null;
  readonly exitSignal: string | null;
  readonly endedAt?: number;
  readonly prompt?: string;
  readonly error?: string;
}

/** A question that waits for its answer. */
export interface OpenQuestion extends Question {
  readonly id: string;
  /** It takes text, rather than yes or no. */
  readonly secret: boolean;
}
