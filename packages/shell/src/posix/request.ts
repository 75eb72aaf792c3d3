import { type CommandSpec, STREAMS, type StreamName } from '@longshell/core';
import { quoteInline, quotePath } from './quote.ts';

/** The launcher gives the command's shell a newline as `$1` and the login account's home as `$2`. */
const word = (text: string) => quoteInline(text, '$1');
const path = (text: string) => quotePath(text, '$2', word);

/** Whether `shell` can read and run a request line itself. */
export const speaksPosix = (shell: string) => /(?:^|\/)(?:a|ba|da|k|mk|z)?sh[\d.]*$/.test(shell);

export interface RequestOptions {
  /** Seconds until the watchdog ends it; 0 for never. */
  readonly watchdogSeconds: number;
  readonly shell?: string;
}

/**
 * The line that the command's shell evaluates. Until it says `run`, its stdout leads to the launcher,
 * so a refusal can't be mistaken for an exit code of the command's.
 */
export function requestLine(spec: CommandSpec, { watchdogSeconds, shell }: RequestOptions): string {
  const logs = { stdout: spec.task?.stdoutLog, stderr: spec.task?.stderrLog };
  const { env = {} } = spec;
  const stdin = spec.pty ? '<&9 9<&-' : spec.stdin ? '' : '</dev/null';
  const [stdout, stderr] = [
    logs.stdout ? `>>${path(logs.stdout)}` : '>&3',
    logs.stderr ? `2>>${path(logs.stderr)}` : '2>&4',
  ];
  return [
    spec.cwd !== undefined && `cd ${path(spec.cwd)} || { echo refuse cwd; exit; }`,
    ...STREAMS.map((stream) => logs[stream] !== undefined && announceLog(stream, logs[stream])),
    `echo run ${watchdogSeconds}`,
    `exec ${stdout} ${stderr} 3>&- 4>&- ${stdin}`,
    Object.keys(env).length > 0 && exportLine(env),
    `_r=${word(spec.command)}`,
    shell === undefined || speaksPosix(shell) ? 'set --; eval "$_r"' : `exec ${word(shell)} -c "$_r"`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function exportLine(env: Readonly<Record<string, string>>): string {
  return `export ${Object.entries(env)
    .map(([name, value]) => `${name}=${word(value)}`)
    .join(' ')}`;
}

// The size so far is where this task's part of the log begins.
function announceLog(stream: StreamName, log: string): string {
  return (
    `_r=${path(log)}; case $_r in /*) ;; *) _r=$PWD/\${_r#./} ;; esac; true >>"$_r" || { echo refuse ${stream}; exit; }; ` +
    `printf 'log ${stream} %s %s\\n' $((0 + $([ -f "$_r" ] && wc -c <"$_r" || echo 0))) "$_r"`
  );
}
