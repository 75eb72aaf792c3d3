import { AsyncLocalStorage } from 'node:async_hooks';
import { ShellError } from '@longshell/core';
import { canRun } from '@longshell/test-hosts';
import { describe, expect, test, vi } from 'vitest';
import { startScriptedServer } from './scripted-server.ts';
import { connect, createHome, createPerson, refusalOf, run } from './support.ts';

const secret = (value) => vi.fn(async () => value);

/** A host that takes its password by both methods, as one with PAM does, and notes each try. */
async function startPasswordHost(methods = ['keyboard-interactive', 'password'], serverOptions = {}) {
  const host = { password: 'right', tries: [], beforeVerdict: async () => {} };
  const server = await startScriptedServer((login) => {
    const judge = async (given) => {
      host.tries.push(given);
      await host.beforeVerdict();
      if (given === host.password) login.accept();
      else login.reject(methods);
    };
    if (!methods.includes(login.method)) login.reject(methods);
    else if (login.method === 'password') void judge(login.password);
    // The library hands over an Error when the client moves on to another method.
    else login.prompt('Password: ', (answers) => Array.isArray(answers) && void judge(answers[0]));
  }, serverOptions);
  return Object.assign(host, server);
}

/** A host that asks these questions, one round each, and wants these answers. */
async function startQuizHost(quiz, serverOptions = {}) {
  const heard = [];
  const server = await startScriptedServer((login) => {
    const ask = ([[prompt, expected], ...rest], right) =>
      login.prompt(prompt, (answers) => {
        if (!Array.isArray(answers)) return;
        heard.push(answers[0]);
        if (rest.length > 0) ask(rest, right && answers[0] === expected);
        else if (right && answers[0] === expected) login.accept();
        else login.reject(['keyboard-interactive']);
      });
    if (login.method === 'keyboard-interactive') ask(Object.entries(quiz), true);
    else login.reject(['keyboard-interactive']);
  }, serverOptions);
  return { ...server, heard };
}

describe('a password', () => {
  test.each(['password', 'keyboard-interactive'])(
    'logs in by %s, and is fetched only once',
    async (method) => {
      const host = await startPasswordHost([method], { maxSessions: 1 });
      const password = secret('right');
      const transport = connect(host, { password });
      expect(await run(transport)).toBe('in');
      expect(await run(transport, 'x', { purpose: 'spare' })).toBe('in');
      expect(host.tries).toEqual(['right', 'right']);
      expect(password).toHaveBeenCalledOnce();
    },
  );

  test('that is wrong is sent once, whatever follows, and a corrected one is tried', async () => {
    const host = await startPasswordHost();
    const password = secret('mistaken');
    const transport = connect(host, { password });
    const errors = await Promise.all([refusalOf(transport), refusalOf(transport)]);
    await transport.disconnect();
    errors.push(await refusalOf(transport, { purpose: 'control' }));

    expect(host.tries).toEqual(['mistaken']);
    for (const { code, message } of errors) {
      expect(code).toBe('login_refused');
      expect(message).toMatch(/^box refused the login as me\. It rejected the password/);
      expect(message).not.toContain('mistaken');
    }
    password.mockResolvedValue('right');
    expect(await run(transport)).toBe('in');
  });

  test('that the host has changed is sent once more, by all of several dials together', async () => {
    const host = await startPasswordHost(undefined, { maxSessions: 1 });
    const transport = connect(host, { password: secret('right') });
    await run(transport);
    host.password = 'rotated';
    await Promise.all(Array.from({ length: 6 }, () => refusalOf(transport)));
    await refusalOf(transport, { purpose: 'spare' });
    await refusalOf(transport);
    expect(host.tries).toEqual(['right', 'right']);
  });

  test('is not sent again because its caller left before the verdict', async () => {
    const host = await startPasswordHost(['password']);
    const verdict = Promise.withResolvers();
    host.beforeVerdict = () => verdict.promise;
    const transport = connect(host, { password: secret('mistaken') });
    const leaver = new AbortController();
    const left = refusalOf(transport, { signal: leaver.signal });
    await expect.poll(() => host.tries).toHaveLength(1);
    leaver.abort();
    expect(await left).toMatchObject({ code: 'cancelled' });

    const next = refusalOf(transport);
    verdict.resolve();
    expect(await next).toMatchObject({ code: 'login_refused' });
    expect(host.tries).toEqual(['mistaken']);
  });

  test('is asked of a person up to three times, and kept for reconnects', async () => {
    const host = await startPasswordHost();
    const person = createPerson({ secrets: ['a', 'b', 'c', 'd', 'right'] });
    const transport = connect(host, { person });
    expect(await refusalOf(transport)).toMatchObject({ code: 'login_refused' });
    expect(host.tries).toEqual(['a', 'b', 'c']);
    expect(await run(transport)).toBe('in');

    host.dropAll();
    await expect.poll(() => transport.connected).toBe(false);
    expect(await run(transport)).toBe('in');
    expect(person.askSecret).toHaveBeenCalledTimes(5);
  });

  test('that a person declines to give is not asked for again by the other method', async () => {
    const person = createPerson();
    await refusalOf(connect(await startPasswordHost(), { person }));
    expect(person.askSecret).toHaveBeenCalledOnce();
  });

  test('that nobody can give is refused with the remedy', async () => {
    const { code, message } = await refusalOf(connect(await startPasswordHost()));
    expect(code).toBe('login_refused');
    expect(message).toContain('set password_env or password_command');
  });

  test.runIf(canRun('SSH jump passwords', { programs: ['ssh'] }))(
    'is never given to a jump host',
    async () => {
      const gate = await startPasswordHost();
      const sshConfig = createHome().config(
        'Host inner',
        `ProxyJump 127.0.0.1:${gate.port}`,
        'Host *',
        `UserKnownHostsFile ${gate.knownHosts}`,
      );
      const { message } = await refusalOf(
        connect({ host: 'inner' }, { sshConfig, password: secret('right') }),
      );
      expect(message).toMatch(/^127\.0\.0\.1, a jump host of box, refused.*give it a key/);
      expect(gate.tries).toEqual([]);
    },
  );

  test("source's own error reaches the caller", async () => {
    const error = new ShellError('invalid_config', 'PROD_PASSWORD is not set.');
    const transport = connect(await startPasswordHost(), { password: () => Promise.reject(error) });
    expect(await refusalOf(transport)).toBe(error);
  });

  test('question is put in the async context of the call that needs it', async () => {
    const caller = new AsyncLocalStorage();
    const askedFor = [];
    const askSecret = () => new Promise(() => askedFor.push(caller.getStore()));
    const transport = connect(await startPasswordHost(), { person: { askSecret } });
    const leaver = new AbortController();
    const calls = [caller.run('first', () => refusalOf(transport, { signal: leaver.signal }))];
    await expect.poll(() => askedFor).toEqual(['first']);
    leaver.abort();
    calls.push(caller.run('second', () => refusalOf(transport)));
    await expect.poll(() => askedFor).toEqual(['first', 'second']);
    await Promise.all([transport.disconnect(), ...calls]);
  });

  test('question that is never answered holds up no later call', async () => {
    const person = createPerson({ secrets: ['right'] });
    person.askSecret.mockReturnValueOnce(new Promise(() => {}));
    const transport = connect(await startPasswordHost(), { person });
    const leaver = new AbortController();
    const left = refusalOf(transport, { signal: leaver.signal });
    await expect.poll(() => person.askSecret).toHaveBeenCalled();
    leaver.abort();
    await left;
    expect(await run(transport)).toBe('in');
    expect(person.askSecret.mock.calls[0][1].aborted).toBe(true);
  });
});

describe('a one-time code', () => {
  const quiz = { 'Password: ': 'right', 'Verification code: ': '123456' };

  test('comes from a person, and a spare asks for none', async () => {
    const host = await startQuizHost(quiz, { maxSessions: 1 });
    const person = createPerson({ secrets: ['000000', '123456'] });
    const transport = connect(host, { password: secret('right'), person });
    expect(await run(transport)).toBe('in');
    expect(await refusalOf(transport, { purpose: 'spare' })).toMatchObject({ code: 'login_refused' });

    expect(host.heard).toEqual(['right', '000000', 'right', '123456']);
    expect(person.askSecret.mock.lastCall[0]).toEqual({
      topic: 'login_prompt',
      host: 'box',
      text: 'Verification code:',
    });
  });

  test('is never answered with the password', async () => {
    const host = await startQuizHost({ 'One-time password: ': '123456' });
    const { message } = await refusalOf(connect(host, { password: secret('right') }));
    expect(message).toContain('It asks "One-time password:", which takes a person');
    expect(host.heard).toEqual([]);
  });

  test('that nobody gives does not have every reconnect send an unproven password', async () => {
    const host = await startQuizHost(quiz);
    const transport = connect(host, { password: secret('mistaken') });
    await refusalOf(transport);
    expect((await refusalOf(transport)).message).toContain('Verification code');
    expect(host.heard).toEqual(['mistaken']);
  });
});
