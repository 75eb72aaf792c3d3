// Every transition of a command, as one pure function. Its rules:
//
// - A command gets one outcome, and nothing changes it afterwards.
// - `killed` needs proof: the host found the tree, or its watchdog fired, and then nothing was left.
// - While a stop is under way the host's ending is held back, since the leader can die before its children.
// - The first reason for stopping wins.
// - A stop that found nothing to signal, or that failed, leaves the host's own ending standing.

import type { HostEnding, SignalReport } from '../ports/dialect.ts';

/** Why the engine ends a command. */
export type StopReason = 'request' | 'runtime_timeout' | 'shutdown';

/** How a command ended. */
export type Outcome = HostEnding | { readonly kind: 'killed'; readonly reason: StopReason };

export interface Lifecycle {
  readonly stopsUnderWay: number;
  readonly stopReason?: StopReason;
  readonly treeKilled?: boolean;
  readonly ending?: HostEnding;
  readonly outcome?: Outcome;
}

export type LifecycleEvent =
  | { readonly kind: 'host_ended'; readonly ending: HostEnding }
  | { readonly kind: 'stop_began'; readonly reason: StopReason }
  /** Without a report, the host could not be asked. */
  | { readonly kind: 'stop_finished'; readonly report?: SignalReport };

export const BEGINNING: Lifecycle = { stopsUnderWay: 0 };

export function step(state: Lifecycle, event: LifecycleEvent): Lifecycle {
  if (state.outcome) return state;
  const next = apply(state, event);
  if (!next.ending || next.stopsUnderWay > 0) return next;
  const killed = next.treeKilled && next.stopReason;
  return { ...next, outcome: killed ? { kind: 'killed', reason: killed } : next.ending };
}

function apply(state: Lifecycle, event: LifecycleEvent): Lifecycle {
  switch (event.kind) {
    case 'host_ended':
      return { ...state, ending: state.ending ?? event.ending };
    case 'stop_began':
      return {
        ...state,
        stopsUnderWay: state.stopsUnderWay + 1,
        stopReason: state.stopReason ?? event.reason,
      };
    case 'stop_finished': {
      const { report } = event;
      const expired = state.ending?.kind === 'exited' && state.ending.expired === true;
      const treeKilled = state.treeKilled || (report?.survivors.length === 0 && (report.found || expired));
      const stopsUnderWay = state.stopsUnderWay - 1;
      const stopReason = treeKilled || stopsUnderWay > 0 ? state.stopReason : undefined;
      return { ...state, stopsUnderWay, stopReason, treeKilled };
    }
  }
}
