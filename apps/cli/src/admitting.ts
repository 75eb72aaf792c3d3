/**
 * The `hosts` of a scope that can reach `selectors`. A person may name an address, which a tool's caller may not,
 * and an address gets into a scope only this way. Names need no entry, and their errors then list every host.
 */
export function admitting(selectors: readonly string[]): readonly string[] | undefined {
  return selectors.some((selector) => selector.indexOf('@') > 0) ? selectors : undefined;
}
