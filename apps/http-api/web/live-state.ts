import { useEffect, useState } from 'preact/hooks';
import { ApiError } from '../src/client/request.ts';
import type { ConsoleState } from '../src/console/state.ts';
import type { Session } from './session.ts';

// A browser gives all the tabs of one server six connections, so only output holds one open.
const POLL_MS = 500;
const ANSWER_WITHIN_MS = 10_000;

/** The server's state, kept fresh. It renders at every look, which also moves the durations on. */
export function useLiveState(
  session: Session,
  onRefused: () => void,
): { state?: ConsoleState; online: boolean } {
  const [live, setLive] = useState<{ state?: ConsoleState; online: boolean }>({ online: true });
  useEffect(() => {
    let open = true;
    async function look(known?: ConsoleState): Promise<void> {
      const news = await session
        .state(known?.version ?? '', AbortSignal.timeout(ANSWER_WITHIN_MS))
        .then((state = known) => ({ state, online: true, refused: false }))
        .catch((error: unknown) => {
          return {
            state: known,
            online: false,
            refused: error instanceof ApiError && error.problem.status === 401,
          };
        });
      if (!open) return;
      if (news.refused) return onRefused();
      setLive(news);
      setTimeout(() => void look(news.state), POLL_MS);
    }
    void look();
    return () => {
      open = false;
    };
  }, [session]);
  return live;
}
