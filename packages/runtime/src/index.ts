export type {
  Bootstrap,
  Channel,
  ChannelEnd,
  ChannelRequest,
  Command,
  CommandFacts,
  CommandStatus,
  ErrorCode,
  HostFacts,
  KillOptions,
  KillResult,
  Offsets,
  Outcome,
  OutputEvent,
  Person,
  Question,
  RunStatus,
  StreamName,
  SudoAccess,
  TaskLogs,
  TerminalSize,
  Transport,
  WaitOptions,
  WaitResult,
} from '@longshell/core';
export { refusalStatusOf, runStatusOf, ShellError, STREAMS } from '@longshell/core';
export { type HostKeyReport, trustHostKey } from '@longshell/transport-ssh';
export type { CallerOptions, Environment } from './caller.ts';
export type { HostSettings } from './config/host-settings.ts';
export type { Limits } from './config/limits.ts';
export { type ConfigLocation, locateConfig } from './config/location.ts';
export type { FileOptions, FilePage, ReadOptions } from './files/read.ts';
export type { TransferProgress } from './files/tally.ts';
export type { TransferKind, TransferOptions, TransferResult } from './files/transfer.ts';
export type { WriteOptions, WriteResult } from './files/write.ts';
export type { FleetOptions, FleetRun } from './fleet/fleet.ts';
export type { FleetCounts, FleetGroup, FleetOutcome, FleetReport, FleetStatus } from './fleet/report.ts';
export type { ConnectOptions } from './hosts/await-host.ts';
export type { HostOptions } from './hosts/host-access.ts';
export type { HostInfo } from './hosts/host-list.ts';
export { isHostPattern } from './hosts/selector.ts';
export { createLongshell, type Longshell, type LongshellOptions } from './longshell.ts';
export type { CommandOptions, InputOptions, RunOptions, StartOptions, TaskOptions } from './run/options.ts';
export type { RunReport, RunResult } from './run/run.ts';
export type { LaunchedTask, Task } from './run/tasks.ts';
export type { Scope, ScopeOptions } from './scope.ts';
export type { Check, Diagnosis } from './setup/doctor.ts';
export {
  type ImportedHost,
  type ImportOptions,
  type ImportReport,
  importHosts,
} from './setup/import-hosts.ts';
