export { LineTransport } from './line-transport.ts';
export { type StdioOptions, serveStdio } from './serve-stdio.ts';
export { createMcpServer, DEFAULT_MAX_WAIT_MS, type McpServerOptions } from './server.ts';
