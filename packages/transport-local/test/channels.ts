export const never = new AbortController().signal;

/** Opens a channel on which `sh` runs a script. */
export function open(transport, script, { signal = never, ...request } = {}) {
  const commandLine = `exec sh -c '${script.replaceAll("'", `'\\''`)}'`;
  return transport.open(
    { bootstrap: { argv: ['sh', '-c', script], commandLine }, purpose: 'work', ...request },
    signal,
  );
}

export async function textOf(stream) {
  return Buffer.concat(await Array.fromAsync(stream)).toString();
}

export async function outcomeOf(channel) {
  const [stdout, stderr, end] = await Promise.all([
    textOf(channel.stdout),
    textOf(channel.stderr),
    channel.closed,
  ]);
  channel.close();
  return { stdout, stderr, end };
}

export async function run(transport, script, request = {}) {
  return outcomeOf(await open(transport, script, request));
}

/** Reads stdout in the background, and gives what has come so far. */
export function watch(channel) {
  let text = '';
  void (async () => {
    for await (const chunk of channel.stdout) text += Buffer.from(chunk).toString();
  })();
  return () => text;
}
