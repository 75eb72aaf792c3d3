/** The exit codes that are ours rather than a command's. */
export const EXIT = {
  ok: 0,
  failed: 1,
  usage: 2,
  stillRunning: 75,
  runtimeTimeout: 124,
  neverRan: 125,
  interrupted: 130,
  readerGone: 141,
  killed: 143,
  unknown: 255,
} as const;
