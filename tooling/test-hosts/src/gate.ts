import { findNssWrapper } from './passwd.ts';
import { findProgram } from './programs.ts';

/** What a suite needs of the machine. */
export interface Needs {
  readonly programs?: readonly string[];
  /** It changes the machine (accounts, sudo rules, mounts), so it needs root and LONGSHELL_TEST_ROOT=1. */
  readonly root?: boolean;
  /** It gives the current user another login shell. */
  readonly nssWrapper?: boolean;
  /** Any other reason why it can't run here. */
  readonly unless?: string | false;
}

/**
 * Whether a suite can run. If not, it says so loudly, and under CI=true it throws.
 *
 * @example describe.runIf(canRun('sudo', { programs: ['sshd', 'sudo'], root: true }))('sudo', () => {});
 */
export function canRun(suite: string, needs: Needs): boolean {
  const reasons = [
    ...(needs.programs ?? []).map((name) => !findProgram(name) && `${name} is not installed`),
    needs.root && !mayChangeMachine() && 'it changes the machine, so it needs root and LONGSHELL_TEST_ROOT=1',
    needs.nssWrapper && !findNssWrapper() && 'nss_wrapper is not installed',
    needs.unless,
  ].filter(Boolean);
  if (reasons.length === 0) return true;

  const message = `"${suite}" cannot run: ${reasons.join('; ')}.`;
  if (process.env.CI === 'true') throw new Error(message);
  process.stderr.write(`\n*** SKIPPED *** ${message}\n`);
  return false;
}

/** Whether tests that change the machine were asked for, and can be run. */
export function mayChangeMachine(): boolean {
  return process.env.LONGSHELL_TEST_ROOT === '1' && process.getuid?.() === 0;
}
