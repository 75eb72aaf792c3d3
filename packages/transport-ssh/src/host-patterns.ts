/** OpenSSH's pattern lists: `*` and `?` are wildcards, and one match of a `!pattern` vetoes the rest. */
export function matchesPatterns(name: string, patterns: readonly string[]): boolean {
  let matched = false;
  for (const pattern of patterns) {
    if (!pattern.startsWith('!')) matched ||= matches(name, pattern);
    else if (matches(name, pattern.slice(1))) return false;
  }
  return matched;
}

/** Whether a pattern stands for exactly one name. */
export function isLiteral(pattern: string): boolean {
  return !/[*?!]/.test(pattern);
}

// Glob libraries give `[`, `{` and `/` a meaning, which would break `[host]:port`.
function matches(name: string, pattern: string): boolean {
  if (isLiteral(pattern)) return name === pattern;
  const source = RegExp.escape(pattern).replaceAll('\\*', '.*').replaceAll('\\?', '.');
  return new RegExp(`^${source}$`).test(name);
}
