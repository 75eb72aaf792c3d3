/** How to reach one host and log in, with every default, token and `~` worked out. Plain data, no secret. */
export interface SshSettings {
  /** The host as it was given. */
  readonly alias: string;
  readonly hostName: string;
  readonly port: number;
  readonly user: string;

  /** The host that carries the connection, which may have a jump of its own. */
  readonly jump: SshSettings | undefined;
  readonly proxyCommand: string | undefined;
  readonly addressFamily: 0 | 4 | 6;
  readonly bindAddress: string | undefined;
  /** For each wait on the host until we are logged in. Time spent on a person doesn't count. */
  readonly connectTimeoutMs: number;
  readonly keepaliveIntervalMs: number;
  readonly keepaliveCountMax: number;
  /** What the ssh config allows; a missing list stands for our defaults. */
  readonly algorithms: Readonly<Record<'kex' | 'cipher' | 'hmac' | 'serverHostKey', string[] | undefined>>;

  readonly hostKeyAlias: string | undefined;
  /** New keys go into the first. */
  readonly userKnownHostsFiles: readonly string[];
  readonly globalKnownHostsFiles: readonly string[];
  readonly unknownHostKey: 'ask' | 'accept' | 'refuse';
  readonly hashKnownHosts: boolean;

  /** In the order to try them. */
  readonly loginMethods: readonly LoginMethod[];
  /** From our own config: it must exist, and goes first. */
  readonly keyfile: string | undefined;
  readonly identityFiles: readonly string[];
  /** PubkeyAcceptedAlgorithms; without an ssh config, any. */
  readonly keyAlgorithms: readonly string[] | undefined;
  readonly identitiesOnly: boolean;
  readonly agentSocket: string | undefined;
  readonly passwordPrompts: number;
  /** Nobody is to be asked anything. */
  readonly batchMode: boolean;

  /** The socket of the agent that commands on the host may use. */
  readonly forwardedAgent: string | undefined;
  readonly setEnv: Readonly<Record<string, string>>;

  /** A directive in force that only the OpenSSH client can honour. */
  readonly openSshDirective: string | undefined;
}

export type LoginMethod = 'publickey' | 'keyboard-interactive' | 'password';
