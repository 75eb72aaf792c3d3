import type { Clock } from '@longshell/core';

/** `setTimeout` fires at once when given more. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Real time. */
export const systemClock: Clock = {
  now: () => performance.now(),
  wallTime: () => Date.now(),
  at(deadlineMs, callback) {
    const arm = () =>
      setTimeout(wake, Math.min(Math.max(0, Math.ceil(deadlineMs - performance.now())), LONGEST_TIMER_MS));
    // Timers can fire a fraction of a millisecond early.
    const wake = (): void => {
      if (performance.now() >= deadlineMs) callback();
      else timer = arm();
    };
    let timer = arm();
    return () => clearTimeout(timer);
  },
};
