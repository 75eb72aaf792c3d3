import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

// Node runs the TypeScript source as it is, and needs only to be taught that scripts are text.
const PRELUDE = `
  import { readFileSync } from 'node:fs';
  import { registerHooks } from 'node:module';
  const asText = (url) => 'export default ' + JSON.stringify(readFileSync(new URL(url), 'utf8'));
  registerHooks({
    load: (url, context, next) =>
      url.endsWith('.sh') ? { format: 'module', source: asText(url), shortCircuit: true } : next(url, context),
  });
  const transports = await import(${JSON.stringify(new URL('../src/index.ts', import.meta.url))});
  const { open, run } = await import(${JSON.stringify(new URL('./channels.ts', import.meta.url))});
`;

/** Runs `code`, which sees `transports`, `open` and `run`, in a process of its own until that exits. */
export async function runEngine(code, env = {}) {
  const args = ['--conditions=@longshell/source', '--input-type=module', '-e', PRELUDE + code];
  const engine = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 20_000,
  });
  const [stdout, [exitCode, signal]] = await Promise.all([text(engine.stdout), once(engine, 'exit')]);
  return { stdout, ending: exitCode ?? signal };
}
