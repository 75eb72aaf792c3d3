import { resolveSshHost, routeOf } from './config/resolve.ts';
import type { SshSettings } from './config/settings.ts';
import { algorithmsFor } from './dial/algorithms.ts';
import { knownHostsOf } from './host-keys/report.ts';
import { listAgentKeys } from './keys/agent.ts';
import { publicKeyOf, readKeyFile } from './keys/key-file.ts';
import { keyTypeOf } from './keys/wire.ts';
import type { SshHostOptions } from './options.ts';

/**
 * Why this host, or a jump host on its way, needs the system's OpenSSH client, as a clause such as
 * "it logs in with the certificate ~/.ssh/id-cert.pub". `undefined` when `createSshTransport` will do.
 */
export async function whyOpenSshIsNeeded(options: SshHostOptions): Promise<string | undefined> {
  const settings = await resolveSshHost(options);
  for (const hop of routeOf(settings)) {
    const isJump = hop !== settings;
    const reason = forSettings(hop) ?? (await forKeys(hop, !isJump && options.password !== undefined));
    if (reason) return `${isJump ? `its jump host ${hop.alias}` : 'it'} ${reason}`;
  }
  return undefined;
}

function forSettings(settings: SshSettings): string | undefined {
  if (settings.openSshDirective) return `has ${settings.openSshDirective} in the ssh config`;
  const { exact, portless } = knownHostsOf(settings);
  const authority = [...exact, ...portless].find((entry) => entry.marker === '@cert-authority');
  if (authority) return `is covered by the @cert-authority at ${authority.file}:${authority.line}`;
  const lacking = Object.values(algorithmsFor(settings)).some((names) => names.length === 0);
  return lacking ? 'is limited by the ssh config to algorithms that only OpenSSH has' : undefined;
}

/** Only the host knows which key it takes, so any that ssh2 can't offer counts, unless we were told what to use. */
async function forKeys(settings: SshSettings, hasPassword: boolean): Promise<string | undefined> {
  const { keyfile, identityFiles, loginMethods } = settings;
  if (!loginMethods.includes('publickey')) return undefined;
  if (keyfile !== undefined) return forKeyFile(keyfile);
  if (hasPassword) return undefined;
  const reason = identityFiles.map(forKeyFile).find(Boolean);
  if (reason || settings.identitiesOnly) return reason;
  const kind = (await listAgentKeys(settings.agentSocket)).map(foreignKind).find(Boolean);
  return kind && `may log in with a ${kind} in the agent`;
}

function forKeyFile(path: string): string | undefined {
  if (readKeyFile(`${path}-cert.pub`)) return `logs in with the certificate ${path}-cert.pub`;
  const isPkcs8 = /-----BEGIN (ENCRYPTED )?PRIVATE KEY/.test(readKeyFile(path)?.text ?? '');
  const kind = isPkcs8 ? 'PKCS #8 key' : foreignKind(publicKeyOf(path));
  return kind && `logs in with the ${kind} ${path}`;
}

function foreignKind(publicKey: Buffer | undefined): string | undefined {
  const type = publicKey ? keyTypeOf(publicKey) : '';
  if (type.includes('-cert-')) return 'certificate';
  return type.startsWith('sk-') ? 'FIDO key' : undefined;
}
