// ssh2's index also loads its server and its HTTP agents, which takes a first command 10 ms.
// Its types know only that index.

import type * as ssh2 from 'ssh2';
// @ts-expect-error
import agent from 'ssh2/lib/agent.js';
// @ts-expect-error
import channel from 'ssh2/lib/Channel.js';
// @ts-expect-error
import client from 'ssh2/lib/client.js';
// @ts-expect-error
import keyParser from 'ssh2/lib/protocol/keyParser.js';

export const Client: typeof ssh2.Client = client;
export const createAgent: typeof ssh2.createAgent = agent.createAgent;
export const MAX_WINDOW: number = channel.MAX_WINDOW;
/** Tells the host that it may send a whole window again. */
export const windowAdjust: (channel: object) => void = channel.windowAdjust;
export const parseKey: typeof ssh2.utils.parseKey = keyParser.parseKey;
