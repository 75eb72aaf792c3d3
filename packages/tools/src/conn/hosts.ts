import * as z from 'zod';
import { hostField, seconds } from '../fields.ts';
import { CHANGES, defineTool, READS } from '../tool.ts';

/** A wait for a host ends this much before the call must, so that its error can say what stood in the way. */
const WAIT_MARGIN_MS = 100;

const connectReply = z.lazy(() =>
  z.object({
    status: z.literal('success'),
    host: z.string(),
    user: z.string(),
    os_type: z.string(),
    current_directory: z.string(),
    boot_id: z.string().describe('Changes when the host reboots'),
  }),
);

const listReply = z.lazy(() =>
  z.object({
    result: z.array(
      z.object({
        name: z.string(),
        kind: z.enum(['local', 'ssh', 'via', 'custom']),
        groups: z.array(z.string()).readonly(),
        description: z.string().optional(),
        connected: z.boolean(),
      }),
    ),
    default_host: z.string().nullable(),
  }),
);

/** The reply of `ssh_conn_connect`. */
export type ConnectReply = z.output<typeof connectReply>;

/** The reply of `ssh_host_list`. */
export type HostListReply = z.output<typeof listReply>;

export const connect = defineTool({
  name: 'ssh_conn_connect',
  group: 'conn',
  annotations: CHANGES,
  description:
    'Make a host the default and get its user, OS, directory and boot_id. Optional: every tool connects by itself when given host.',
  input: {
    host_name: z.string().describe('A name from ssh_host_list'),
    wait_seconds: seconds.optional().describe('Keep trying this long'),
    after_boot_id: z.string().optional().describe('After a reboot: wait until boot_id differs from this'),
  },
  reply: connectReply,
  // After a failure, even of the arguments, later calls must not quietly go to the host from before.
  onFailure({ caller }) {
    caller.connectedTo(undefined);
    return {};
  },
  async run({ host_name, wait_seconds = 0, after_boot_id: afterBootId }, call) {
    call.caller.connectedTo(undefined);
    const host = call.host(host_name);
    const waitMs = Math.min(
      wait_seconds * 1000,
      Math.max(0, Math.round(call.remainingMs / 100) * 100 - WAIT_MARGIN_MS),
    );
    const facts = await call.bounded((signal) => call.scope.connect(host, { waitMs, afterBootId, signal }));
    call.caller.connectedTo(host);
    return {
      status: 'success' as const,
      host,
      user: facts.user,
      os_type: facts.osType,
      current_directory: facts.currentDirectory,
      boot_id: facts.bootId,
    };
  },
});

export const verifySudo = defineTool({
  name: 'ssh_conn_verify_sudo',
  group: 'conn',
  annotations: READS,
  description: 'Check whether use_sudo works on a host.',
  input: { host: hostField },
  reply: z.lazy(() =>
    z.object({
      host: z.string(),
      available: z.boolean(),
      passwordless: z.boolean(),
      requires_password: z.boolean(),
      reason: z.string().optional().describe('Why it is not available'),
    }),
  ),
  async run(args, call) {
    const host = call.host(args.host);
    const sudo = await call.bounded((signal) => call.scope.verifySudo(host, { signal }));
    const { available, passwordless, requiresPassword, reason } = sudo;
    return { host, available, passwordless, requires_password: requiresPassword, reason };
  },
});

export const listHosts = defineTool({
  name: 'ssh_host_list',
  group: 'conn',
  annotations: READS,
  description: 'List the hosts that you may use, with their groups. "local" is this machine.',
  input: {},
  reply: listReply,
  run: (_, { scope, caller }) => ({
    result: scope.hosts().map(({ name, kind, groups, description, connected }) => {
      return { name, kind, groups, ...(description && { description }), connected };
    }),
    default_host: caller.defaultHost ?? null,
  }),
});

export const disconnect = defineTool({
  name: 'ssh_host_disconnect',
  group: 'conn',
  annotations: CHANGES,
  description:
    'Close the link to a host, so that the next call logs in afresh. Running commands go on, except pty ones.',
  input: { host: hostField },
  reply: z.lazy(() => z.object({ status: z.literal('success'), host: z.string() })),
  async run(args, call) {
    const host = call.host(args.host);
    await call.bounded(() => call.scope.disconnect(host));
    return { status: 'success' as const, host };
  },
});
