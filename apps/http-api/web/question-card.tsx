import { useEffect, useState } from 'preact/hooks';
import type { OpenQuestion } from '../src/console/state.ts';
import type { Session } from './session.ts';
import { legible, messageOf } from './wording.ts';

/** A click meant for whatever was here a moment ago must not approve a question that nobody has read. */
const ARM_AFTER_MS = 600;

const TITLES: Record<OpenQuestion['topic'], string> = {
  approval: 'Approval needed',
  host_key: 'Unknown host key',
  password: 'Password needed',
  key_passphrase: 'Key passphrase needed',
  sudo_password: 'sudo password needed',
  login_prompt: 'Login prompt',
};

interface QuestionCardProps {
  readonly question: OpenQuestion;
  /** How many are open, this one included. */
  readonly waiting: number;
  readonly session: Session;
}

/** The oldest open question. It never takes the focus, so no stray key answers it. */
export function QuestionCard({
  question: { id, topic, host, text, secret },
  waiting,
  session,
}: QuestionCardProps) {
  const [armed, setArmed] = useState(false);
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setArmed, ARM_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);

  function answer(value: boolean | string): void {
    setArmed(false);
    session.answer(id, value).catch((error: unknown) => {
      setProblem(messageOf(error));
      setArmed(true);
    });
  }
  function submit(event: Event): void {
    event.preventDefault();
    answer(secret ? typed : true);
  }

  return (
    <form class="question" aria-labelledby="question-title" onSubmit={submit}>
      <header>
        <h2 id="question-title">{TITLES[topic]}</h2>
        <span class="host">{host}</span>
        {waiting > 1 && <span class="note">{waiting - 1} more waiting</span>}
      </header>
      <pre tabIndex={0}>{legible(text)}</pre>
      <div class="actions">
        {secret && (
          <input
            type="password"
            autocomplete="off"
            aria-label={TITLES[topic]}
            aria-keyshortcuts="q"
            placeholder="The caller never sees this"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
        <button
          type="button"
          aria-keyshortcuts={secret ? undefined : 'q'}
          disabled={!armed}
          onClick={() => answer(false)}
        >
          {secret ? 'Decline' : 'Deny'}
        </button>
        <button type="submit" class="primary" disabled={!armed}>
          {secret ? 'Send' : topic === 'host_key' ? 'Trust' : 'Approve'}
        </button>
      </div>
      {problem && <p class="problem">{problem}</p>}
    </form>
  );
}
