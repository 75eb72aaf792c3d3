const MASK = '[secret]';

/**
 * A shorter piece of a secret is left alone. Ordinary text ends in one all the time, and hiding it would
 * let a caller guess the secret one character after another.
 */
const MIN_PIECE_CHARS = 4;

/** What lies around a text, since a secret may reach over either edge. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
  /** Bytes were lost just ahead of `before`, so it may start inside a secret. */
  readonly gapBefore: boolean;
  readonly gapAfter: boolean;
}

const NOTHING_AROUND: Surroundings = { before: '', after: '', gapBefore: false, gapAfter: false };

/** Hides known secrets in text. A secret of several lines is hidden line by line. */
export class SecretMask {
  /** How far beyond a text's edge a secret can reach. */
  readonly reachBytes: number;
  readonly #secrets: readonly string[];

  constructor(secrets: readonly string[]) {
    this.#secrets = secrets
      .flatMap((secret) => secret.split(/[\r\n]/))
      .filter((line) => line.length >= MIN_PIECE_CHARS);
    this.reachBytes = 3 * Math.max(0, ...this.#secrets.map((secret) => secret.length));
  }

  /** Replaces every part of `text` that belongs to a secret. */
  apply(text: string, around = NOTHING_AROUND): string {
    if (this.#secrets.length === 0) return text;
    const shift = around.before.length;
    let masked = '';
    let copied = 0;
    for (const [start, end] of this.#find(around.before + text + around.after, around)) {
      if (end - shift <= copied || start - shift >= text.length) continue;
      if (start - shift >= copied || masked === '')
        masked += text.slice(copied, Math.max(0, start - shift)) + MASK;
      copied = end - shift;
    }
    return masked + text.slice(copied);
  }

  /** The end of `text` that more output could turn into a secret, or the empty string. */
  unfinished(text: string): string {
    const lengths = this.#secrets.map((secret) =>
      longestPiece(secret, (n) => text.endsWith(secret.slice(0, n))),
    );
    return text.slice(text.length - Math.max(0, ...lengths));
  }

  #find(text: string, { gapBefore, gapAfter }: Surroundings): [start: number, end: number][] {
    const found: [number, number][] = [];
    for (const secret of this.#secrets) {
      for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + 1)) {
        found.push([at, at + secret.length]);
      }
      if (gapBefore) found.push([0, longestPiece(secret, (n) => text.startsWith(secret.slice(-n)))]);
    }
    if (gapAfter) found.push([text.length - this.unfinished(text).length, text.length]);
    return found.sort(([a], [b]) => a - b);
  }
}

function longestPiece(secret: string, fits: (length: number) => boolean): number {
  for (let length = secret.length - 1; length >= MIN_PIECE_CHARS; length--) if (fits(length)) return length;
  return 0;
}
