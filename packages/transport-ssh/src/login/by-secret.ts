import type { LoginAttempt } from './attempt.ts';
import type { Reply } from './exchange.ts';

/** `Password:`, `me@host's password:`, `LDAP Password:` or `Password for me@REALM:`, in a few languages. */
const ASKS_FOR_PASSWORD =
  /^(\S+ ){0,2}(password|passwort|mot de passe|contraseña|senha|пароль|密码|パスワード)( for \S+)?\s*[:：]?$/i;
/** Words that make it some other password: a new one, or one that is good for a single use. */
const ASKS_FOR_ANOTHER =
  /(^|\s)\(?(new|retype|current|old|one.?time|otp|token|neues|nouveau|nueva|nova)\)?\s/i;
/** A host could ask without end. */
const MAX_QUESTION_ROUNDS = 10;
const REJECTED = 'It rejected the password, which will not be sent again: correct it.';

/** Whether a keyboard-interactive prompt asks for the account's password, and so may be given it. */
export function asksForPassword(prompt: string): boolean {
  return ASKS_FOR_PASSWORD.test(prompt.trim()) && !ASKS_FOR_ANOTHER.test(prompt);
}

/** One try by the `password` method. Resolves to `undefined` when there is no password to try. */
export async function offerPassword(attempt: LoginAttempt): Promise<Reply | undefined> {
  const password = await findPassword(attempt);
  if (password === undefined) return undefined;
  return attempt.seeThrough(attempt.exchange.password(password).then(...noteVerdict(password, attempt)));
}

/** One keyboard-interactive exchange. Resolves to `undefined` when it asks nothing, or what we can't answer. */
export async function answerQuestions(attempt: LoginAttempt): Promise<Reply | undefined> {
  const { exchange, memory, findings } = attempt;
  if (!attempt.ask && !attempt.password && memory.acceptedPassword === undefined) return undefined;
  // A password that comes before a question we can't answer would be sent at every reconnect, and never judged.
  if (!attempt.ask && memory.questionForPerson !== undefined) {
    findings.add(takesPerson(memory.questionForPerson));
    return undefined;
  }
  let reply = await exchange.startQuestions();
  if (reply.kind === 'failure' && !reply.partial) return undefined;

  let password: string | undefined;
  let askedForMore = false;
  for (let round = 0; reply.kind === 'questions'; round++) {
    if (round === MAX_QUESTION_ROUNDS) return undefined;
    const answers: string[] = [];
    for (const prompt of reply.prompts) {
      let answer: string | undefined;
      if (!asksForPassword(prompt)) {
        askedForMore = true;
        memory.questionForPerson = prompt;
        answer = await attempt.ask?.('login_prompt', `${reply.preamble}\n${prompt}`.trim());
        if (answer === undefined) findings.add(takesPerson(prompt));
      } else {
        // To be asked again is to be told that it was wrong.
        if (password !== undefined) reject(password, attempt);
        answer = password = await findPassword(attempt);
      }
      if (answer === undefined) return undefined;
      answers.push(answer);
    }
    const verdict = exchange.answer(answers);
    // When a code was asked for too, a failure doesn't say which of the two was wrong.
    const judged =
      password === undefined ? verdict : verdict.then(...noteVerdict(password, attempt, askedForMore));
    reply = await attempt.seeThrough(judged);
  }
  if (askedForMore && reply.kind === 'failure' && !reply.partial)
    findings.add('It did not accept the answers.');
  return reply;
}

/** The one that worked before, else the configured one, else a person's; never one that was rejected. */
async function findPassword(attempt: LoginAttempt): Promise<string | undefined> {
  const { memory, settings, findings } = attempt;
  const configured = memory.acceptedPassword ?? (await attempt.password?.());
  if (configured !== undefined) {
    if (!memory.rejectedPasswords.has(configured)) return configured;
    findings.add(REJECTED);
    return undefined;
  }
  const remedy = attempt.isJump
    ? 'give it a key, or connect from a terminal'
    : 'set password_env or password_command';
  const notGiven = `It takes a password, and nobody gave one: ${remedy}.`;
  if (findings.has(notGiven)) return undefined;
  const again = findings.has(REJECTED) ? 'That was wrong. ' : '';
  const typed = await attempt.ask?.(
    'password',
    `${again}Password for ${settings.user}@${settings.hostName}:`,
  );
  if (typed === undefined) findings.add(notGiven);
  return typed;
}

function takesPerson(prompt: string): string {
  return `It asks ${JSON.stringify(prompt.trim())}, which takes a person: connect from a terminal.`;
}

/** Handlers for the host's reply to a password, and for the host hanging up instead. */
function noteVerdict(password: string, attempt: LoginAttempt, ambiguous = false) {
  const onReply = (reply: Reply) => {
    if (reply.kind === 'success' || (reply.kind === 'failure' && reply.partial)) {
      attempt.memory.acceptedPassword = password;
      attempt.memory.rejectedPasswords.delete(password);
    } else if (reply.kind === 'password_expired') {
      attempt.findings.add('The password has expired: log in with ssh to change it.');
      reject(password, attempt);
    } else if (reply.kind === 'failure' && !ambiguous) reject(password, attempt);
    return reply;
  };
  const onHangUp = (error: unknown) => {
    if (isTooManyFailures(error)) reject(password, attempt);
    throw error;
  };
  return [onReply, onHangUp] as const;
}

function reject(password: string, { memory, findings }: LoginAttempt): void {
  memory.rejectedPasswords.add(password);
  memory.acceptedPassword = undefined;
  findings.add(REJECTED);
}

/** How sshd hangs up at MaxAuthTries, in place of one more failure. */
export function isTooManyFailures(error: unknown): boolean {
  return error instanceof Error && /too many authentication failures/i.test(error.message);
}
