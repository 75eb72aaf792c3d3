import { hash, randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';

/** What only Windows needs to get right, on any transport. */
export const WINDOWS = {
  async 'knows the host as Windows, and an elevated login as sudo'(it, expect) {
    const facts = await it.shell.connect(it.host);
    expect(facts).toMatchObject({ osType: 'windows', bootId: expect.stringMatching(/^\d+$/) });
    expect((await it.run('cd', { sudo: true })).stdout).toBe(`${facts.currentDirectory}\n`);
    expect(await it.shell.verifySudo(it.host)).toMatchObject({ available: true, passwordless: true });
  },

  // The stand-in's PowerShell is newer, and would take what 5.1 refuses.
  async 'keeps to the syntax of PowerShell 5.1 and C# 5'(it, expect) {
    const folder = new URL('../../../shell/src/windows/scripts/', import.meta.url);
    const stdin = readdirSync(folder)
      .map((name) => readFileSync(new URL(name, folder), 'utf8'))
      .join('');
    const check = `
      $text = [Console]::In.ReadToEnd(); $tokens = $errors = $null
      $null = [Management.Automation.Language.Parser]::ParseInput($text, [ref]$tokens, [ref]$errors)
      $errors; $tokens | where { "$($_.Kind)" -match '^(Question|AndAnd|OrOr|Clean)' }
      $options = if ($PSEdition -eq 'Core') { @{ CompilerOptions = '/langversion:5' } } else { @{} }
      (Add-Type ([regex]::Match($text, "(?s)@'\n(.*?)\n'@").Groups[1].Value) @options -PassThru).Name -contains 'Job'`;
    expect(await it.powershell.run(check, { stdin })).toMatchObject({ stdout: 'True\n', stderr: '' });
  },

  async 'keeps CLIXML and progress out of stderr'(it, expect) {
    const result = await it.powershell.run("Write-Progress working; Write-Error 'é failed'");
    expect(result).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringContaining('é failed') });
    expect(result.stderr).not.toMatch(/CLIXML|<Objs/);
  },

  async "passes a program's exit code through PowerShell, with the table before it"(it, expect) {
    const result = await it.powershell.run('[pscustomobject]@{ Name = "kept" }; cmd /c exit 42');
    expect(result).toMatchObject({ exitCode: 42, stdout: expect.stringContaining('kept'), stderr: '' });
  },

  async 'refuses what Windows cannot do before anything runs'(it, expect) {
    const ran = it.newPath();
    expect((await it.run(`echo>${ran}`, { pty: true })).error.code).toBe('unsupported');
    expect((await it.run(`echo>${ran} ${'x'.repeat(8_200)}`)).error.code).toBe('limit_exceeded');
    const options = { host: it.host };
    await expect(it.shell.writeFile(ran, 'x', { ...options, mode: 0o600 })).rejects.toMatchObject({
      code: 'unsupported',
    });
    await expect(it.shell.upload(import.meta.dirname, ran, options)).rejects.toMatchObject({
      code: 'unsupported',
    });
    await expect(it.shell.download('~', it.locate(ran), options)).rejects.toMatchObject({
      code: 'unsupported',
    });
    expect(it.read(ran)).toBeUndefined();
  },

  async 'writes and reads files exactly'(it, expect) {
    const folder = it.newPath();
    const path = `${folder}\\new\\a b'[é]$x.txt`;
    const write = (content, options) => it.shell.writeFile(path, content, { host: it.host, ...options });
    const read = (options) => it.shell.readFile(path, { host: it.host, ...options });
    await expect(read()).rejects.toMatchObject({ code: 'not_found' });
    await expect(write('x')).rejects.toMatchObject({ code: 'not_found' });
    await write('', { createDirs: true });
    await write('é中\r\nb\n');
    await write('c', { append: true });
    expect(it.read(path)).toBe('é中\r\nb\nc');
    const { sha256, ...page } = await read({ fromLine: 2 });
    expect([page.content, sha256]).toEqual(['b\nc', hash('sha256', 'é中\r\nb\nc')]);
    await write('new', { ifSha256: sha256 });
    await expect(write('stale', { ifSha256: sha256 })).rejects.toMatchObject({ code: 'conflict' });
    expect([it.read(path), readdirSync(it.locate(`${folder}\\new`)).length]).toEqual(['new', 1]);
    for (const odd of [folder, 'NUL']) {
      await expect(it.shell.readFile(odd, { host: it.host })).rejects.toMatchObject({
        code: 'invalid_argument',
      });
    }
  },

  async 'moves a file both ways, and leaves the old one when stopped halfway'(it, expect) {
    const folder = it.newPath();
    mkdirSync(it.locate(folder));
    const [source, remote, copy] = ['source', 'remote', 'copy'].map((name) => `${folder}\\${name}`);
    const bytes = randomBytes(12_000_000);
    const options = { host: it.host };
    it.write(source, bytes);
    it.write(remote, 'old');
    await expect(it.shell.upload(it.locate(source), remote, options)).rejects.toMatchObject({
      code: 'conflict',
    });

    const stop = new AbortController();
    const halfway = {
      ...options,
      overwrite: true,
      signal: stop.signal,
      onProgress: (sent) => sent.bytes > 6e6 && stop.abort(),
    };
    await expect(it.shell.upload(it.locate(source), remote, halfway)).rejects.toThrow(/./);
    await expect.poll(() => readdirSync(it.locate(folder)).sort()).toEqual(['remote', 'source']);
    expect(it.read(remote)).toBe('old');

    await it.shell.upload(it.locate(source), remote, { ...options, overwrite: true });
    await it.shell.download(remote, it.locate(copy), options);
    expect(readFileSync(it.locate(copy)).equals(bytes)).toBe(true);
  },
};
