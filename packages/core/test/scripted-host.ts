import { Engine, ShellError, sleep, unlessAborted } from '../src/index.ts';
import { fakeClock } from './fake-clock.ts';

const matcher = {
  check: (pattern) => new RegExp(pattern),
  async match({ pattern, text }) {
    const lines = text.split('\n');
    const index = lines.findIndex((line) => new RegExp(pattern).test(line));
    const position = lines.slice(0, index).join('\n').length + Math.sign(index);
    return index < 0
      ? { lines: [], positions: [], spentMs: 0 }
      : { lines: [index], positions: [position], spentMs: 0 };
  },
};

/** A process on a pretend host. What it prints while the link is down arrives when it is followed again. */
function scriptedProcess(request, clock, pid) {
  const unsent = [];
  let ending;
  let following;
  const flush = () => {
    if (!following) return;
    for (const [stream, text] of unsent.splice(0))
      self.pressure = following.sink.write(stream, new TextEncoder().encode(text));
    if (ending) following.resolve(ending);
  };
  const unreachable = () => new ShellError('unreachable', 'No route.');
  const self = {
    request,
    key: `key-${pid}`,
    pid,
    linkUp: true,
    /** Signals that it survives. */
    ignores: [],
    signals: [],
    limits: [],
    followedAt: [],
    pressure: undefined,
    terminal: request.pty && { type: async () => {}, resize: () => {} },
    get alive() {
      return !ending;
    },
    get followed() {
      return Boolean(following);
    },
    print(text, stream = 'stdout') {
      if (!ending) unsent.push([stream, text]);
      flush();
    },
    exit(code, details) {
      ending ??= { kind: 'exited', code, signal: null, ...details };
      flush();
    },
    cutLink() {
      self.linkUp = false;
      following?.reject(new ShellError('link_lost', 'Cut.'));
      following = undefined;
    },
    async follow(sink, signal) {
      self.followedAt.push(clock.now());
      if (!self.linkUp) throw unreachable();
      following = { sink, ...Promise.withResolvers() };
      flush();
      sink.caughtUp();
      return unlessAborted(following.promise, signal).finally(() => (following = undefined));
    },
    async signal({ signal, waitMs }) {
      if (!self.linkUp) throw unreachable();
      if (ending) return { found: false, survivors: [] };
      self.signals.push(signal);
      if (self.ignores.includes(signal)) await sleep(clock, waitMs);
      else self.exit(128 + signal);
      return { found: true, survivors: ending ? [] : [pid] };
    },
    discard: () => (self.discarded = true),
    limit: async (afterMs) => void self.limits.push(afterMs),
  };
  return self;
}

export function scriptedEngine({ limits, secrets, wallStart, dialMs = 0, ...hostOptions } = {}) {
  const clock = fakeClock(wallStart);
  const engine = new Engine({ clock, matcher, limits, secrets: () => secrets ?? [] });
  const processes = [];
  const host = {
    name: 'web',
    maxConcurrent: 32,
    local: false,
    ...hostOptions,
    async start(request, signal) {
      if (dialMs > 0) await sleep(clock, dialMs, signal);
      signal.throwIfAborted();
      processes.push(scriptedProcess(request, clock, 100 + processes.length));
      return processes.at(-1);
    },
  };
  /** Starts a command and attends it. `call` gets the wait's result and time once it has returned. */
  async function run(request = {}, waitOptions = {}) {
    const command = engine.start(host, { command: 'work', ...request });
    const call = {};
    void command.attend(waitOptions).then((result) => Object.assign(call, result, { atMs: clock.now() }));
    await clock.advance();
    return { command, call, process: processes.at(-1) };
  }
  return { clock, engine, host, processes, run };
}

export const textOf = (log) => new TextDecoder().decode(log.read(0, Infinity).bytes);
