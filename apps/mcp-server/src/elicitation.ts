import type { Person } from '@longshell/runtime';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { RequestId } from '@modelcontextprotocol/sdk/types.js';

/** The SDK's default of a minute is too short for a person. */
const ANSWER_WITHIN_MS = 30 * 60_000;

/**
 * The client's user, asked through elicitation, and `fallback` for what they can't be asked.
 * `openCall` names a request on whose stream a question can travel.
 */
export function clientUser(server: Server, openCall: () => RequestId | undefined, fallback?: Person): Person {
  return {
    async confirm(question, signal) {
      if (!server.getClientCapabilities()?.elicitation?.form) return fallback?.confirm(question, signal);
      try {
        const { action } = await server.elicitInput(
          { message: question.text, requestedSchema: { type: 'object', properties: {} } },
          { signal, timeout: ANSWER_WITHIN_MS, relatedRequestId: openCall() },
        );
        return action === 'accept';
      } catch {
        return undefined;
      }
    },
    // The MCP specification forbids asking for secrets by form, since the client would see them.
    askSecret: async (question, signal) => fallback?.askSecret(question, signal),
  };
}
