import { type CommandSpec, ShellError } from '@longshell/core';

/** Why a host refused a command: `what` is `cwd`, or the stream whose log is at fault. */
export function refusalError(
  what: string,
  spec: Pick<CommandSpec, 'cwd' | 'task'>,
  host: string,
): ShellError {
  if (what === 'cwd') {
    const folder = spec.cwd === undefined ? 'Its cwd' : JSON.stringify(spec.cwd);
    return new ShellError(
      'cwd_not_found',
      `${folder} is not a folder that can be entered on ${host}, so nothing ran. Create it, or leave cwd out.`,
    );
  }
  return new ShellError(
    'invalid_argument',
    `The ${what} log can't be written on ${host}, so nothing ran. Create its folder, or name another file.`,
  );
}

/** The host has proved that a request never reached it. */
export function neverArrived(host: string): ShellError {
  return new ShellError(
    'link_lost',
    `The link to ${host} was lost before the command got there, so it never ran. Run it again.`,
  );
}
