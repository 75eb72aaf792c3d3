import { hash } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { ShellError } from '@longshell/runtime';
import type { ToolResult } from '@longshell/tools';
import { LRUCache } from 'lru-cache';
import { problem } from '../problem.ts';
import { responseOf } from './tool-response.ts';

const MAX_KEY_CHARS = 255;

const LIMITS = {
  keepMs: 24 * 3_600_000,
  maxKeys: 250_000,
  replyCharacters: 16 * 1024 * 1024,
  /** How long a call goes on waiting, for a retry to find, once no request waits for it. */
  lingerMs: 10 * 60_000,
};

/** A request that carries an `Idempotency-Key`. */
export interface KeyedRequest {
  readonly key: string;
  readonly tool: string;
  readonly args: Record<string, unknown>;
  /** Aborts when the request is dropped. */
  readonly signal: AbortSignal;
}

interface Use {
  readonly fingerprint: string;
  readonly forgetAtMs: number;
  handle?: unknown;
  call?: {
    readonly result: Promise<ToolResult>;
    readonly waiting: Set<AbortSignal>;
    readonly linger: NodeJS.Timeout;
  };
}

/** Makes each call at most once per key. Under pressure it drops replies and refuses new keys, but forgets no key early. */
export class Idempotency {
  readonly #limits: typeof LIMITS;
  /** By the key's hash, oldest first. */
  readonly #uses = new Map<string, Use>();
  readonly #replies: LRUCache<Use, ToolResult>;

  constructor(limits?: Partial<typeof LIMITS>) {
    this.#limits = { ...LIMITS, ...limits };
    this.#replies = new LRUCache({
      maxSize: this.#limits.replyCharacters,
      sizeCalculation: ({ text }) => text.length,
    });
  }

  /** Makes the call, joins it if it is under way, or repeats its reply. */
  async respond(
    request: KeyedRequest,
    call: (signal: AbortSignal) => Promise<ToolResult>,
  ): Promise<Response> {
    this.#forgetOld();
    const id = idOf(request.key);
    const fingerprint = fingerprintOf(request);
    const earlier = this.#uses.get(id);
    if (earlier && earlier.fingerprint !== fingerprint) {
      const detail =
        'This Idempotency-Key came with another request before, so nothing was done. Use a new key.';
      return problem('idempotency_key_reused', detail);
    }
    const use = earlier ?? this.#begin(id, fingerprint, call);
    const result = use.call ? await join(use.call, request.signal) : this.#replies.get(use);
    const response = result ? responseOf(result) : replyGone(use);
    if (earlier) response.headers.set('Idempotent-Replayed', 'true');
    return response;
  }

  /** Wipes the replies, which hold output. The keys stay used. */
  wipeReplies(): void {
    this.#replies.clear();
  }

  #begin(id: string, fingerprint: string, call: (signal: AbortSignal) => Promise<ToolResult>): Use {
    const { maxKeys, keepMs, lingerMs } = this.#limits;
    if (this.#uses.size >= maxKeys) {
      const limit = `${maxKeys} idempotency keys are in use, which is the limit, so nothing was done`;
      throw new ShellError('busy', `${limit}. Try again once some have expired, or without a key.`);
    }
    const use: Use = { fingerprint, forgetAtMs: performance.now() + keepMs };
    const waiting = new Set<AbortSignal>();
    const abandoned = new AbortController();
    const linger = setTimeout(() => waiting.size === 0 && abandoned.abort(), lingerMs).unref();
    const result = call(abandoned.signal).then((result) => {
      clearTimeout(linger);
      use.call = undefined;
      use.handle = result.reply?.id;
      // Nothing was done, so a retry may do it.
      if (result.reply?.started === 'no' || result.reply?.status === 'busy') this.#uses.delete(id);
      else this.#replies.set(use, result);
      return result;
    });
    use.call = { result, waiting, linger };
    this.#uses.set(id, use);
    return use;
  }

  #forgetOld(): void {
    for (const [id, use] of this.#uses) {
      if (use.forgetAtMs > performance.now()) return;
      if (use.call) continue;
      this.#uses.delete(id);
      this.#replies.delete(use);
    }
  }
}

async function join(
  { result, waiting, linger }: NonNullable<Use['call']>,
  signal: AbortSignal,
): Promise<ToolResult> {
  waiting.add(signal);
  using _ = addAbortListener(signal, () => {
    waiting.delete(signal);
    linger.refresh();
  });
  return await result;
}

function idOf(key: string): string {
  if (key.length > 0 && key.length <= MAX_KEY_CHARS) return hash('sha256', key, 'base64');
  throw new ShellError(
    'invalid_argument',
    `Idempotency-Key takes 1 to ${MAX_KEY_CHARS} characters, such as a UUID.`,
  );
}

/** Arguments are flat, so sorting their names is enough to make their order not count. */
function fingerprintOf({ tool, args }: KeyedRequest): string {
  return hash('sha256', JSON.stringify([tool, args], Object.keys(args).sort()), 'base64');
}

function replyGone({ handle }: Use): Response {
  const remedy = typeof handle === 'number' ? `Ask GET /v1/commands/${handle}.` : 'Check its effects.';
  const detail = `This request was carried out before, and was not repeated. Its reply is no longer kept. ${remedy}`;
  return problem('conflict', detail, { reply: { id: handle } });
}
