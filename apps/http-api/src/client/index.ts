export { type CallOptions, type Client, createClient } from './client.ts';
export type { CommandEvent, EventsOptions } from './events.ts';
export { ApiError, type ClientOptions, type Problem } from './request.ts';
