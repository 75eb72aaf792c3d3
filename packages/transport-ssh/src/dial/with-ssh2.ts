// All that needs ssh2, which takes 20 ms to load.

export { Connection } from './connection.ts';
export { enter } from './enter.ts';
export { applySessionSettings } from './session-settings.ts';
