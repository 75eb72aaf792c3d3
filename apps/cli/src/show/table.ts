import { print, type Style, styled } from './print.ts';
import { visible } from './visible.ts';

const GAP = '  ';
const NARROWEST_LAST_COLUMN = 20;

/** A value, shown as text whatever it holds. Nothing shows as a dash. */
export type Cell = string | number | null | undefined | { readonly text: string; readonly style: Style };

const STATE_STYLES: readonly [RegExp, Style][] = [
  [/^(ok|success|connected|added|pattern_matched|exit 0)$/, 'green'],
  [/^running$/, 'cyan'],
  [/^(warning|unknown_still_running|io_timeout|wait_timeout)$/, 'yellow'],
  [/^(skipped|idle|present)$/, 'dim'],
];

/** A state, in the colour that says whether it is good. */
export function state(text: string): { text: string; style: Style } {
  return { text, style: STATE_STYLES.find(([pattern]) => pattern.test(text))?.[1] ?? 'red' };
}

/** Prints aligned columns. Under a heading, the last one is cut to fit a terminal. */
export async function printTable(
  rows: readonly (readonly Cell[])[],
  heading?: readonly string[],
): Promise<void> {
  // Their Unicode tables take 20 ms to set up, which a call that prints no table is spared.
  const [{ default: stringWidth }, { default: truncate }] = await Promise.all([
    import('string-width'),
    import('cli-truncate'),
  ]);
  const titles = heading ? [heading.map((text) => ({ text, style: 'bold' as const }))] : [];
  const cells = [...titles, ...rows].map((row) => row.map(textOf));
  const widths = (cells[0] ?? [])
    .slice(0, -1)
    .map((_, column) =>
      cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column]?.text ?? '')), 0),
    );
  const screenWidth = (heading && process.stdout.columns) || Infinity;
  const room = Math.max(
    NARROWEST_LAST_COLUMN,
    widths.reduce((left, width) => left - width - GAP.length, screenWidth),
  );
  for (const row of cells) {
    const shown = row.map(({ text, style }, column) => {
      const width = widths[column];
      const fitted = width === undefined && room < Infinity ? truncate(text, room) : text;
      return styled(style, fitted) + (width === undefined ? '' : ' '.repeat(width - stringWidth(text)));
    });
    print(shown.join(GAP).trimEnd());
  }
}

function textOf(cell: Cell): { text: string; style: Style } {
  if (cell === null || cell === undefined) return { text: '-', style: 'dim' };
  return typeof cell === 'object'
    ? { ...cell, text: visible(cell.text) }
    : { text: visible(String(cell)), style: [] };
}
