import type { BaseAgent, Client } from 'ssh2';

/**
 * The private parts of ssh2 that we use, and the reason why its version is pinned. Its own login spends up to three
 * more round trips, and loses track of partial success with an agent's keys.
 */
export interface Protocol {
  readonly _handlers: Partial<Handlers>;
  readonly _cipher: { allocPacket(payloadBytes: number): Buffer; encrypt(packet: Buffer): void };
  /** Set during a key exchange. */
  readonly _kexinit: Buffer | undefined;
  authNone(user: string): void;
  authPassword(user: string, password: string): void;
  authKeyboard(user: string): void;
  authInfoRes(answers: string[]): void;
  /** Without `sign`, it only asks whether the key would do. */
  authPK(
    user: string,
    key: Buffer,
    algorithm: string,
    sign?: (data: Buffer, send: (signature: Buffer) => void) => void,
  ): void;
  exec(channelId: number, command: string, wantReply: boolean): void;
  env(channelId: number, name: string, value: string, wantReply: boolean): void;
  openssh_agentForward(channelId: number, wantReply: boolean): void;
  ping(): void;
  requestFailure(): void;
}

interface Handlers {
  SERVICE_ACCEPT(): void;
  EXT_INFO(protocol: Protocol, extensions: { name: string; algs?: string[] }[]): void;
  USERAUTH_SUCCESS(): void;
  USERAUTH_FAILURE(protocol: Protocol, methods: string[], partial: boolean): void;
  USERAUTH_PK_OK(): void;
  USERAUTH_PASSWD_CHANGEREQ(): void;
  USERAUTH_INFO_REQUEST(
    protocol: Protocol,
    title: string,
    instructions: string,
    prompts?: { prompt: string }[],
  ): void;
  GLOBAL_REQUEST(protocol: Protocol, name: string, wantReply: boolean): void;
  CHANNEL_DATA: DataHandler;
  CHANNEL_EXTENDED_DATA: DataHandler;
}

type DataHandler = (protocol: Protocol, channelId: number, data: Buffer, type?: number) => void;

interface OpenChannel {
  readonly incoming: { readonly window: number };
  /** Set while its reader is behind. */
  readonly _waitChanDrain: boolean;
}

interface Internals {
  readonly _protocol: Protocol;
  /** A channel is a callback until the host has opened it. */
  readonly _chanMgr: { get(channelId: number): OpenChannel | (() => void) | undefined };
  /** The host's software, such as `OpenSSH_9.2p1`, once it has spoken. */
  readonly _remoteVer: string | undefined;
  /** Serves the host's requests for our agent, while `_agentFwdEnabled`. */
  _agent: BaseAgent | undefined;
  _agentFwdEnabled: boolean;
  /** One per global request that awaits its reply, oldest first. */
  readonly _callbacks: (() => void)[];
}

export function internalsOf(client: Client): Internals {
  return client as unknown as Internals;
}
