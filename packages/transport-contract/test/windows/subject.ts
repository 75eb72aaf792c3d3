import { execFile } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { createLongshell } from '@longshell/runtime';
import { findProcesses } from '@longshell/test-hosts';
import { Subject } from '../../src/subject.ts';

/** The contract's subject on Windows. `fixture.locate` says where a path of the host's is on this machine. */
export class WindowsSubject extends Subject {
  constructor(fixture) {
    super(fixture);
    this.fixture = fixture;
    this.locate = fixture.locate;
    const hosts = { [this.host]: { ...fixture.settings?.(), shell: 'powershell' } };
    /** The same host with PowerShell for its `shell`. */
    this.powershell = new Subject(fixture, false, createLongshell({ ...fixture.engineOptions, hosts }));
  }

  withNewEngine() {
    return new WindowsSubject(this.fixture);
  }

  newPath() {
    return `${this.fixture.folder}\\${randomUUID()}`;
  }

  read(path) {
    return existsSync(this.locate(path)) ? readFileSync(this.locate(path), 'utf8') : undefined;
  }

  write(path, content = '') {
    writeFileSync(this.locate(path), content);
  }

  /** Windows has no sleep, so its scripts ping themselves. The time-out tells this one from others. */
  newSleep() {
    const mark = `-w ${randomInt(1e8, 1e9)}`;
    return { sleep: `ping -n 300 ${mark} 127.0.0.1 >nul`, pids: () => pingsWith(mark) };
  }

  async [Symbol.asyncDispose]() {
    await Promise.all([this.shell.close(), this.powershell.shell.close()]);
  }
}

/** Lines of a batch file that wait until the test has made a file. */
export const until = (path) => `:wait\nif not exist ${path} (ping -n 2 127.0.0.1 >nul & goto wait)`;

async function pingsWith(mark) {
  if (process.platform !== 'win32') {
    return findProcesses(mark)
      .filter(({ commandLine }) => !commandLine.includes('cmd.exe'))
      .map(({ pid }) => pid);
  }
  const query = `(Get-CimInstance Win32_Process | where { $_.Name -eq 'ping.exe' -and $_.CommandLine -like '*${mark}*' }).ProcessId`;
  const { stdout } = await promisify(execFile)('powershell.exe', ['-NoProfile', '-Command', query]);
  return stdout.match(/\d+/g)?.map(Number) ?? [];
}
