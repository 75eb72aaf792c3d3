import { useState } from 'preact/hooks';

/** Asks for the token when the page was opened without a sign-in link. */
export function SignIn({ problem, onToken }: { problem?: string; onToken: (token: string) => void }) {
  const [token, setToken] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    onToken(token.trim());
  };
  return (
    <main class="sign-in">
      <form onSubmit={submit}>
        <Brand />
        <p>
          Open a link from <code>longshell console</code>, or paste the token of <code>longshell serve</code>.
        </p>
        <label for="token">Token</label>
        <input
          id="token"
          type="password"
          autocomplete="off"
          required
          autofocus
          value={token}
          onInput={(event) => setToken(event.currentTarget.value)}
        />
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="primary">
          Sign in
        </button>
      </form>
    </main>
  );
}

/** The icon and the name. */
export function Brand() {
  return (
    <h1 class="brand">
      <img src="icon.svg" alt="" />
      longshell
    </h1>
  );
}
