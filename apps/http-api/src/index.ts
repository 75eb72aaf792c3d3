export { type ConsoleServer, serveConsole } from './console/serve-console.ts';
export { main } from './main.ts';
export type { Log, LogEntry } from './request-log.ts';
export { type ApiServer, type ServeOptions, serve } from './serve.ts';
