export type { Omitted } from './log-text.ts';
export type { Search } from './matching-lines.ts';
export * from './output-log.ts';
export * from './pattern-watch.ts';
export * from './search-view.ts';
export { SecretMask } from './secret-mask.ts';
export * from './text-view.ts';
