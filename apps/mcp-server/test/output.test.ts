import { freePort } from '@longshell/test-hosts';
import { describe, expect, test } from 'vitest';
import { HOSTS, useServer } from './harness.ts';

const server = useServer();

describe.each(HOSTS)('on %s', (host) => {
  const run = (command, more = {}) => server.call('ssh_cmd_run', { host, command, ...more });
  const read = (id, more = {}) => server.call('ssh_cmd_output', { handle_id: id, ...more });
  const kill = (id) => server.call('ssh_cmd_kill', { handle_id: id });

  test.each([
    ["printf '\\342'; sleep .2; printf '\\202\\254'", '€'],
    ["printf '\\r%s' $(seq 9999); echo", '9999\n'],
    ["printf '\\033[1mbold\\033[0m\\r\\n'", 'bold\n'],
  ])('%s reads as on a terminal', async (command, output) => {
    expect(await run(command)).toMatchObject({ output });
  });

  test('the error in the middle of 500,000 lines takes two calls and under 20 KB', async () => {
    const build = await run('seq 250000; echo ERROR; seq 250000; exit 1');
    expect(build).toMatchObject({ exit_code: 1, omitted: { stdout: { lines: 499_901 } } });
    expect(build.output).toMatch(/^249901\n.*\n250000\n$/s);
    const found = await read(build.id, { pattern: 'ERROR', context: 1 });
    expect(found).toMatchObject({
      result: ['250000\n', 'ERROR\n', '1\n'],
      line_numbers: [250_000, 250_001, 250_002],
    });
    expect(JSON.stringify([build, found]).length).toBeLessThan(20_000);
  });

  test('pages give every line once, from either stream, and consume nothing', async () => {
    const { id } = await run('seq 20000; echo oops >&2');
    const lines = [];
    for (let page = { next_line: 1 }; page.next_line; lines.push(...page.result)) {
      page = await read(id, { from_line: page.next_line });
    }
    expect(lines).toEqual(Array.from({ length: 20_000 }, (_, index) => `${index + 1}\n`));
    expect(await read(id, { lines: 1 })).toMatchObject({
      result: ['20000\n'],
      first_line: 20_000,
      total_lines: 20_000,
    });
    expect(await read(id, { stream: 'stderr' })).toMatchObject({ result: ['oops\n'] });
  });

  test('a search says what was dropped before it could look', async () => {
    const { id } = await run('seq 2000000');
    const found = await read(id, { pattern: '^(7|500000|1999999)$' });
    expect(found).toMatchObject({ line_numbers: [7, 1_999_999], total_lines: 2_000_000 });
    expect(found.next_step).toContain(`${found.dropped.lines} lines`);
  });

  test('both streams share one budget', async () => {
    const { output, stderr } = await run('seq 100000; seq 100000 >&2', { lines: 100_000 });
    expect(output.length + stderr.length).toBeLessThanOrEqual(30_000);
    expect(Math.min(output.length, stderr.length)).toBeGreaterThan(14_000);
  });

  test('600 MB without a newline and binary junk give small, well-formed replies', async () => {
    const line = await run("head -c 600000000 /dev/zero | tr '\\0' x", { io_timeout: 0 });
    expect(line).toMatchObject({ status: 'success', omitted: { stdout: { bytes: 600e6 - 30_000 } } });
    const { output } = await run('head -c 1000000 /dev/urandom');
    expect(output.length).toBeLessThanOrEqual(30_000);
    expect(output.isWellFormed()).toBe(true);
  });

  test('other calls are answered during a flood', async () => {
    const flood = await run('yes', { wait_timeout: 0.5 });
    expect(await run('echo hi')).toMatchObject({ output: 'hi\n' });
    expect(await kill(flood.id)).toMatchObject({ result: 'killed' });
  });

  test('wait_for finds its line in a flood far larger than what is kept', async () => {
    const reply = await run('seq 5000000; echo READY; seq 5000000', { wait_for: '^\\s*READY' });
    expect(reply.matched).toBe('READY');
    await kill(reply.id);
  });

  test('a stuck wait_for is an error that still gives the handle', async () => {
    const reply = await run(`echo ${'a'.repeat(60)}b; sleep 300`, { wait_for: '(a+)+$' });
    expect(reply).toMatchObject({
      status: 'error',
      error_code: 'limit_exceeded',
      started: 'yes',
      still_running: true,
    });
    expect(await kill(reply.id)).toMatchObject({ result: 'killed' });
  });

  test('a web server is started, awaited, used and stopped in four calls', async () => {
    const port = await freePort();
    const node = (script) => `'${process.execPath}' -e '${script}'`;
    const listen = `http.createServer((_, r) => r.end("hello")).listen(${port}, "127.0.0.1", () => console.log("listening"))`;
    const web = await run(`sleep 2; ${node(listen)}`, { wait_for: 'listening' });
    expect(web.status).toBe('pattern_matched');
    const fetched = await run(
      node(`fetch("http://127.0.0.1:${port}").then((r) => r.text()).then(console.log)`),
    );
    expect(fetched.output).toBe('hello\n');
    expect(await kill(web.id)).toMatchObject({ result: 'killed' });
    expect(await server.call('ssh_cmd_check_status', { handle_id: web.id })).toMatchObject({
      status: 'killed',
    });
    await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow('fetch failed');
  });
});
