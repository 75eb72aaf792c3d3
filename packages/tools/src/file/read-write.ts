import * as z from 'zod';
import { hostField } from '../fields.ts';
import { handedOffReply, runAsJob } from '../job.ts';
import { nextStep } from '../replies.ts';
import { DESTROYS, defineTool, READS } from '../tool.ts';

const fileFields = { file_path: z.string(), host: hostField, use_sudo: z.boolean().optional() };

const readReply = z.lazy(() =>
  z.object({
    status: z.literal('success'),
    host: z.string(),
    content: z.string().describe('Exact: nothing is masked or converted'),
    sha256: z.string().nullable().describe('Of the whole file; null above 256 MiB'),
    size: z.int().describe('Of the whole file, in bytes'),
    truncated: z.boolean().describe('The file goes on after `content`'),
    next_line: z.int().optional(),
    next_skip_bytes: z
      .int()
      .optional()
      .describe('When a line is longer than a reply: the skip_bytes that reads on'),
    next_step: nextStep().optional(),
  }),
);

const writeReply = z.lazy(() =>
  z.union([
    z.object({
      status: z.literal('success'),
      host: z.string(),
      bytes_written: z.int(),
      sha256: z.string().optional().describe('Of the file as it now is; absent after an append'),
    }),
    handedOffReply,
  ]),
);

/** The reply of `ssh_file_read`. */
export type FileReadReply = z.output<typeof readReply>;

/** The reply of `ssh_file_write`. */
export type FileWriteReply = z.output<typeof writeReply>;

export const readFile = defineTool({
  name: 'ssh_file_read',
  group: 'file',
  annotations: READS,
  description:
    'Read a UTF-8 text file exactly, with its sha256. A long file comes in pages: if truncated, go on from next_line.',
  input: {
    ...fileFields,
    from_line: z.int().min(1).optional(),
    lines: z.int().min(1).optional().describe('Default: as many as fit'),
    skip_bytes: z.int().min(0).optional().describe('Start this far into from_line'),
  },
  reply: readReply,
  async run(args, call): Promise<FileReadReply> {
    const host = call.host(args.host);
    const { content, sha256, sizeBytes, next } = await call.bounded((signal) =>
      call.scope.readFile(args.file_path, {
        host,
        signal,
        sudo: args.use_sudo,
        fromLine: args.from_line,
        skipBytes: args.skip_bytes,
        lines: args.lines,
        maxChars: call.scope.limits.replyCharacters,
      }),
    );
    const skip = next?.skipBytes ? `, skip_bytes=${next.skipBytes}` : '';
    return {
      status: 'success',
      host,
      content,
      sha256: sha256 ?? null,
      size: sizeBytes,
      truncated: next !== undefined,
      next_line: next?.fromLine,
      next_skip_bytes: next?.skipBytes || undefined,
      next_step: next && `This is only part of the file. Read on with from_line=${next.fromLine}${skip}.`,
    };
  },
});

export const writeFile = defineTool({
  name: 'ssh_file_write',
  group: 'file',
  annotations: DESTROYS,
  description:
    'Create or replace a text file atomically, or append to it. Follows symlinks and keeps the owner and mode. Content needs no quoting.',
  input: {
    ...fileFields,
    content: z.string(),
    append: z.boolean().optional(),
    mode: z
      .string()
      .refine((mode) => /^(0o?)?[0-7]{3,4}$/.test(mode), 'expected octal digits, such as "644"')
      .optional()
      .describe('Octal, such as "600"'),
    create_dirs: z.boolean().optional(),
    if_sha256: z.string().optional().describe('From ssh_file_read: refuse if the file has changed since'),
  },
  reply: writeReply,
  run(args, call): Promise<FileWriteReply> {
    const host = call.host(args.host);
    // A job, because a write that is merely given up on may still land, and a second append would not be harmless.
    return runAsJob(call, {
      progress: () => ({ host }),
      async run(signal) {
        const { bytesWritten, sha256 } = await call.scope.writeFile(args.file_path, args.content, {
          host,
          signal,
          sudo: args.use_sudo,
          append: args.append,
          mode: args.mode === undefined ? undefined : Number.parseInt(args.mode.replace('o', ''), 8),
          createDirs: args.create_dirs,
          ifSha256: args.if_sha256,
        });
        return { status: 'success' as const, host, bytes_written: bytesWritten, sha256 };
      },
    });
  },
});
