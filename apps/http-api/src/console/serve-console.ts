import type { Longshell, Person } from '@longshell/runtime';
import { guardedApp } from '../guards/guarded-app.ts';
import { listen } from '../listen.ts';
import { addConsoleRoutes } from './console-routes.ts';
import { Questions } from './questions.ts';
import { SignIn } from './sign-in.ts';

/** A console that is being served. */
export interface ConsoleServer extends AsyncDisposable {
  readonly url: string;
  /** Asks in the page. While none is open, it answers `undefined` at once. */
  readonly person: Person;
  /** Whether a page is open. */
  readonly watched: boolean;
  /** A link that signs a browser in, once, within ten minutes. */
  signInUrl(): string;
  /** Leaves the engine's commands alone. */
  close(): Promise<void>;
}

/** Serves the console alone, on loopback, for all of an engine's commands. By default it takes a free port. */
export async function serveConsole(
  longshell: Longshell,
  { port = 0 }: { port?: number } = {},
): Promise<ConsoleServer> {
  const questions = new Questions();
  const signIn = new SignIn();
  const app = guardedApp({});
  addConsoleRoutes(app, longshell, { questions, signIn });
  const listener = await listen(app, { port });
  const close = () => {
    questions.leave();
    return listener.close();
  };
  return {
    url: listener.url,
    person: questions,
    get watched() {
      return questions.watched;
    },
    signInUrl: () => signIn.link(listener.url),
    close,
    [Symbol.asyncDispose]: close,
  };
}
