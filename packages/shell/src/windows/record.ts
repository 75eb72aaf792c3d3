import type { StreamName } from '@longshell/core';

const LABEL_CHARS = 500;

/** The note `record`, which docs/platforms.md describes. */
export interface CommandRecord {
  readonly pid: number;
  readonly about: About;
  readonly logs: Record<StreamName, { readonly path: string; readonly named?: boolean }>;
}

/** What the engine has the host remember. */
export interface About {
  /** Percent-encoded, since PowerShell would turn some texts into dates. */
  readonly label: string;
  readonly startedAt: number;
  readonly task: boolean;
  readonly sudo: boolean;
}

/** The note `end`, or what a worker says in its place. */
export type EndNote =
  | { readonly kind: 'never' }
  | { readonly kind: 'unknown' }
  | {
      readonly kind: 'exited';
      readonly code: number;
      readonly expired: boolean;
      readonly inputCut: boolean;
      /** How many bytes the command wrote. */
      readonly sizes: Record<StreamName, number>;
      readonly endedAt?: number;
    };

export const encodeLabel = (label: string) => encodeURIComponent(label.slice(0, LABEL_CHARS).toWellFormed());
