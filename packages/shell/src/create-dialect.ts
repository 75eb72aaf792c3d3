import type { Dialect } from '@longshell/core';
import type { DialectOptions } from './dialect-options.ts';

/** The dialect for one host. It dials nothing until it is used. */
export function createDialect(options: DialectOptions): Dialect {
  throw new Error(`The POSIX dialect is not here yet: ${options.name}`);
}
