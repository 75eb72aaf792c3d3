import type * as z from 'zod';
import { checkStatus, input } from './cmd/check-status.ts';
import { clearHistory, history } from './cmd/history.ts';
import { kill } from './cmd/kill.ts';
import { output } from './cmd/output.ts';
import { run } from './cmd/run.ts';
import { connect, disconnect, listHosts, verifySudo } from './conn/hosts.ts';
import { readFile, writeFile } from './file/read-write.ts';
import { transferFiles } from './file/transfer.ts';
import { runFleet } from './fleet/run.ts';
import { bash, bashOutput, killShell } from './shell/bash.ts';
import { killTask, launchTask, taskStatus } from './task/tasks.ts';
import type { ToolDefinition } from './tool.ts';

/** Every tool, in the order in which they are listed. */
export const DEFINITIONS = [
  run,
  checkStatus,
  output,
  input,
  kill,
  history,
  clearHistory,
  launchTask,
  taskStatus,
  killTask,
  connect,
  verifySudo,
  listHosts,
  disconnect,
  runFleet,
  readFile,
  writeFile,
  transferFiles,
  bash,
  bashOutput,
  killShell,
] as const satisfies readonly ToolDefinition[];

/** By tool name, the arguments that it takes and the reply that it gives unless it fails. */
export type ToolTypes = {
  [Definition in (typeof DEFINITIONS)[number] as Definition['name']]: {
    args: z.input<z.ZodObject<Definition['input']>>;
    reply: z.output<NonNullable<Definition['reply']>>;
  };
};
