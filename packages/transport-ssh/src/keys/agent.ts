import { connect } from 'node:net';
import pLimit from 'p-limit';
import { WireReader, wireString, wireUint32 } from './wire.ts';

// The protocol is that of draft-miller-ssh-agent. ssh2's client for it hides the certificates and FIDO keys
// that we must know of, and can't be timed out or cancelled.
const REQUEST_IDENTITIES = 11;
const IDENTITIES_ANSWER = 12;
const SIGN_REQUEST = 13;
const SIGN_RESPONSE = 14;
const SIGN_FLAGS: Record<string, number> = { 'rsa-sha2-256': 2, 'rsa-sha2-512': 4 };
const LIST_TIMEOUT_MS = 10_000;
/** An agent may ask its owner to confirm. */
const SIGN_TIMEOUT_MS = 120_000;

const listings = new Map<string, Promise<Buffer[]>>();
/** An agent's backlog is short, and a fleet would overrun it. */
const signing = pLimit(16);

/** The agent's public keys. One that is gone or silent has none, as for `ssh`. */
export async function listAgentKeys(socketPath: string | undefined): Promise<Buffer[]> {
  if (socketPath === undefined) return [];
  const listing =
    listings.get(socketPath) ??
    ask(socketPath, Buffer.of(REQUEST_IDENTITIES), IDENTITIES_ANSWER, AbortSignal.timeout(LIST_TIMEOUT_MS))
      .then(readKeys)
      .catch(() => [])
      .finally(() => listings.delete(socketPath));
  listings.set(socketPath, listing);
  return listing;
}

/** The bare signature. Rejects when the agent declines. */
export async function signWithAgent(
  socketPath: string,
  request: { publicKey: Buffer; algorithm: string; data: Buffer },
  signal: AbortSignal,
): Promise<Buffer> {
  const message = Buffer.concat([
    Buffer.of(SIGN_REQUEST),
    wireString(request.publicKey),
    wireString(request.data),
    wireUint32(SIGN_FLAGS[request.algorithm] ?? 0),
  ]);
  const reply = await signing(() =>
    ask(socketPath, message, SIGN_RESPONSE, AbortSignal.any([signal, AbortSignal.timeout(SIGN_TIMEOUT_MS)])),
  );
  const signature = new WireReader(reply.string());
  signature.string();
  return signature.string();
}

async function ask(
  path: string,
  message: Buffer,
  expected: number,
  signal: AbortSignal,
): Promise<WireReader> {
  const socket = connect({ path, signal });
  socket.write(wireString(message));
  let reply = Buffer.alloc(0);
  for await (const chunk of socket) {
    reply = Buffer.concat([reply, chunk as Buffer]);
    if (reply.length > 4 && reply.length >= 4 + reply.readUInt32BE()) break;
  }
  if (reply[4] !== expected) throw new Error('the agent declined');
  return new WireReader(reply, 5);
}

function readKeys(reply: WireReader): Buffer[] {
  const keys: Buffer[] = [];
  for (let count = reply.uint32(); count > 0; count--) {
    keys.push(reply.string());
    reply.string(); // Its comment.
  }
  return keys;
}
