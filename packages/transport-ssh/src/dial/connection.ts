import type { Algorithms, ClientChannel } from 'ssh2';
import type { SshSettings } from '../config/settings.ts';
import { Client } from '../ssh2-parts.ts';
import { algorithmsFor } from './algorithms.ts';
import type { Carrier } from './carrier.ts';
import { PacketSocket, SOFTWARE } from './packet-socket.ts';
import { keepWindowsOpen } from './receive-window.ts';
import { internalsOf } from './ssh2-internals.ts';

/** SSH_MSG_IGNORE with an empty string (RFC 4253, section 11.2). */
const IGNORE_MESSAGE = Uint8Array.of(2, 0, 0, 0, 0);
const PACKET_HEADER_BYTES = 5;

/** One SSH connection over a carrier, from its first byte to its end. It starts the key exchange at once. */
export class Connection {
  readonly client = new Client();
  /** Resolves once the host has proved that it holds this key. Nothing about us has been sent by then. */
  readonly hostKey: Promise<Buffer>;
  readonly #carrier: Carrier;
  readonly #settings: SshSettings;
  readonly #ending = new AbortController();
  readonly #endListeners = new Set<(cause: Error) => void>();
  #keepalive: NodeJS.Timeout | undefined;

  constructor(carrier: Carrier, settings: SshSettings) {
    this.#carrier = carrier;
    this.#settings = settings;
    const { client } = this;
    client.on('error', (error) => this.destroy(error));
    const onClosed = () => this.destroy(new Error('the host closed the connection'));
    client.on('end', onClosed).on('close', onClosed);

    this.hostKey = this.expect((resolve) => {
      let first: Buffer | undefined;
      client.once('handshake', () => {
        if (carrier.stream instanceof PacketSocket) carrier.stream.lendsChunks = true;
        if (first) resolve(first);
      });
      client.connect({
        sock: carrier.stream,
        ident: SOFTWARE,
        username: settings.user,
        readyTimeout: 0,
        algorithms: { ...algorithmsFor(settings), compress: ['none'] } as Algorithms,
        // The caller judges the first key. A later key exchange must show the same one.
        hostVerifier: (key: Buffer) => key.equals((first ??= Buffer.from(key))),
        authHandler: () => undefined,
      });
      // ssh2 would have the host prove each of its other keys, at a signature apiece, for nobody to read.
      internalsOf(client)._protocol._handlers.GLOBAL_REQUEST = (protocol, _name, wantReply) => {
        if (wantReply) protocol.requestFailure();
        else this.acknowledge();
      };
      keepWindowsOpen(client);
      if (carrier.stream.errored) this.destroy(carrier.stream.errored);
    });
  }

  /** Aborted, with the cause, when the connection ends. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  /** The host's software, once it has spoken. */
  get software(): string | undefined {
    return internalsOf(this.client)._remoteVer;
  }

  /** The IP address at the other end, unless a proxy stands between. */
  get address(): string | undefined {
    return this.#carrier.stream instanceof PacketSocket ? this.#carrier.stream.remoteAddress : undefined;
  }

  /** Calls back when the connection ends, or now if it has. Returns what cancels that. */
  onEnd(listener: (cause: Error) => void): () => void {
    if (this.ended.aborted) listener(this.ended.reason as Error);
    else this.#endListeners.add(listener);
    return () => this.#endListeners.delete(listener);
  }

  /** Sends a request and waits for its reply. Rejects if the connection ends first. */
  request<T>(send: (resolve: (reply: T) => void, reject: (error: Error) => void) => void): Promise<T> {
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const stopListening = this.onEnd(reject);
    try {
      if (!this.ended.aborted) send(resolve, reject);
    } catch (error) {
      this.destroy(error as Error);
    }
    return promise.finally(stopListening);
  }

  /** A `request` during the dial, where a host that stays silent ends the connection. */
  expect<T>(
    send: (resolve: (reply: T) => void, reject: (error: Error) => void) => void,
    timeoutMs = this.#settings.connectTimeoutMs,
  ): Promise<T> {
    const timer = setTimeout(
      () => this.destroy(new Error(`no answer within ${timeoutMs / 1000} s`)),
      timeoutMs,
    );
    return this.request(send).finally(() => clearTimeout(timer));
  }

  /** A carrier through this host to the next, which owns this connection from then on. */
  async tunnelTo({ hostName, port, connectTimeoutMs }: SshSettings): Promise<Carrier> {
    const stream = await this.expect<ClientChannel>((resolve, reject) => {
      this.client.forwardOut('127.0.0.1', 0, hostName, port, (error, channel) => {
        if (error) reject(new Error(`the jump host would not connect to it: ${error.message}`));
        else resolve(channel);
      });
    }, connectTimeoutMs);
    this.onEnd((cause) => stream.emit('error', cause));
    // Ending us from the far side raises that error too, when nobody else listens any more.
    stream.on('error', () => {});
    return { stream, destroy: () => this.close(new Error('the tunnel was closed')) };
  }

  /**
   * Sends a message that means nothing, for the TCP acknowledgement that it carries. Until its first session,
   * sshd holds a small packet back while an earlier one is unacknowledged, and our kernel waits 40 ms to do that.
   */
  acknowledge(): void {
    const { _cipher, _kexinit } = internalsOf(this.client)._protocol;
    if (_kexinit !== undefined || this.ended.aborted) return;
    const packet = _cipher.allocPacket(IGNORE_MESSAGE.length);
    packet.set(IGNORE_MESSAGE, PACKET_HEADER_BYTES);
    _cipher.encrypt(packet);
  }

  /** Resolves when the host has dealt with everything sent so far, or the connection has ended. */
  ping(): Promise<void> {
    const { _callbacks, _protocol } = internalsOf(this.client);
    return this.request<void>((resolve) => {
      _callbacks.push(() => resolve());
      _protocol.ping();
    }).catch(() => {});
  }

  /** Ends the connection when the host falls silent. Unlike ssh2's own, it takes any byte for a sign of life. */
  keepAlive(): void {
    if (this.ended.aborted) return;
    const { keepaliveIntervalMs, keepaliveCountMax } = this.#settings;
    let silentTicks = 0;
    this.#carrier.stream.on('data', () => (silentTicks = -1));
    this.#keepalive = setInterval(() => {
      if (++silentTicks > keepaliveCountMax) {
        this.destroy(new Error(`the host was silent for ${(silentTicks * keepaliveIntervalMs) / 1000} s`));
      } else if (silentTicks > 0) void this.ping();
    }, keepaliveIntervalMs).unref();
  }

  /** Says goodbye, which keeps the host's log clean, and doesn't wait for an answer. */
  close(cause: Error): void {
    if (!this.ended.aborted) this.client.end();
    this.destroy(cause);
  }

  destroy(cause: Error): void {
    if (this.ended.aborted) return;
    this.#ending.abort(cause);
    clearInterval(this.#keepalive);
    for (const listener of this.#endListeners) listener(cause);
    this.#endListeners.clear();
    this.#carrier.destroy();
  }
}
