import { type Bootstrap, type ChannelRequest, ShellError, unlessAborted } from '@longshell/core';
import { DEFAULT_HOST_LIMITS, type DialectOptions, type HostLimits } from '../dialect-options.ts';
import { quoted } from '../wire/noise.ts';
import { Session } from '../wire/session.ts';
import { randomToken } from '../wire/token.ts';
import { quote, quoteInline } from './quote.ts';
import { Sudo } from './sudo.ts';

/** Runs the next line of stdin and leaves the rest unread, which `sh` reading a script would not. */
const RUN_NEXT_LINE = 'IFS= read -r _s && eval "$_s"';

/** Reads alike in sh, bash, zsh, fish and tcsh. */
const BOOTSTRAP: Bootstrap = {
  commandLine: `exec sh -c '${RUN_NEXT_LINE}' sh`,
  argv: ['sh', '-c', RUN_NEXT_LINE, 'sh'],
};

/** A shell starts with space, tab and newline in IFS. */
const NEWLINE = '${IFS#??}';

const HELLO_MS = 25_000;

export interface SessionRequest extends Omit<ChannelRequest, 'bootstrap'> {
  /** Sees `_token`, `_home` (the login account's) and `_elevated`. Its stdin is the rest of the channel. */
  readonly script: string;
  readonly sudo?: boolean;
  /** Sent after the token, as a line, if the caller gives up on a script that is already on its way. */
  readonly farewell?: string;
}

/** Starts our scripts on one POSIX host, as the login account or as root. */
export class PosixHost {
  readonly options: DialectOptions;
  readonly limits: HostLimits;
  readonly sudo: Sudo;
  /** Starts the id of each of our launchers, which tells them from other engines'. */
  readonly idPrefix = randomToken().slice(0, 8);
  /** Called whenever the host has answered. */
  onContact: (() => void) | undefined;

  constructor(options: DialectOptions) {
    this.options = options;
    this.limits = { ...DEFAULT_HOST_LIMITS, ...options.limits };
    this.sudo = new Sudo(options);
  }

  /** Resolves once the script runs. Nothing of the caller's has been sent when it rejects. */
  async open(request: SessionRequest, signal: AbortSignal): Promise<Session> {
    const attempt = () => this.#open(request, signal);
    const open = request.sudo ? () => this.sudo.inTurn(attempt, request.purpose, signal) : attempt;
    // A link that died while idle shows it only when used.
    const session = await open().catch((error: unknown) => {
      if (ShellError.from(error).code !== 'link_lost' || request.purpose === 'spare' || signal.aborted)
        throw error;
      return open();
    });
    this.onContact?.();
    return session;
  }

  async #open({ script, sudo, farewell, ...request }: SessionRequest, signal: AbortSignal): Promise<Session> {
    const { transport, clock } = this.options;
    const session = new Session(await transport.open({ ...request, bootstrap: BOOTSTRAP }, signal), clock);
    let sent = false;
    try {
      if (request.pty) await this.#silenceTerminal(session, signal);
      const elevated = sudo && (await this.#elevate(session, request.purpose, signal));
      const hello = `printf '\\036%s hello\\037' $_token`;
      const whole = [
        `_token=${session.token} _home=\${1:-$HOME} _elevated=${elevated ? 'true' : ''}`,
        request.pty ? hello : `${hello}; ${hello} >&2`,
        script,
      ];
      // `read` takes a byte at a time. `head` may read too far, but nothing follows until the script has spoken.
      // On a terminal it is bash's `read` that reads too far, and `head` would miss the start.
      if (!request.pty) void session.write('eval "$(head -n 1)"\n');
      void session.write(`eval ${quoteInline(whole.join('\n'), NEWLINE)}\n`);
      sent = true;
      await this.#expect(session, [], signal);
      return session;
    } catch (error) {
      if (sent && farewell) void session.write(`${session.token} ${farewell}\n`);
      session.close();
      throw error;
    }
  }

  // A terminal echoes its input and cuts long lines, until it is raw.
  async #silenceTerminal(session: Session, signal: AbortSignal): Promise<void> {
    const word = randomToken();
    void session.write(`stty raw -echo && printf '%s.' ${word} && ${RUN_NEXT_LINE}\n`);
    await this.#expect(session, [`${word}.`], signal);
  }

  /** Resolves to false for root, who needs no sudo. The script is sent only once root's shell has spoken. */
  async #elevate(
    session: Session,
    purpose: SessionRequest['purpose'],
    signal: AbortSignal,
  ): Promise<boolean> {
    const word = randomToken();
    const announce = (what: string) => `printf '%s.${what}' ${word} >&2`;
    void session.write(
      `if [ "$(id -u)" = 0 ]; then ${announce('root')}; ${RUN_NEXT_LINE}; exit; fi; ` +
        `command -v sudo >/dev/null || { ${announce('missing')}; exit; }; ${announce('asking')}; ` +
        `exec sudo -k -S -p ${word}.prompt sh -c ${quote(`${announce('elevated')}; ${RUN_NEXT_LINE}`)} sh "$HOME"\n`,
    );
    const next = async (...words: string[]) => {
      const heard = await this.#expect(
        session,
        words.map((what) => `${word}.${what}`),
        signal,
        words.includes('prompt'),
      );
      return heard?.slice(word.length + 1);
    };
    const first = await next('root', 'missing', 'asking');
    if (first === 'root') return false;
    if (first === 'missing') throw this.sudo.missing();

    let password: string | undefined;
    let heard = await next('elevated', 'prompt');
    if (heard === 'prompt') {
      password = await this.sudo.password(purpose, signal);
      void session.write(`${password}\n`);
      heard = await next('elevated', 'prompt');
    }
    if (heard !== 'elevated') throw this.sudo.refused(password, heard === 'prompt', quoted(session.noise));
    this.sudo.accepted(password);
    return true;
  }

  /**
   * Waits for one of `words` in the noise and consumes it, or with no words for `hello`. An exit
   * before that is an error, unless `mayExit`.
   */
  async #expect(
    session: Session,
    words: string[],
    signal: AbortSignal,
    mayExit = false,
  ): Promise<string | undefined> {
    const { clock, name } = this.options;
    const heard = Promise.withResolvers<string | boolean>();
    const said = () => quoted(session.noise) || 'It said nothing.';
    const noShell = (what: string) =>
      new ShellError(
        'no_shell',
        `${name} ${what} instead of starting a shell. ${said()} Check the account's login shell, its start-up files and any ForceCommand.`,
      );
    const cancel = clock.at(clock.now() + HELLO_MS, () =>
      heard.reject(noShell(`kept us waiting for ${HELLO_MS / 1000} s`)),
    );
    session.onNoise = () => {
      const word = words.find((word) => session.noise.includes(word));
      if (word === undefined) return;
      session.noise = session.noise.slice(session.noise.indexOf(word) + word.length);
      session.onNoise = undefined;
      heard.resolve(word);
    };
    session.onNoise();
    const ended = async (greeted: boolean) => greeted || session.channel.closed.then(() => false);
    void session.greeted.then(ended).then(heard.resolve);

    const result = await unlessAborted(heard.promise, signal).finally(cancel);
    if (result !== false) return result === true ? undefined : result;
    const end = await session.channel.closed;
    if (end.kind === 'lost') {
      throw new ShellError('link_lost', `The link to ${name} was lost before anything ran. Try again.`, {
        cause: end.cause,
      });
    }
    if (mayExit) return undefined;
    throw noShell(`ended the session (exit code ${end.code})`);
  }
}
