import { hash } from 'node:crypto';
import {
  type Command,
  type KillResult,
  type Longshell,
  type Person,
  type Scope,
  ShellError,
} from '@longshell/runtime';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { eventStream } from '../events/event-stream.ts';
import { bearer, sameSecret } from '../guards/bearer.ts';
import type { App } from '../guards/guarded-app.ts';
import { jsonBody } from '../json-body.ts';
import type { Questions } from './questions.ts';
import type { SignIn } from './sign-in.ts';
import { type CommandSummary, SCROLLBACK_LINES } from './state.ts';

const FILES = {
  '/': 'index.html',
  '/console.js': 'console.js',
  '/console.css': 'console.css',
  '/icon.svg': 'icon.svg',
};
const MAX_BODY_BYTES = 1024 * 1024;
const MAX_LABEL_CHARS = 2_000;

/** What the console is made of. */
export interface ConsoleParts {
  readonly questions: Questions;
  readonly signIn: SignIn;
  /** The API's, which signs in as a code does. */
  readonly token?: string;
}

/** Adds the page's files, which anyone may fetch, and `/console`, which takes the console's key. */
export function addConsoleRoutes(
  app: App,
  longshell: Longshell,
  { questions, signIn, token }: ConsoleParts,
): void {
  for (const [path, file] of Object.entries(FILES)) {
    app.get(path, async () => {
      const { ASSETS } = await import('#console-assets');
      return new Response(ASSETS[file], { headers: { 'Content-Type': getMimeType(file) ?? '' } });
    });
  }

  const maySignIn = (given: string) =>
    signIn.redeem(given) || (token !== undefined && sameSecret(given, token));
  const wrongCode = 'That token is wrong, or that link has been used or has expired.';
  app.post('/console/session', bearer(maySignIn, wrongCode), (context) => context.json({ key: signIn.key }));
  app.use(
    '/console/*',
    bearer((given) => sameSecret(given, signIn.key), 'Sign in to the console first.'),
  );

  const operator = longshell.scope({ person: selfApproving(questions) });
  const commandOf = ({ req }: Context): Command => {
    const id = Number(req.param('id'));
    const found = longshell.commands().find(({ command }) => command.id === id);
    if (found) return found.command;
    throw new ShellError('not_found', 'This command is no longer in the history.');
  };

  app.get('/console/state', (context) => {
    const state = { commands: longshell.commands().map(summaryOf), questions: questions.look() };
    const version = hash('sha256', JSON.stringify(state), 'base64url');
    return version === context.req.query('known')
      ? context.body(null, 204)
      : context.json({ version, ...state });
  });
  app.get('/console/commands/:id/events', (context) => {
    const command = commandOf(context);
    return eventStream(context, command, { stdout: recent(command.stdout), stderr: recent(command.stderr) });
  });
  app.post('/console/commands/:id/input', async (context) => {
    const { text } = await jsonBody(context.req, MAX_BODY_BYTES);
    if (typeof text !== 'string') throw new ShellError('invalid_argument', 'Give the keys to type as text.');
    await operator.type(commandOf(context), text);
    return context.body(null, 204);
  });
  app.post('/console/commands/:id/kill', async (context) => {
    checkKilled(await operator.kill(commandOf(context)));
    return context.body(null, 204);
  });
  app.post('/console/questions/:id', async (context) => {
    questions.answer(context.req.param('id'), (await jsonBody(context.req, MAX_BODY_BYTES)).answer);
    return context.body(null, 204);
  });
}

/** Whoever types in the console is the one who would be asked to approve of it. */
function selfApproving(questions: Questions): Person {
  return {
    confirm: async (question, signal) => question.topic === 'approval' || questions.confirm(question, signal),
    askSecret: (question, signal) => questions.askSecret(question, signal),
  };
}

/** Where the lines start that the page has room for. Drawing earlier ones would only keep it waiting. */
function recent(log: Command['stdout']): number {
  return log.newlines > SCROLLBACK_LINES ? log.offsetOfLine(log.newlines - SCROLLBACK_LINES + 1) : 0;
}

function summaryOf({ command, scope }: { command: Command; scope: Scope }): CommandSummary {
  const { id, host, label, kind, sudo, pty, status, pid, exitCode, exitSignal, startedAt, endedAt, prompt } =
    command;
  return {
    id,
    host,
    kind,
    sudo,
    pty,
    status,
    pid,
    exitCode,
    exitSignal,
    startedAt,
    endedAt,
    prompt,
    label: label.length > MAX_LABEL_CHARS ? `${label.slice(0, MAX_LABEL_CHARS)}…` : label,
    caller: scope.label,
    error: (command.error ?? command.linkError)?.message,
  };
}

function checkKilled({ error, survivors }: KillResult): void {
  if (error) throw error;
  if (survivors.length === 0) return;
  const remedy = 'They may belong to another user, or be stuck in the kernel.';
  throw new ShellError('host_failure', `These processes are still alive: ${survivors.join(', ')}. ${remedy}`);
}
