import { useState } from 'preact/hooks';

const CONTROL_KEYS = { 'Ctrl-C': '\u0003', 'Ctrl-D': '\u0004' };

/** Sends a line, or a control key, to a command's terminal. */
export function InputBar({ prompt = '', onKeys }: { prompt?: string; onKeys: (keys: string) => void }) {
  const [line, setLine] = useState('');
  function submit(event: Event): void {
    event.preventDefault();
    onKeys(`${line}\r`);
    setLine('');
  }
  return (
    <form class="actions" onSubmit={submit}>
      <input
        {...(/password|passphrase/i.test(prompt) ? { type: 'password' } : { type: 'text' })}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label="Input"
        aria-keyshortcuts="i"
        placeholder="Type a line"
        value={line}
        onInput={(event) => setLine(event.currentTarget.value)}
      />
      {Object.entries(CONTROL_KEYS).map(([name, keys]) => (
        <button key={name} type="button" onClick={() => onKeys(keys)}>
          {name}
        </button>
      ))}
      <button type="submit">Enter</button>
    </form>
  );
}
