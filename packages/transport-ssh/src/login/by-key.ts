import type { SshSettings } from '../config/settings.ts';
import { listAgentKeys, signWithAgent } from '../keys/agent.ts';
import { type KeyFile, publicKeyOf, readKeyFile } from '../keys/key-file.ts';
import { openPrivateKey, type PrivateKey } from '../keys/private-key.ts';
import { fingerprintOf, isPlainKeyType, keyTypeFor, keyTypeOf } from '../keys/wire.ts';
import type { LoginAttempt } from './attempt.ts';
import type { Reply } from './exchange.ts';

/** A key to offer: in a file, in the agent, or in both. */
export interface Identity {
  readonly label: string;
  readonly publicKey: Buffer | undefined;
  readonly file: KeyFile | undefined;
  readonly agentSocket: string | undefined;
}

/**
 * OpenSSH's order: configured keys that the agent holds, the agent's other keys, then the remaining files.
 * Ahead of those go the key that got in last time and our own `keyfile`.
 */
export async function listIdentities(
  settings: SshSettings,
  accepted: Buffer | undefined,
): Promise<Identity[]> {
  const { keyfile, agentSocket } = settings;
  const agentKeys = await listAgentKeys(agentSocket);
  const fromFile = (path: string): Identity => {
    const publicKey = publicKeyOf(path);
    const inAgent = agentKeys.some((key) => publicKey?.equals(key));
    return {
      label: path,
      publicKey,
      file: readKeyFile(path),
      agentSocket: inAgent ? agentSocket : undefined,
    };
  };
  const own = keyfile === undefined ? [] : [fromFile(keyfile)];
  const files = [...new Set(settings.identityFiles)].filter((path) => path !== keyfile).map(fromFile);
  const agentOnly = (settings.identitiesOnly ? [] : agentKeys)
    .filter((key) => ![...own, ...files].some(({ publicKey }) => publicKey?.equals(key)))
    .map((publicKey) => ({
      label: `agent key ${fingerprintOf(publicKey)}`,
      publicKey,
      file: undefined,
      agentSocket,
    }));

  const wasAccepted = ({ publicKey }: Identity) => Number(Boolean(accepted && publicKey?.equals(accepted)));
  return [
    ...own,
    ...files.filter((it) => it.agentSocket),
    ...agentOnly,
    ...files.filter((it) => !it.agentSocket),
  ]
    .filter(({ file, agentSocket }) => file ?? agentSocket)
    .filter(({ publicKey }) => !publicKey || isAllowed(keyTypeOf(publicKey), settings))
    .sort((a, b) => wasAccepted(b) - wasAccepted(a));
}

/** Offers one key. Resolves to `undefined` when it turns out that we can't sign with it. */
export async function offerKey(identity: Identity, attempt: LoginAttempt): Promise<Reply | undefined> {
  const { exchange, memory, findings } = attempt;
  const { file, publicKey } = identity;
  // Signing at once saves a round trip, but only a key that the host wants is worth troubling a person for.
  const atHand =
    file && !file.exposed && (file.encrypted ? memory.unlockedKeys.get(file) : openPrivateKey(file));
  const isSure = atHand || !publicKey || memory.acceptedKey?.equals(publicKey);
  let reply: Reply | undefined = isSure ? undefined : await exchange.askAboutKey(publicKey);
  if (!reply || reply.kind === 'key_would_do') {
    reply = await (atHand
      ? exchange.proveKey(atHand.publicKey, atHand.sign)
      : proveWithHelp(identity, attempt));
  }
  if (reply?.kind === 'success') memory.acceptedKey = atHand ? atHand.publicKey : publicKey;
  else if (reply?.kind === 'failure' && !reply.partial) findings.add(`It did not accept ${identity.label}.`);
  return reply;
}

function isAllowed(keyType: string, { keyAlgorithms }: SshSettings): boolean {
  return isPlainKeyType(keyType) && (keyAlgorithms?.some((name) => keyTypeFor(name) === keyType) ?? true);
}

async function proveWithHelp(identity: Identity, attempt: LoginAttempt): Promise<Reply | undefined> {
  const { exchange, findings, signal } = attempt;
  const { label, publicKey, file, agentSocket } = identity;
  if (agentSocket && publicKey) {
    return exchange.proveKey(publicKey, (algorithm, data) =>
      signWithAgent(agentSocket, { publicKey, algorithm, data }, signal).catch(() => {
        findings.add(`The agent would not sign with ${label}.`);
        return undefined;
      }),
    );
  }
  if (file?.exposed && file.text.includes('PRIVATE KEY')) {
    findings.add(`Others can read ${label}, so it was not used: run \`chmod 600 '${label}'\`.`);
  } else if (file?.encrypted) {
    const key = await attempt.memory.inTurn(() => unlock(file, attempt));
    return key && exchange.proveKey(key.publicKey, key.sign);
  } else findings.add(`${label} holds no private key that we can read, and the agent doesn't have it.`);
  return undefined;
}

async function unlock(file: KeyFile, attempt: LoginAttempt): Promise<PrivateKey | undefined> {
  const { memory, settings, findings } = attempt;
  let key = memory.unlockedKeys.get(file);
  if (key) return key;

  const configured = await attempt.keyPassphrase?.();
  let wasWrong = configured !== undefined;
  if (configured !== undefined) key = openPrivateKey(file, configured);
  for (let tries = 0; configured === undefined && !key && tries < settings.passwordPrompts; tries++) {
    const text = `${wasWrong ? 'That was wrong. ' : ''}Passphrase for the key ${file.path}:`;
    const typed = await attempt.ask?.('key_passphrase', text);
    if (!typed) break;
    key = openPrivateKey(file, typed);
    wasWrong = true;
  }

  if (key) memory.unlockedKeys.set(file, key);
  else {
    const cause = wasWrong ? `The passphrase for ${file.path} is wrong` : `${file.path} needs a passphrase`;
    findings.add(
      `${cause}: set key_passphrase_env or key_passphrase_command, or run \`ssh-add '${file.path}'\`.`,
    );
  }
  return key;
}
