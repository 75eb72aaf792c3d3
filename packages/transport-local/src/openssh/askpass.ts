import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';

/** Something that `ssh` would have asked on a terminal. */
export interface Prompt {
  readonly text: string;
  /** Which `ssh` asks: ours, or one that it started for a jump host. */
  readonly askerPid: number;
  /** `confirm` wants only yes or no, and `none` is a notice, such as to touch a FIDO key. */
  readonly hint: string;
}

/** A way for `ssh` to put its questions to this process. */
export interface Askpass {
  /** For `ssh`'s environment. It holds paths, and never a secret. */
  readonly env: Readonly<Record<string, string>>;
  close(): void;
}

// The program that ssh runs. It prints the answer, or fails when there is none.
const PROGRAM = `#!/bin/sh
exec "$LONGSHELL_NODE" -e '
  const [path, text] = process.argv.slice(1);
  const socket = require("node:net").connect(path);
  socket.end(JSON.stringify({ text, askerPid: process.ppid, hint: process.env.SSH_ASKPASS_PROMPT ?? "" }));
  process.exitCode = 1;
  socket.once("data", () => (process.exitCode = 0)).pipe(process.stdout);
' -- "$0.socket" "$1"
`;

/** Serves `answer` on a socket in `folder`, which must be private. Secrets travel only through it. */
export async function serveAskpass(
  folder: string,
  answer: (prompt: Prompt) => Promise<string | undefined>,
): Promise<Askpass> {
  // An accepted socket has no async context, and callers use theirs to find whom to ask.
  const answerAsCaller = AsyncLocalStorage.bind(answer);
  const program = join(folder, 'askpass');
  await writeFile(program, PROGRAM, { mode: 0o700 });
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    let request = '';
    const reply = async () => {
      const text = await answerAsCaller(JSON.parse(request) as Prompt);
      socket.end(text === undefined ? '' : `${text}\n`);
    };
    socket.setEncoding('utf8').unref();
    socket.on('data', (text: string) => (request += text));
    socket.on('end', () => void reply().catch(() => socket.destroy()));
    socket.on('error', () => socket.destroy());
  });
  await once(server.listen(`${program}.socket`), 'listening');
  return {
    env: { SSH_ASKPASS: program, SSH_ASKPASS_REQUIRE: 'force', LONGSHELL_NODE: process.execPath },
    close: () => void server.close(),
  };
}
