import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import { join, resolve, sep } from 'node:path';
import type { Environment } from '../options.ts';
import type { Destination, Evaluation } from './evaluate.ts';
import { account, expandHome, homeOf, systemSshFolder } from './paths.ts';
import type { LoginMethod, SshSettings } from './settings.ts';

const DEFAULT_IDENTITIES = ['id_rsa', 'id_ecdsa', 'id_ecdsa_sk', 'id_ed25519', 'id_ed25519_sk'];
const DEFAULT_CONNECT_TIMEOUT_MS = 20_000;
/** Notices a frozen link after 15 to 20 s. */
const DEFAULT_KEEPALIVE = { keepaliveIntervalMs: 5000, keepaliveCountMax: 2 };
const WINDOWS_AGENT = '\\\\.\\pipe\\openssh-ssh-agent';
const METHOD_SWITCHES: Record<LoginMethod, string> = {
  publickey: 'pubkeyauthentication',
  'keyboard-interactive': 'kbdinteractiveauthentication',
  password: 'passwordauthentication',
};
const OPENSSH_DIRECTIVES = [
  'CertificateFile',
  'PKCS11Provider',
  'GSSAPIKeyExchange',
  'GSSAPIDelegateCredentials',
  'HostbasedAuthentication',
  'KnownHostsCommand',
  'RevokedHostKeys',
  'VerifyHostKeyDNS',
  'NoHostAuthenticationForLocalhost',
  'ProxyUseFdpass',
  'BindInterface',
];

/** Fills in OpenSSH's defaults, and expands what `ssh -G` leaves unexpanded. Jumps are the caller's. */
export function toSettings(destination: Destination, evaluation: Evaluation, env: Environment): SshSettings {
  const get = (keyword: string) => evaluation.values.get(keyword)?.[0];
  const list = (keyword: string) => get(keyword)?.split(',');
  const written = (keyword: string) =>
    evaluation.blocks.flatMap((block) => block.directives.get(keyword) ?? []);

  const alias = destination.host;
  const hostName = get('hostname') ?? alias.toLowerCase();
  const port = Number(get('port') ?? destination.port ?? 22);
  const user = get('user') ?? destination.user ?? account().name;
  const hostKeyAlias = get('hostkeyalias');
  const expandTokens = tokenExpander({ alias, hostName, port, user, hostKeyAlias }, env);
  const expandPath = (path: string) =>
    expandTokens(expandHome(path, env)).replace(/\$\{(\w+)\}/g, (_, name: string) => env[name] ?? '');

  // `ssh -G` has already put the account's home for `~`, where we go by the environment's.
  const rehome = (keyword: string, path: string) => {
    const prefix = account().home + sep;
    const spelledOut = written(keyword).some((word) => word.startsWith(prefix));
    return path.startsWith(prefix) && !spelledOut ? join(homeOf(env), path.slice(prefix.length)) : path;
  };
  // It prints these on one line, unquoted, so only a space before the start of a path parts two of them.
  const files = (keyword: string, folder: string, name: string) =>
    get(keyword)
      ?.split(/ (?=[/~]|[A-Za-z]:[/\\])/)
      .filter((path) => path !== 'none')
      .map((path) => resolve(expandHome(rehome(keyword, path), env))) ?? [
      join(folder, name),
      join(folder, `${name}2`),
    ];

  const agent = agentSocket(rehome('identityagent', get('identityagent') ?? 'SSH_AUTH_SOCK'), env);
  const forwardAgent = get('forwardagent') ?? 'no';
  const proxyCommand = get('proxycommand');
  const aliveSeconds = Number(get('serveraliveinterval'));
  const identityFiles =
    evaluation.values.get('identityfile') ?? DEFAULT_IDENTITIES.map((name) => `~/.ssh/${name}`);
  return {
    alias,
    hostName,
    port,
    user,
    jump: undefined,
    proxyCommand: proxyCommand && expandTokens(proxyCommand),
    addressFamily: get('addressfamily') === 'inet' ? 4 : get('addressfamily') === 'inet6' ? 6 : 0,
    bindAddress: get('bindaddress'),
    connectTimeoutMs: Number(get('connecttimeout')) * 1000 || DEFAULT_CONNECT_TIMEOUT_MS,
    // Debian's ssh reports 300 s of its own accord under BatchMode, which nobody chose.
    ...(aliveSeconds > 0 && !(aliveSeconds === 300 && isOn(get('batchmode')))
      ? {
          keepaliveIntervalMs: aliveSeconds * 1000,
          keepaliveCountMax: Number(get('serveralivecountmax')) || 1,
        }
      : DEFAULT_KEEPALIVE),
    algorithms: {
      kex: list('kexalgorithms'),
      cipher: list('ciphers'),
      hmac: list('macs'),
      serverHostKey: list('hostkeyalgorithms'),
    },
    hostKeyAlias,
    userKnownHostsFiles: files('userknownhostsfile', join(homeOf(env), '.ssh'), 'known_hosts'),
    globalKnownHostsFiles: files('globalknownhostsfile', systemSshFolder(), 'ssh_known_hosts'),
    unknownHostKey: unknownHostKey(get('stricthostkeychecking') ?? 'ask'),
    hashKnownHosts: isOn(get('hashknownhosts') ?? written('hashknownhosts')[0]),
    loginMethods: (list('preferredauthentications') ?? Object.keys(METHOD_SWITCHES))
      .filter((method): method is LoginMethod => Object.hasOwn(METHOD_SWITCHES, method))
      .filter((method) => isOn(get(METHOD_SWITCHES[method]) ?? 'yes')),
    keyfile: undefined,
    identityFiles: identityFiles.filter((path) => path !== 'none').map((path) => resolve(expandPath(path))),
    keyAlgorithms: list('pubkeyacceptedalgorithms'),
    identitiesOnly: isOn(get('identitiesonly')),
    agentSocket: agent,
    passwordPrompts: Number(get('numberofpasswordprompts') ?? 3),
    batchMode: isOn(get('batchmode')),
    forwardedAgent: forwardAgent === 'yes' ? agent : agentSocket(rehome('forwardagent', forwardAgent), env),
    setEnv: Object.fromEntries(evaluation.values.get('setenv')?.map((pair) => pair.split(/=(.*)/)) ?? []),
    openSshDirective: wantsGssapi(evaluation)
      ? 'GSSAPIAuthentication'
      : OPENSSH_DIRECTIVES.find((directive) => isOn(get(directive.toLowerCase()))),
  };
}

/** The TOKENS of ssh_config(5). */
function tokenExpander(
  host: Pick<SshSettings, 'alias' | 'hostName' | 'port' | 'user' | 'hostKeyAlias'>,
  env: Environment,
): (text: string) => string {
  const tokens: Record<string, () => string | number | undefined> = {
    '%%': () => '%',
    '%C': () =>
      createHash('sha1').update(`${hostname()}${host.hostName}${host.port}${host.user}`).digest('hex'),
    '%d': () => homeOf(env),
    '%h': () => host.hostName,
    '%i': () => process.getuid?.(),
    '%k': () => host.hostKeyAlias ?? host.alias,
    '%L': () => hostname().split('.')[0],
    '%l': () => hostname(),
    '%n': () => host.alias,
    '%p': () => host.port,
    '%r': () => host.user,
    '%u': () => account().name,
  };
  return (text) => text.replace(/%./g, (token) => String(tokens[token]?.() ?? token));
}

function isOn(value: string | undefined): boolean {
  return value !== undefined && !/^(no|false|off|none)$/i.test(value);
}

function unknownHostKey(strictHostKeyChecking: string): SshSettings['unknownHostKey'] {
  if (strictHostKeyChecking === 'ask') return 'ask';
  return strictHostKeyChecking === 'accept-new' || !isOn(strictHostKeyChecking) ? 'accept' : 'refuse';
}

function agentSocket(setting: string, env: Environment): string | undefined {
  if (!isOn(setting)) return undefined;
  if (setting.startsWith('$')) return env[setting.slice(1)] || undefined;
  if (setting !== 'SSH_AUTH_SOCK') return setting;
  return env.SSH_AUTH_SOCK || (process.platform === 'win32' ? WINDOWS_AGENT : undefined);
}

/** Stock configs turn GSSAPI on for every host, so that alone says nothing. */
function wantsGssapi({ values, blocks }: Evaluation): boolean {
  const forThisHost = blocks.some(
    (block) => !block.patterns.includes('*') && isOn(block.directives.get('gssapiauthentication')?.[0]),
  );
  const preferred = values.get('preferredauthentications')?.[0]?.includes('gssapi') ?? false;
  return forThisHost || (preferred && isOn(values.get('gssapiauthentication')?.[0]));
}
