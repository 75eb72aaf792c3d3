export type { InheritanceOptions } from './inheritance.ts';
export * from './local.ts';
export type { OpenSshTransportOptions } from './openssh/options.ts';
export * from './openssh/transport.ts';
export * from './via.ts';
