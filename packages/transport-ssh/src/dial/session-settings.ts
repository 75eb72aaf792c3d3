import type { SshSettings } from '../config/settings.ts';
import { createAgent } from '../ssh2-parts.ts';
import type { Connection } from './connection.ts';
import { internalsOf } from './ssh2-internals.ts';

/**
 * Has ForwardAgent and SetEnv precede every command on a connection. Like `ssh`, it asks for no reply: ssh2's own
 * options wait a round trip for each, and fail the command when the host declines.
 */
export function applySessionSettings(connection: Connection, { forwardedAgent, setEnv }: SshSettings): void {
  const internals = internalsOf(connection.client);
  const protocol = internals._protocol;
  if (forwardedAgent !== undefined) {
    internals._agent = createAgent(forwardedAgent);
    internals._agentFwdEnabled = true;
  }
  const exec = protocol.exec.bind(protocol);
  protocol.exec = (channelId, command, wantReply) => {
    if (forwardedAgent !== undefined) protocol.openssh_agentForward(channelId, false);
    for (const [name, value] of Object.entries(setEnv)) protocol.env(channelId, name, value, false);
    exec(channelId, command, wantReply);
  };
}
