/** `text` as one shell word. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** `text` as one shell word on one line, for a shell in which `newline` expands to a newline. */
export function quoteInline(text: string, newline: string): string {
  return quote(text).replaceAll('\n', () => `'"${newline}"'`);
}

/**
 * A caller's path as one shell word: `~` is `home`, `~name` is that account's home, and a relative
 * path can't be taken for an option.
 */
export function quotePath(path: string, home: string, quoteText = quote): string {
  const [, account, rest = ''] = /^~([\w][\w.-]*)?(?:\/(.*))?$/s.exec(path) ?? [];
  if (account !== undefined) return `~${account}/${quoteText(rest)}`;
  if (path === '~' || path.startsWith('~/')) return `"${home}"/${quoteText(rest)}`;
  return quoteText(path.startsWith('/') ? path : `./${path}`);
}
