import { useEffect, useState } from 'preact/hooks';
import { CommandList } from './command-list.tsx';
import { CommandView } from './command-view.tsx';
import { useLiveState } from './live-state.ts';
import { QuestionCard } from './question-card.tsx';
import type { Session } from './session.ts';
import { Brand } from './sign-in.tsx';

/** The whole page, once signed in. */
export function Console({ session, onSignOut }: { session: Session; onSignOut: (reason?: string) => void }) {
  const { state, online } = useLiveState(session, () =>
    onSignOut('The server has restarted. Sign in again.'),
  );
  const { commands = [], questions = [] } = state ?? {};
  const [chosenId, choose] = useState<number>();
  const chosen =
    commands.find(({ id }) => id === chosenId) ??
    commands.findLast(({ endedAt }) => endedAt === undefined) ??
    commands.at(-1);
  const [question] = questions;

  // Once a command is on show, a newer one must not take its place under the reader's hands.
  useEffect(() => choose(chosen?.id), [chosen?.id]);
  useEffect(() => {
    document.title = questions.length > 0 ? `(${questions.length}) longshell` : 'longshell';
  }, [questions.length]);

  return (
    <div class="console">
      <header class="top">
        <Brand />
        <span class={`standing ${online ? 'good' : 'bad'}`} role="status">
          {online ? 'Connected' : 'No answer from the server'}
        </span>
        <button type="button" class="plain" onClick={() => onSignOut()}>
          Sign out
        </button>
      </header>
      <CommandList commands={commands} chosenId={chosen?.id} onChoose={choose} />
      <main>
        <div aria-live="polite">
          {question && (
            <QuestionCard
              key={question.id}
              question={question}
              waiting={questions.length}
              session={session}
            />
          )}
        </div>
        {chosen && <CommandView key={chosen.id} command={chosen} session={session} />}
        {state && !chosen && (
          <div class="empty">
            <h2>Nothing has run yet</h2>
            <p>Commands appear here as they start, and so do questions for you.</p>
          </div>
        )}
      </main>
    </div>
  );
}
