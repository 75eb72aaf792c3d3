/**
 * The matching thread, as text so that it survives bundling. It answers each request with its matches, or
 * with null when time ran out: a `vm` timeout is the one thing that interrupts a regular expression.
 */
export const WORKER_SOURCE = `
const { parentPort } = process.getBuiltinModule('node:worker_threads');
const { Script } = process.getBuiltinModule('node:vm');
const script = new Script('job()');

function search({ regex, sieve, text, maxMatches, spentMs }) {
  const startedMs = performance.now();
  const lines = [];
  const positions = [];
  const first = sieve && !sieve.test(text) ? text.length : 0;
  for (let start = first, line = 0; start < text.length && lines.length < maxMatches; line++) {
    const newline = text.indexOf('\\n', start);
    const end = newline < 0 ? text.length : newline;
    const column = text.slice(start, end).search(regex);
    if (column >= 0) {
      lines.push(line);
      positions.push(start + column);
    }
    start = end + 1;
  }
  return { lines, positions, spentMs: spentMs + performance.now() - startedMs };
}

parentPort.on('message', (request) => {
  globalThis.job = () => search(request);
  try {
    parentPort.postMessage(script.runInThisContext({ timeout: request.timeoutMs }));
  } catch {
    parentPort.postMessage(null);
  }
});
`;
