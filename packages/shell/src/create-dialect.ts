import type { Dialect } from '@longshell/core';
import type { DialectOptions } from './dialect-options.ts';
import { PosixDialect } from './posix/posix-dialect.ts';

/** The dialect for one host. It dials nothing until it is used. */
export function createDialect(options: DialectOptions): Dialect {
  return new PosixDialect(options);
}
