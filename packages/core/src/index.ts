export * from './errors.ts';
export * from './output/index.ts';
export type * from './ports/clock.ts';
export type * from './ports/dialect.ts';
export type * from './ports/files.ts';
export type * from './ports/matcher.ts';
export type * from './ports/person.ts';
export type * from './ports/transport.ts';
