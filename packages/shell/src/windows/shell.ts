import { ShellError } from '@longshell/core';

/** cmd.exe takes 8,191 characters, its own path and flags included. */
const CMD_LINE_CHARS = 8_100;

/** start.ps1 puts the script's path here. */
const SCRIPT = '<script>';

/** How start.ps1 is to hand a command to its shell. */
export interface ShellCall {
  /** Also the script's extension. */
  readonly shell: 'cmd' | 'ps1';
  readonly program: string;
  readonly arguments: string;
  /** In base64. */
  readonly script?: string;
}

/** The command's own shell is the only one that ever parses its text. */
export function shellCall(command: string, program = 'cmd.exe'): ShellCall {
  if (/(?:^|[\\/])cmd(?:\.exe)?$/i.test(program)) return { shell: 'cmd', program, ...forCmd(command) };
  if (/(?:^|[\\/])(?:powershell|pwsh)(?:\.exe)?$/i.test(program)) {
    return { shell: 'ps1', program, ...forPowerShell(command) };
  }
  throw new ShellError(
    'unsupported',
    `On Windows the shell can't be ${JSON.stringify(program)}, so nothing ran. Set \`shell\` to cmd, powershell or pwsh.`,
  );
}

// `cmd /c` silently drops everything after a line break, so several lines become a batch file.
function forCmd(command: string) {
  const lines = command.replace(/[\r\n]+$/, '').split(/\r\n?|\n/);
  if (lines.some((line) => line.length > CMD_LINE_CHARS)) {
    throw new ShellError(
      'limit_exceeded',
      `cmd.exe can't take a line of more than ${CMD_LINE_CHARS} characters, so nothing ran. Split it, pass the data as stdin, or set the host's shell to powershell.`,
    );
  }
  // /d skips AutoRun, and /s strips exactly the outer quotes.
  if (lines.length === 1) return { arguments: `/d /s /c "${lines[0]}"` };
  return { arguments: `/d /s /c ""${SCRIPT}""`, script: base64(['@echo off', ...lines, ''].join('\r\n')) };
}

// -EncodedCommand would write errors and progress as CLIXML, and -File is subject to the execution
// policy. -Command flattens a failed program's code to 1, and `exit` can lose a table that is still
// being laid out; hence SetShouldExit.
function forPowerShell(command: string) {
  const statements = [
    "$ProgressPreference = 'SilentlyContinue'",
    '$OutputEncoding = [Text.UTF8Encoding]::new($false)',
    // Naming $input makes PowerShell read stdin itself.
    `${/\$input\b/i.test(command) ? '$input | ' : ''}. ([scriptblock]::Create([IO.File]::ReadAllText('${SCRIPT}')))`,
  ];
  const ending = 'if (-not $?) { $Host.SetShouldExit($(if ($LASTEXITCODE) { $LASTEXITCODE } else { 1 })) }';
  return {
    arguments: `-NoLogo -NoProfile -NonInteractive -Command "${statements.join('; ')}"`,
    script: base64(`${command}\n\n${ending}`),
  };
}

const base64 = (text: string) => Buffer.from(text).toString('base64');
