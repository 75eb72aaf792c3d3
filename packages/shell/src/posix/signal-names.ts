import { ShellError } from '@longshell/core';

/** In Linux's order. Numbers differ between systems, so a signal travels by name. */
const NAMES =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS'.split(
    ' ',
  );

export function signalName(signal: number): string {
  const name = NAMES[signal - 1];
  if (name) return name;
  throw new ShellError(
    'invalid_argument',
    `${signal} is not a signal. Use 1 to ${NAMES.length}: 15 asks to stop and 9 forces it.`,
  );
}
