import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Console } from './console.tsx';
import { Session } from './session.ts';
import { SignIn } from './sign-in.tsx';
import { messageOf } from './wording.ts';

function Page() {
  const [session, setSession] = useState(() => Session.restore());
  const [problem, setProblem] = useState<string>();
  const signIn = (token: string) =>
    void Session.signIn(token).then(setSession, (error: unknown) => setProblem(messageOf(error)));

  useEffect(() => {
    // Browsers send no fragment to a server. It also leaves the address bar and the history at once.
    const followLink = () => {
      const code = new URLSearchParams(location.hash.slice(1)).get('code');
      history.replaceState(null, '', location.pathname);
      if (code) signIn(code);
    };
    followLink();
    addEventListener('hashchange', followLink);
  }, []);

  if (!session) return <SignIn problem={problem} onToken={signIn} />;
  const signOut = (reason?: string) => {
    session.signOut();
    setProblem(reason);
    setSession((current) => (current === session ? undefined : current));
  };
  return <Console session={session} onSignOut={signOut} />;
}

render(<Page />, document.body);
