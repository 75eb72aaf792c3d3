import { useState } from 'preact/hooks';
import type { CommandSummary } from '../src/console/state.ts';
import { InputBar } from './input-bar.tsx';
import { OutputView } from './output-view.tsx';
import type { Session } from './session.ts';
import { durationOf, legible, messageOf, standingOf } from './wording.ts';

/** One command: what it is, its output, and the means to answer or stop it. */
export function CommandView({ command, session }: { command: CommandSummary; session: Session }) {
  const { id, label, host, caller, pid, sudo, pty, kind, startedAt, endedAt, prompt, error } = command;
  const [problem, setProblem] = useState<string>();
  const [stopping, setStopping] = useState(false);
  const { text, tone } = standingOf(command);
  const running = endedAt === undefined;

  const report = (failure: unknown) => setProblem(messageOf(failure));
  const attempt = (action: Promise<unknown>) => action.then(() => setProblem(undefined), report);
  const type = running && pty ? (keys: string) => void attempt(session.type(id, keys)) : undefined;
  function stop(): void {
    setStopping(true);
    void attempt(session.stop(id)).then(() => setStopping(false));
  }

  const facts = {
    Host: host,
    Caller: caller,
    Started: new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' }),
    Duration: durationOf(command),
    Handle: id,
    PID: pid,
  };
  return (
    <section class="command" aria-labelledby="command-text">
      <header>
        <h2 id="command-text" tabIndex={0}>
          {legible(label)}
        </h2>
        {sudo && <span class="tag">sudo</span>}
        {kind === 'task' && <span class="tag">task</span>}
        <span class={`standing pill ${tone}`} role="status">
          {text}
        </span>
        {running && (
          <button type="button" class="danger" aria-keyshortcuts="s" disabled={stopping} onClick={stop}>
            Stop
          </button>
        )}
      </header>
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value !== undefined)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{legible(String(value))}</dd>
            </div>
          ))}
      </dl>
      {(problem ?? error) && (
        <p class="problem" role="alert">
          {legible(problem ?? error ?? '')}
        </p>
      )}
      <OutputView command={command} session={session} onKeys={type} onFailure={report} />
      {type && <InputBar prompt={prompt} onKeys={type} />}
    </section>
  );
}
