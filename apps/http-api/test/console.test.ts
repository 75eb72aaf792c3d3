import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { canRun, createAccount, findProcesses, findProgram, uniqueSeconds } from '@longshell/test-hosts';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connectMcp, startApi, TOKEN, untilFile } from './harness.ts';

const QUIET = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map(
  (it) => `--disable-${it}`,
);

describe.runIf(canRun('the console', { programs: ['chromium'] }))('the console', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findProgram('chromium'), args: QUIET });
  });
  afterAll(() => browser?.close());

  /** A server, and a page on it. Any error in the page, a breach of its CSP included, fails the test. */
  async function openConsole({ hosts = {}, limits = {}, signedIn = true, ...settings } = {}) {
    const guarded = { via: ['env'], approve: 'always' };
    const api = await startApi({ engine: { hosts: { guarded, ...hosts }, limits } });
    const context = await browser.newContext({ locale: 'en-US', ...settings });
    const page = await context.newPage();
    const [errors, urls] = [[], []];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /Security Policy|Trusted/.test(message.text()) && errors.push(message.text()),
    );
    context.on('request', (request) => urls.push(request.url()));
    await page.goto(signedIn ? api.server.signInUrl() : api.url);
    if (signedIn) await page.getByText('Nothing has run yet').waitFor();
    const button = (name) => page.getByRole('button', { name, exact: true });
    return {
      ...api,
      page,
      context,
      urls,
      button,
      start: async (command, more) => api.client.run({ host: 'local', command, wait_timeout: 0, ...more }),
      screen: () => page.locator('.xterm-rows').innerText(),
      rows: () => page.locator('.commands code').allTextContents(),
      async [Symbol.asyncDispose]() {
        await context.close();
        await api[Symbol.asyncDispose]();
        expect(errors).toEqual([]);
      },
    };
  }

  test('a link signs in once, leaves the address bar, and lasts through a reload', async () => {
    await using web = await openConsole({ signedIn: false });
    const link = web.server.signInUrl();
    await web.page.goto(link);
    await web.page.getByText('Nothing has run yet').waitFor();
    expect(web.page.url()).toBe(`${web.url}/`);
    await web.page.reload();
    await web.page.getByText('Nothing has run yet').waitFor();
    const other = await web.context.newPage();
    await other.goto(link);
    expect(await other.getByRole('alert').textContent()).toMatch(/has been used/);
  });

  test('the token signs in, and is neither stored nor put in a URL', async () => {
    await using web = await openConsole({ signedIn: false });
    await web.page.getByLabel('Token').fill(TOKEN);
    await web.page.keyboard.press('Enter');
    await web.page.getByText('Nothing has run yet').waitFor();
    const stored = () => web.page.evaluate('JSON.stringify([sessionStorage, localStorage, document.cookie])');
    expect([await stored(), ...web.urls].join()).not.toContain(TOKEN);
    expect(web.urls.filter((url) => !url.startsWith(web.url))).toEqual([]);
    await web.button('Sign out').click();
    await web.page.getByLabel('Token').waitFor();
    expect(await stored()).toBe('[{},{},""]');
  });

  test("an MCP session's command shows live, outlasts the session, and can be stopped", async () => {
    await using web = await openConsole();
    await using mcp = await connectMcp(web.url);
    const seconds = uniqueSeconds();
    const command = `echo first; ${untilFile('gate')}; printf '\\342'; sleep 0.2; printf '\\202\\254\\n'; sleep ${seconds}`;
    await mcp.call('ssh_cmd_run', { host: 'local', command, wait_for: 'first' });
    await web.page.getByText('some-agent (MCP)').waitFor();
    await mcp.transport.terminateSession();
    await expect.poll(web.screen).toContain('first');
    writeFileSync(`${web.folder}/gate`, '');
    await expect.poll(web.screen).toMatch(/first\s+€/);
    await expect.poll(() => findProcesses(seconds)).not.toEqual([]);
    await web.button('Stop').click();
    await web.page.getByRole('main').getByText('Stopped').waitFor();
    await expect.poll(() => findProcesses(seconds)).toEqual([]);
  });

  test('the keyboard filters, moves, searches and scrolls', async () => {
    await using web = await openConsole();
    const { page } = web;
    const commands = ['seq 5000', 'echo out; echo err >&2; false', 'true'];
    for (const command of commands) await web.client.run({ host: 'local', command });
    await expect.poll(web.rows).toEqual(commands.toReversed());

    await page.keyboard.type('/local SEQ');
    await expect.poll(web.rows).toEqual(['seq 5000']);
    await page.keyboard.press('Enter');
    await expect.poll(web.screen).toContain('5000');
    await page.keyboard.type('f1234');
    await expect.poll(web.screen).toContain('1235');
    await page.getByText('1 of 1').waitFor();
    for (const key of ['Escape', 'o', 'Home']) await page.keyboard.press(key);
    await expect.poll(web.screen).toMatch(/^1\s+2\s/);

    await page.getByLabel('Filter commands').fill('');
    for (const key of ['Escape', 'k']) await page.keyboard.press(key);
    await expect.poll(web.screen).toMatch(/out\s+err/);
    await web.button('stderr').click();
    await expect.poll(web.screen).toMatch(/^err\s*$/);
    await web.button('Failed').click();
    await expect.poll(web.rows).toEqual([commands[1]]);
  });

  test('dropped output is marked', async () => {
    await using web = await openConsole({ limits: { headBytes: 10, tailBytes: 8_192 } });
    await web.client.run({ host: 'local', command: 'seq 40000' });
    await web.page.getByRole('main').getByText('Exit 0').waitFor();
    await expect.poll(web.screen).toContain('40000');
    for (const key of ['o', 'Home']) await web.page.keyboard.press(key);
    await expect.poll(web.screen).toMatch(/[\d,]+ bytes of stdout are no longer kept/);
  });

  test('long output opens at its last lines, and says so', async () => {
    await using web = await openConsole();
    await web.client.run({ host: 'local', command: 'seq 200000' });
    await web.page.reload();
    await expect.poll(web.screen).toContain('200000');
    await web.page.getByText('Earlier lines are not shown').waitFor();
    for (const key of ['o', 'Home']) await web.page.keyboard.press(key);
    await expect.poll(web.screen).toMatch(/^150001\s/);
  });

  test('a person approves a terminal, and types and pastes into it without being asked again', async () => {
    await using web = await openConsole({ permissions: ['clipboard-read', 'clipboard-write'] });
    const { page } = web;
    const { id } = await web.start('cat >typed', { host: 'guarded', cwd: web.folder, pty: true });
    await web.button('Approve').click();
    await page.getByRole('main').getByText('Running', { exact: true }).waitFor();
    await page.getByLabel('Input').fill('a line é');
    await page.keyboard.press('Enter');
    await page.getByLabel('Output', { exact: true }).focus();
    await page.keyboard.type('Just fox keys/\n');
    await page.evaluate('navigator.clipboard.writeText("pasted\\n")');
    await page.keyboard.press('Control+v');
    await web.button('Ctrl-D').click();
    expect(await web.client.status({ handle_id: id, wait_seconds: 30 })).toMatchObject({ exit_code: 0 });
    expect(readFileSync(`${web.folder}/typed`, 'utf8')).toBe('a line é\nJust fox keys/\npasted\n');
  });

  test('a denied command never runs, and the next question waits its turn', async () => {
    await using web = await openConsole();
    const run = (name) => web.start(`touch ${web.folder}/${name}`, { host: 'guarded' });
    const [denied, approved] = [await run('denied'), await run('approved')];
    await expect.poll(() => web.page.title()).toBe('(2) longshell');
    await web.button('Deny').dblclick();
    await web.page.locator('.question').getByText('/approved').waitFor();
    await web.button('Approve').click();
    const ended = ({ id }) => web.client.status({ handle_id: id, wait_seconds: 30 });
    expect([await ended(denied), await ended(approved)]).toMatchObject([
      { error_code: 'denied' },
      { exit_code: 0 },
    ]);
    expect(['denied', 'approved'].map((name) => existsSync(`${web.folder}/${name}`))).toEqual([false, true]);
  });

  test.runIf(canRun('sudo in the console', { programs: ['sudo'], root: true }))(
    'a sudo password goes from the page to sudo, and never to the model',
    async () => {
      await using account = await createAccount({ sudo: 'password' });
      await using web = await openConsole({ hosts: { app: { via: account.via } } });
      await using mcp = await connectMcp(web.url);
      const running = mcp.call('ssh_cmd_run', {
        host: 'app',
        command: 'id -u; cat',
        use_sudo: true,
        stdin: account.password,
      });
      await web.page.getByRole('textbox', { name: 'sudo password needed' }).fill(account.password);
      await web.button('Send').click();
      const reply = await running;
      expect(reply).toMatchObject({ status: 'success', output: expect.stringMatching(/^0\n/) });
      expect(JSON.stringify([reply, web.log, web.urls])).not.toContain(account.password);
    },
  );

  test('output and commands stay text, and the terminal answers no query', async () => {
    await using web = await openConsole({ permissions: ['clipboard-read', 'clipboard-write'] });
    const { page } = web;
    await page.evaluate('navigator.clipboard.writeText("mine")');
    const link = `\u001b]8;;${web.url}/linked\u0007a link\u001b]8;;\u0007`;
    const settings = [']0;a title\u0007', `]52;c;${btoa('theirs')}\u0007`, '[?1004h', '[?1003h', '[?1006h'];
    const queries = ['[c', '[>c', '[6n', '[21t', '[?1$p', ']11;?\u0007', ']52;c;?\u0007', 'P$qm\u001b\\'];
    const escapes = [...settings, ...queries].map((rest) => `\u001b${rest}`).join('');
    writeFileSync(`${web.folder}/output`, `${link} <b>bold</b> \u001b[38;2;1;2;3m${escapes}shown\n`);
    const command = 'cat output; head -n 1 >received # <b>\u202e';
    const { id } = await web.start(command, { pty: true, wait_timeout: 30, wait_for: 'shown' });
    await expect.poll(web.screen).toContain('a link <b>bold</b> shown');

    const dialogs = [];
    page.on('dialog', (dialog) => dialogs.push(dialog.dismiss()));
    const { x, y } = await page.locator('.xterm-rows').boundingBox();
    await page.mouse.click(x + 10, y + 8, { delay: 100 });
    await page.getByLabel('Input').fill('only this');
    await page.keyboard.press('Enter');
    await web.client.status({ handle_id: id, wait_seconds: 30 });
    expect(readFileSync(`${web.folder}/received`, 'utf8')).toBe('only this\n');
    expect([await page.title(), await page.evaluate('navigator.clipboard.readText()')]).toEqual([
      'longshell',
      'mine',
    ]);
    expect([dialogs.length, web.context.pages().length, await page.locator('a, b').count()]).toEqual([
      0, 1, 0,
    ]);
    expect(await web.rows()).toEqual([command.replace('\u202e', '\ufffd')]);
  });

  test('it says when the server is gone', async () => {
    await using web = await openConsole();
    await web.server.close();
    await expect.poll(() => web.page.getByRole('status').textContent()).toBe('No answer from the server');
  });

  test.each(['light', 'dark'])('axe finds nothing against it in %s', async (colorScheme) => {
    await using web = await openConsole({ colorScheme, reducedMotion: 'reduce' });
    for (const command of ['true', 'false']) await web.client.run({ host: 'local', command });
    await web.start('echo hello; cat', { pty: true });
    await web.start('true', { host: 'guarded' });
    await web.page.getByRole('button', { name: /hello/ }).click();
    await web.button('Approve').click({ trial: true });
    await web.page.evaluate(axe.source);
    const { violations } = await web.page.evaluate('axe.run()');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  });
});
