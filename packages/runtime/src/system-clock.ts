import { type Clock, LONGEST_TIMER_MS } from '@longshell/core';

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
