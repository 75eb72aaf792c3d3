import { useEffect, useRef, useState } from 'preact/hooks';
import type { CommandSummary } from '../src/console/state.ts';
import { Choice } from './choice.tsx';
import { Screen } from './screen.ts';
import type { Session } from './session.ts';

const STREAMS = ['Both', 'stdout', 'stderr'] as const;

interface OutputViewProps {
  readonly command: CommandSummary;
  readonly session: Session;
  /** Absent when the command takes no input. */
  readonly onKeys: ((keys: string) => void) | undefined;
  readonly onFailure: (error: unknown) => void;
}

/** A command's output, live, with a search over it. */
export function OutputView({ command: { id, pty }, session, onKeys, onFailure }: OutputViewProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState<Screen>();
  const [shown, show] = useState<(typeof STREAMS)[number]>('Both');
  const [spoken, setSpoken] = useState(false);
  const [sought, seek] = useState('');
  const [found, setFound] = useState('');
  const [note, setNote] = useState('');

  useEffect(() => {
    if (!frame.current) return undefined;
    const screen = new Screen(frame.current, { pty, spoken, onFound: setFound });
    const closing = new AbortController();
    async function follow(): Promise<void> {
      for await (const event of session.events(id, closing.signal)) {
        if (event.kind !== 'end' && (shown === 'Both' || shown === event.stream)) await screen.show(event);
        if (screen.partial) setNote('Earlier lines are not shown');
      }
      if (screen.blank) setNote('No output');
    }
    setScreen(screen);
    setNote('');
    follow().catch((error: unknown) => closing.signal.aborted || onFailure(error));
    return () => {
      closing.abort();
      screen.close();
    };
  }, [session, shown, spoken]);
  useEffect(() => screen?.acceptKeys(onKeys), [screen, onKeys]);
  useEffect(() => screen?.find(sought, 'here'), [screen, sought]);

  return (
    <div class="output">
      <div class="tools">
        {!pty && <Choice label="Stream" options={STREAMS} value={shown} onChange={show} />}
        <button type="button" class="on-focus" aria-pressed={spoken} onClick={() => setSpoken(!spoken)}>
          Screen reader mode
        </button>
        <span class="note">{note || (onKeys && 'You can type in this terminal. Shift-Tab leaves it.')}</span>
        <output>{sought && found}</output>
        <input
          type="search"
          aria-label="Find in output"
          aria-keyshortcuts="f"
          placeholder="Find in output"
          value={sought}
          onInput={(event) => seek(event.currentTarget.value)}
          onKeyDown={({ key, shiftKey }) => key === 'Enter' && screen?.find(sought, shiftKey ? 'back' : 'on')}
        />
      </div>
      <div class="screen" data-typing={String(onKeys !== undefined)}>
        <div ref={frame} />
      </div>
    </div>
  );
}
