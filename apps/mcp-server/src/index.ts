export { SERVER_FLAGS, SERVER_FLAGS_HELP, serverOptionsOf } from './flags.ts';
export { LineTransport } from './line-transport.ts';
export { main } from './main.ts';
export { type StdioOptions, serveStdio } from './serve-stdio.ts';
export { createMcpServer, type McpServerOptions } from './server.ts';
