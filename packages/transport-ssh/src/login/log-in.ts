import { ShellError } from '@longshell/core';
import type { LoginMethod } from '../config/settings.ts';
import { asOneLine } from '../dial/failure.ts';
import type { LoginAttempt } from './attempt.ts';
import { type Identity, offerKey } from './by-key.ts';
import { answerQuestions, isTooManyFailures, offerPassword } from './by-secret.ts';
import type { Reply } from './exchange.ts';

/** sshd hangs up at the sixth failure, so a well-stocked agent must not use them all up. */
const MAX_KEYS_BEFORE_PASSWORD = 4;

/** Tries each method that both sides allow, in the configured order. `subject` names the host in a refusal. */
export async function logIn(attempt: LoginAttempt, identities: Identity[], subject: string): Promise<void> {
  const { settings, findings } = attempt;
  let outcome: { methods: string[] } | 'in';
  try {
    outcome = await tryMethods(attempt, identities);
    if (outcome === 'in') return;
    if (identities.length === 0 && outcome.methods.includes('publickey'))
      findings.add('There is no key to offer.');
    findings.add(
      `It allows: ${outcome.methods.join(', ')}. Check the user, and give it a keyfile or password that the account accepts.`,
    );
  } catch (error) {
    if (!isTooManyFailures(error)) throw error;
    findings.add(
      'It hung up after too many failures. Name the right key with keyfile, or with IdentityFile and ' +
        '"IdentitiesOnly yes"; for a password, set "PreferredAuthentications password".',
    );
  }
  throw new ShellError(
    'login_refused',
    asOneLine(`${subject} refused the login as ${settings.user}. ${[...findings].join(' ')}`),
  );
}

async function tryMethods(
  attempt: LoginAttempt,
  identities: Identity[],
): Promise<{ methods: string[] } | 'in'> {
  const { exchange, settings, memory } = attempt;
  const keys = [...identities];
  const spent = new Set<LoginMethod>();
  let secretTries = 0;

  async function tryOnce(method: LoginMethod): Promise<Reply | undefined> {
    if (method === 'publickey') {
      const key = keys.shift();
      if (key) return offerKey(key, attempt);
    } else if (secretTries < settings.passwordPrompts) {
      const reply = await memory.inTurn(() =>
        (method === 'password' ? offerPassword : answerQuestions)(attempt),
      );
      if (reply?.kind === 'failure' && !reply.partial) secretTries++;
      if (reply?.kind === 'failure' && reply.partial) spent.add(method);
      if (reply) return reply;
    }
    spent.add(method);
    return undefined;
  }

  // `ssh` opens with the method `none` to learn what the host allows. A key's failure says as much, so with
  // a key to offer, `none` comes last, for the rare host that lets anyone in.
  const keyFirst = settings.loginMethods[0] === 'publickey' && keys.length > 0;
  const hasPassword = (attempt.password ?? memory.acceptedPassword) !== undefined;
  let methods: string[] | undefined;
  let triedNone = false;
  for (;;) {
    const allowed = methods ?? (keyFirst ? ['publickey'] : []);
    const open = settings.loginMethods.filter((name) => allowed.includes(name) && !spent.has(name));
    const passwordIsDue = hasPassword && identities.length - keys.length >= MAX_KEYS_BEFORE_PASSWORD;
    const method = open.find((name) => passwordIsDue && name !== 'publickey') ?? open[0];
    if (!method && triedNone) return { methods: allowed };
    triedNone ||= !method;
    const reply = await (method ? tryOnce(method) : exchange.none());
    if (reply?.kind === 'success') return 'in';
    if (reply?.kind === 'failure') methods = reply.methods;
  }
}
