export type { StatusReply } from './cmd/check-status.ts';
export { type HistoryReply, historyEntryOf } from './cmd/history.ts';
export type { KillReply } from './cmd/kill.ts';
export type { OutputReply } from './cmd/output.ts';
export type { RunReply } from './cmd/run.ts';
export type { ConnectReply, HostListReply } from './conn/hosts.ts';
export { createTools, parseToolGroups, type ToolsOptions } from './create-tools.ts';
export type { ToolTypes } from './definitions.ts';
export type { FileReadReply, FileWriteReply } from './file/read-write.ts';
export type { TransferReply } from './file/transfer.ts';
export type { FleetReply } from './fleet/run.ts';
export { failureReply } from './replies.ts';
export type { TaskLaunchReply, TaskStatusReply } from './task/tasks.ts';
export {
  type CallOptions,
  TOOL_GROUPS,
  type Tool,
  type ToolAnnotations,
  type ToolGroup,
  type ToolResult,
} from './tool.ts';
