import type { OutputEvent } from '@longshell/runtime';
import { FitAddon } from '@xterm/addon-fit';
import { SearchAddon } from '@xterm/addon-search';
import { Terminal } from '@xterm/xterm';
import { SCROLLBACK_LINES } from '../src/console/state.ts';
import { DARK_SCHEME, palette } from './palette.ts';

const MOST_HIGHLIGHTS = 1_000;
const OSC_HYPERLINK = 8;

interface ScreenOptions {
  readonly pty: boolean;
  /** Expose the lines to screen readers, which slows heavy output. */
  readonly spoken: boolean;
  readonly onFound: (summary: string) => void;
}

/**
 * A terminal for output that can't be trusted. It has no links, title or clipboard, and it answers no query:
 * the only bytes that leave it are keys that a person pressed or pasted.
 */
export class Screen {
  readonly #terminal: Terminal;
  readonly #search = new SearchAddon({ highlightLimit: MOST_HIGHLIGHTS });
  readonly #closing = new AbortController();
  /** One per stream, since either may stop in the middle of a character. */
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  /** Where in each stream the first piece shown came from. */
  readonly #starts = new Map<string, number>();
  #onKeys: ((keys: string) => void) | undefined;

  constructor(frame: HTMLElement, { pty, spoken, onFound }: ScreenOptions) {
    const terminal = new Terminal({
      // Replies to queries would leave by `onData`, which this turns off. Keys leave by `onKey`.
      disableStdin: true,
      // The search highlights its matches with decorations.
      allowProposedApi: true,
      convertEol: !pty,
      cursorInactiveStyle: 'none',
      fontFamily: getComputedStyle(frame).fontFamily,
      fontSize: 13,
      lineHeight: 1.25,
      minimumContrastRatio: 4.5,
      screenReaderMode: spoken,
      scrollback: SCROLLBACK_LINES,
      theme: palette().theme,
    });
    this.#terminal = terminal;
    const fit = new FitAddon();
    terminal.loadAddon(fit);
    terminal.loadAddon(this.#search);
    terminal.parser.registerOscHandler(OSC_HYPERLINK, () => true);
    terminal.attachCustomKeyEventHandler((event) => this.#isForCommand(event));
    terminal.onKey(({ key }) => this.#onKeys?.(key));
    terminal.open(frame);
    terminal.textarea?.setAttribute('aria-label', 'Output');
    terminal.textarea?.setAttribute('aria-keyshortcuts', 'o');
    this.#search.onDidChangeResults(({ resultIndex, resultCount }) => {
      const count = resultCount < MOST_HIGHLIGHTS ? resultCount : `${MOST_HIGHLIGHTS}+`;
      onFound(resultIndex < 0 ? `${count} matches` : `${resultIndex + 1} of ${count}`);
    });

    const { signal } = this.#closing;
    frame.addEventListener('paste', (event) => this.#paste(event), { signal, capture: true });
    DARK_SCHEME.addEventListener('change', () => (terminal.options.theme = palette().theme), { signal });
    const resizing = new ResizeObserver(() => fit.fit());
    resizing.observe(frame);
    signal.addEventListener('abort', () => resizing.disconnect());
    fit.fit();
  }

  /** Nothing has been shown yet. */
  get blank(): boolean {
    return this.#starts.size === 0;
  }

  /** Earlier lines were skipped, or have been pushed out. */
  get partial(): boolean {
    return this.#terminal.buffer.normal.baseY >= SCROLLBACK_LINES || Math.max(...this.#starts.values()) > 0;
  }

  /** Resolves once it is drawn, so that a flood waits on the server and not in this tab. */
  show(event: OutputEvent): Promise<void> {
    if (!this.#starts.has(event.stream)) this.#starts.set(event.stream, event.offset);
    const text =
      event.kind === 'data'
        ? this.#decoders[event.stream].decode(event.bytes, { stream: true })
        : `\r\n\u001b[0;7m ${event.length.toLocaleString()} bytes of ${event.stream} are no longer kept \u001b[0m\r\n`;
    return new Promise((resolve) => this.#terminal.write(text, resolve));
  }

  acceptKeys(onKeys: ((keys: string) => void) | undefined): void {
    this.#onKeys = onKeys;
    this.#terminal.options.cursorInactiveStyle = onKeys ? 'outline' : 'none';
  }

  /** Highlights `text`, and goes to the match at hand, the next or the one before. */
  find(text: string, direction: 'here' | 'on' | 'back'): void {
    const options = { incremental: direction === 'here', decorations: palette().matches };
    if (direction === 'back') this.#search.findPrevious(text, options);
    else this.#search.findNext(text, options);
  }

  close(): void {
    this.#closing.abort();
    this.#terminal.dispose();
  }

  /** Any other key is the browser's: to move the focus, to copy and paste, or to scroll output that takes no input. */
  #isForCommand({ type, key, shiftKey, ctrlKey }: KeyboardEvent): boolean {
    const { rows } = this.#terminal;
    if (this.#onKeys) {
      const clipboard = ctrlKey && (key === 'v' || (key === 'c' && this.#terminal.hasSelection()));
      return !clipboard && !(key === 'Tab' && shiftKey);
    }
    const all = SCROLLBACK_LINES;
    const lines = { ArrowUp: -1, ArrowDown: 1, PageUp: -rows, PageDown: rows, Home: -all, End: all }[key];
    if (lines && type === 'keydown') this.#terminal.scrollLines(lines);
    return false;
  }

  #paste({ clipboardData }: ClipboardEvent): void {
    const text = (clipboardData?.getData('text/plain') ?? '')
      .replace(/\r?\n/g, '\r')
      .replaceAll('\u001b', '');
    this.#onKeys?.(this.#terminal.modes.bracketedPasteMode ? `\u001b[200~${text}\u001b[201~` : text);
  }
}
