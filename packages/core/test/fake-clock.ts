/** A clock that moves only when told to, firing timers in order and letting promises settle in between. */
export function fakeClock(wallStart = 0) {
  let now = 0;
  const timers = new Set();
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    now: () => now,
    wallTime: () => wallStart + now,
    at(atMs, callback) {
      const timer = { atMs, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pendingTimers: () => timers.size,
    async advance(ms = 0) {
      const end = now + ms;
      for (;;) {
        await settle();
        const [next] = [...timers].filter(({ atMs }) => atMs <= end).sort((a, b) => a.atMs - b.atMs);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.atMs);
        next.callback();
      }
      now = end;
    },
  };
}
