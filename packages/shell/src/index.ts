export * from './create-dialect.ts';
export * from './dialect-options.ts';
