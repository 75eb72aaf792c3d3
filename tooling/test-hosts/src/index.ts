export { canRun, type Needs } from './gate.ts';
export { generateKey, type KeyOptions } from './keys.ts';
export { freePort } from './loopback.ts';
export * from './observe.ts';
export { findProgram } from './programs.ts';
export * from './relay.ts';
export type { SshHost, SshLogin } from './ssh-host.ts';
export * from './sshd.ts';
export * from './system-ssh.ts';
