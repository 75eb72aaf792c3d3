import type { ToolTypes } from '@longshell/tools';

/** A tool's place in the API. A `{parameter}` in the path is the tool's argument of that name. */
export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  readonly tool: keyof ToolTypes;
  readonly summary: string;
  /** A dropped request leaves it to finish, since cancelling would stop the work and not just the wait. */
  readonly finishes?: true;
}

/** Every route that presents a tool, by the name of the client's method. */
// biome-ignore format: a table
export const ROUTES = {
  run: { method: 'POST', path: '/v1/commands', tool: 'ssh_cmd_run', summary: 'Run a command' },
  history: { method: 'GET', path: '/v1/commands', tool: 'ssh_cmd_history', summary: 'List commands' },
  clearHistory: { method: 'DELETE', path: '/v1/commands', tool: 'ssh_cmd_clear_history', summary: 'Forget finished commands' },
  status: { method: 'GET', path: '/v1/commands/{handle_id}', tool: 'ssh_cmd_check_status', summary: 'Wait for a command' },
  output: { method: 'GET', path: '/v1/commands/{handle_id}/output', tool: 'ssh_cmd_output', summary: 'Page or search output' },
  input: { method: 'POST', path: '/v1/commands/{handle_id}/input', tool: 'ssh_cmd_input', summary: 'Type into a command' },
  kill: { method: 'POST', path: '/v1/commands/{handle_id}/kill', tool: 'ssh_cmd_kill', summary: 'End a command', finishes: true },
  launchTask: { method: 'POST', path: '/v1/tasks', tool: 'ssh_task_launch', summary: 'Launch a task' },
  tasks: { method: 'GET', path: '/v1/tasks', tool: 'ssh_task_status', summary: "List a host's tasks" },
  taskStatus: { method: 'GET', path: '/v1/tasks/{pid}', tool: 'ssh_task_status', summary: 'Check a task' },
  killTask: { method: 'POST', path: '/v1/tasks/{pid}/kill', tool: 'ssh_task_kill', summary: 'End a task', finishes: true },
  hosts: { method: 'GET', path: '/v1/hosts', tool: 'ssh_host_list', summary: 'List hosts' },
  connect: { method: 'POST', path: '/v1/hosts/{host_name}/connect', tool: 'ssh_conn_connect', summary: 'Log in, or wait for a host' },
  disconnect: { method: 'POST', path: '/v1/hosts/{host}/disconnect', tool: 'ssh_host_disconnect', summary: 'Close a link' },
  verifySudo: { method: 'GET', path: '/v1/hosts/{host}/sudo', tool: 'ssh_conn_verify_sudo', summary: 'Check sudo' },
  fleet: { method: 'POST', path: '/v1/fleet', tool: 'ssh_fleet_run', summary: 'Run a command on many hosts', finishes: true },
  readFile: { method: 'GET', path: '/v1/files', tool: 'ssh_file_read', summary: 'Read a text file' },
  writeFile: { method: 'PUT', path: '/v1/files', tool: 'ssh_file_write', summary: 'Write a text file', finishes: true },
  transfer: { method: 'POST', path: '/v1/files/transfer', tool: 'ssh_file_transfer', summary: 'Copy a file or a folder', finishes: true },
} as const satisfies Record<string, Route>;

/** The one route that is no tool's. */
export const EVENTS_PATH = '/v1/commands/{handle_id}/events';

/** Replaces each `{parameter}` of a path. */
export function fillPath(path: string, valueFor: (parameter: string) => string): string {
  return path.replace(/\{(\w+)\}/g, (_, parameter: string) => valueFor(parameter));
}

/** Whether a route's other arguments travel in the body, rather than in the query. */
export function hasBody({ method }: Route): boolean {
  return method === 'POST' || method === 'PUT';
}
