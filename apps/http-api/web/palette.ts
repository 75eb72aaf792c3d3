import type { ISearchOptions } from '@xterm/addon-search';
import type { ITheme } from '@xterm/xterm';

export const DARK_SCHEME = matchMedia('(prefers-color-scheme: dark)');

/** The terminal's colours, which it can't inherit from the style sheet as other elements do. */
export function palette(): { theme: ITheme; matches: ISearchOptions['decorations'] } {
  const style = getComputedStyle(document.documentElement);
  const colour = (name: string) => style.getPropertyValue(`--${name}`);
  const hues = ['red', 'green', 'yellow', 'blue', 'magenta', 'cyan'].flatMap((hue) => [
    [hue, colour(hue)],
    [`bright${hue.replace(/^./, (first) => first.toUpperCase())}`, colour(hue)],
  ]);
  return {
    theme: {
      ...(Object.fromEntries(hues) as ITheme),
      background: colour('screen'),
      foreground: colour('text'),
      cursor: colour('accent'),
      selectionBackground: colour('selection'),
    },
    matches: {
      matchBackground: colour('match'),
      matchOverviewRuler: colour('yellow'),
      activeMatchBorder: colour('yellow'),
      activeMatchColorOverviewRuler: colour('yellow'),
    },
  };
}
