import { useState } from 'preact/hooks';
import type { CommandSummary } from '../src/console/state.ts';
import { Choice } from './choice.tsx';
import { useShortcuts } from './shortcuts.ts';
import { durationOf, legible, standingOf } from './wording.ts';

const MOST_ROWS = 200;
const MOST_ROW_CHARS = 200;
const KINDS = ['All', 'Running', 'Failed'] as const;
const KEYS = { 'j k': 'move', '/': 'filter', f: 'find', o: 'output', i: 'input', s: 'stop', q: 'question' };

interface CommandListProps {
  readonly commands: readonly CommandSummary[];
  readonly chosenId: number | undefined;
  readonly onChoose: (id: number) => void;
}

/** Running commands and then finished ones, newest first, with the means to narrow them down. */
export function CommandList({ commands, chosenId, onChoose }: CommandListProps) {
  const [filter, setFilter] = useState('');
  const [kind, setKind] = useState<(typeof KINDS)[number]>('All');
  const matches = commands
    .filter((command) => isKind(command, kind) && hasWords(command, filter))
    .sort((a, b) => Number(isKind(b, 'Running')) - Number(isKind(a, 'Running')) || b.id - a.id);
  const rows = matches.slice(0, MOST_ROWS);
  const at = rows.findIndex(({ id }) => id === chosenId);

  function goTo(index: number): void {
    const row = rows[index];
    if (!row) return;
    onChoose(row.id);
    document.getElementById(`command-${row.id}`)?.focus();
  }
  useShortcuts((by) => goTo(Math.max(0, at + by)));

  return (
    <nav aria-label="Commands">
      <div class="narrow">
        <input
          type="search"
          aria-label="Filter commands"
          aria-keyshortcuts="/"
          placeholder="Filter by command, host or caller"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && goTo(0)}
        />
        <Choice label="Show" options={KINDS} value={kind} onChange={setKind} />
      </div>
      <ul class="commands">
        {rows.map((command, index) => {
          const { text, tone } = standingOf(command);
          return (
            <li key={command.id}>
              <button
                type="button"
                id={`command-${command.id}`}
                aria-current={index === at}
                tabIndex={index === Math.max(0, at) ? 0 : -1}
                onClick={() => onChoose(command.id)}
              >
                <code>{legible(command.label.slice(0, MOST_ROW_CHARS))}</code>
                <span class={`standing ${tone}`}>{text}</span>
                <span class="host">{command.host}</span>
                <span class="duration">{durationOf(command)}</span>
              </button>
            </li>
          );
        })}
        {matches.length > rows.length && (
          <li class="note">{matches.length - rows.length} more. Filter to reach them.</li>
        )}
        {matches.length === 0 && commands.length > 0 && <li class="note">No command matches.</li>}
      </ul>
      <p class="keys">
        {Object.entries(KEYS).map(([key, meaning]) => (
          <span key={key}>
            <kbd>{key}</kbd> {meaning}
          </span>
        ))}
      </p>
    </nav>
  );
}

function isKind(command: CommandSummary, kind: (typeof KINDS)[number]): boolean {
  if (kind === 'Running') return command.endedAt === undefined;
  return kind === 'All' || standingOf(command).tone === 'bad';
}

function hasWords({ id, label, host, caller = '' }: CommandSummary, filter: string): boolean {
  const text = `${id} ${label} ${host} ${caller}`.toLowerCase();
  return filter
    .toLowerCase()
    .split(' ')
    .every((word) => text.includes(word));
}
