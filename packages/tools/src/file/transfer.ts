import type { TransferProgress } from '@longshell/runtime';
import * as z from 'zod';
import { hostField } from '../fields.ts';
import { handedOffReply, runAsJob } from '../job.ts';
import { DESTROYS, defineTool } from '../tool.ts';

const reply = z.lazy(() =>
  z.union([
    z.object({
      status: z.literal('success'),
      host: z.string(),
      kind: z.enum(['file', 'folder']),
      bytes: z.int().describe("Of files' content"),
      files: z.int().describe('Files and links'),
      local_path: z.string().describe('Absolute'),
      skipped: z
        .array(z.string())
        .readonly()
        .optional()
        .describe('FIFOs, sockets and devices, which are left out'),
    }),
    handedOffReply,
  ]),
);

/** The reply of `ssh_file_transfer`. */
export type TransferReply = z.output<typeof reply>;

export const transferFiles = defineTool({
  name: 'ssh_file_transfer',
  group: 'file',
  annotations: DESTROYS,
  description:
    'Copy a file or folder, of any size or content, between this machine and a host. The destination is the exact new path, not a folder to put it in. Deletes nothing. A long transfer returns an id for ssh_cmd_check_status.',
  input: {
    direction: z.enum(['upload', 'download']),
    local_path: z.string(),
    remote_path: z.string(),
    host: hostField,
    use_sudo: z.boolean().optional().describe('Root on the host'),
    overwrite: z.boolean().default(false).describe('Replace a file, or merge into a folder'),
  },
  reply,
  run(
    { direction, local_path, remote_path, use_sudo: sudo, overwrite, ...args },
    call,
  ): Promise<TransferReply> {
    const host = call.host(args.host);
    let progress: TransferProgress = { bytes: 0, totalBytes: undefined, files: 0 };
    const onProgress = (latest: TransferProgress) => void (progress = latest);
    return runAsJob(call, {
      progress: () => ({
        host,
        bytes: progress.bytes,
        total_bytes: progress.totalBytes,
        files: progress.files,
      }),
      async run(signal) {
        const options = { host, sudo, overwrite, signal, onProgress };
        const { kind, bytes, files, localPath, skipped } = await (direction === 'upload'
          ? call.scope.upload(local_path, remote_path, options)
          : call.scope.download(remote_path, local_path, options));
        return {
          status: 'success' as const,
          host,
          kind,
          bytes,
          files,
          local_path: localPath,
          skipped: skipped.length > 0 ? skipped : undefined,
        };
      },
    });
  },
});
