import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canRun, hostTable, startSshd } from '@longshell/test-hosts';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect } from 'vitest';

export const BIN = join(import.meta.dirname, '../dist/bin.mjs');
export const hasSshd = canRun('MCP over SSH', { programs: ['sshd'] });
/** The hosts on which everything must work alike. */
export const HOSTS = hasSshd ? ['local', 'box'] : ['local'];

/** The built server in a home of its own, behind the SDK's client. */
export async function startServer({ config = '', args = [], env = {}, capabilities = {} } = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'longshell-mcp-')));
  const configPath = join(home, 'config.toml');
  writeFileSync(join(home, 'ssh_config'), '');
  const configure = (text) =>
    writeFileSync(configPath, `ssh_config = "${home}/ssh_config"\n${text}`, { mode: 0o600 });
  configure(config);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BIN, '--config', configPath, ...args],
    env: { HOME: home, TMPDIR: home, ...env },
    cwd: home,
  });
  const client = new Client({ name: 'test', version: '0' }, { capabilities });
  await client.connect(transport);
  const raw = (name, input = {}, options = {}) =>
    client.callTool({ name, arguments: input }, undefined, options);
  return {
    client,
    home,
    pid: transport.pid,
    configure,
    // The SDK's own close would follow up with signals.
    closeStdin: () => transport._process.stdin.end(),
    raw,
    text: async (name, input) => (await raw(name, input)).content[0].text,
    /** Calls an `ssh_*` tool, and checks the rules that hold for all their replies. */
    async call(name, input, options) {
      const { content, structuredContent: reply, isError } = await raw(name, input, options);
      expect(content.map(({ text }) => JSON.parse(text))).toEqual([reply]);
      expect(Boolean(isError)).toBe(reply.status === 'error' || reply.result === 'error');
      if (reply.still_running || reply.omitted) expect(reply.next_step).toMatch(/^.+$/);
      expect((await replySchemaOf(name)).safeParse(reply).error).toBeUndefined();
      return reply;
    },
    async [Symbol.asyncDispose]() {
      await client.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** One sshd, known as `box`, and one server for a whole file. */
export function useServer({ args = [], moreConfig = () => '' } = {}) {
  const shared = {};
  beforeAll(async () => {
    const sshd = hasSshd ? await startSshd() : undefined;
    const config = sshd ? hostTable('box', sshd) + moreConfig(sshd) : '';
    Object.assign(shared, { sshd, config }, await startServer({ config, args }));
  });
  afterAll(async () => {
    await shared[Symbol.asyncDispose]?.();
    await shared.sshd?.stop();
  });
  return shared;
}

let replySchemas;
async function replySchemaOf(name) {
  const [{ createLongshell }, { createTools, failureReply }] = await Promise.all([
    import('@longshell/runtime'),
    import('@longshell/tools'),
  ]);
  replySchemas ??= new Map(
    createTools(createLongshell().scope()).map((tool) => [tool.name, tool.replySchema]),
  );
  return replySchemas.get(name).or(failureReply);
}
