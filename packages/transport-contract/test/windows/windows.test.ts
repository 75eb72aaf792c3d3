// oxlint-disable vitest/valid-title, vitest/expect-expect -- titles and assertions are in the cases
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canRun, startRelay, startWindowsMachine, WINDOWS_NEEDS } from '@longshell/test-hosts';
import { beforeAll, describe, expect, test } from 'vitest';
import { KILLING } from '../../src/cases/killing.ts';
import { OUTPUT } from '../../src/cases/output.ts';
import { RUNNING } from '../../src/cases/running.ts';
import { TASKS } from '../../src/cases/tasks.ts';
import { overSsh } from '../hosts.ts';
import { CONTRACT, POSIX_ONLY } from './contract-cases.ts';
import { LINKS } from './link-cases.ts';
import { WindowsSubject } from './subject.ts';
import { WINDOWS } from './windows-cases.ts';

const SLOW = { timeout: 300_000 };
const onWindows = process.platform === 'win32';

test('every case of the contract is ported, or has a reason not to be', () => {
  const titles = Object.keys({ ...RUNNING, ...OUTPUT, ...KILLING, ...TASKS });
  expect(Object.keys({ ...CONTRACT, ...POSIX_ONLY }).sort()).toEqual(titles.sort());
});

describe.runIf(onWindows)('this Windows machine', SLOW, () => {
  declare({ ...CONTRACT, ...WINDOWS }, () => {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'contract-')));
    const stop = async () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    return { folder, stop, locate: (path) => path };
  });
});

describe.runIf(!onWindows && canRun('Windows under wine', WINDOWS_NEEDS))('Windows under wine', SLOW, () => {
  let machine;
  beforeAll(async () => {
    machine = await startWindowsMachine();
    mkdirSync(machine.outside('C:\\scratch'));
    return () => machine.stop();
  }, SLOW.timeout);
  const fixtureOf = (login) => ({ ...overSsh(login), folder: 'C:\\scratch', locate: machine.outside });

  describe('with cmd.exe as the default shell', () => {
    declare({ ...CONTRACT, ...WINDOWS }, async () => fixtureOf(await machine.serve('cmd')));
  });

  describe("with PowerShell as the default shell, in sshd's job", () => {
    const all = { ...CONTRACT, ...WINDOWS };
    const affected = /as written|exit code$|any bytes|outlives|daemon alone/;
    const cases = Object.entries(all).filter(([title]) => affected.test(title));
    declare(Object.fromEntries(cases), async () => fixtureOf(await machine.serve('powershell')));
  });

  describe('on a link that breaks', () => {
    for (const [title, check] of Object.entries(LINKS)) {
      test(title, async (context) => {
        await using sshd = await machine.serve('cmd');
        await using relay = await startRelay({ target: sshd });
        const sshConfig = join(sshd.folder, 'ssh_config');
        writeFileSync(sshConfig, 'ServerAliveInterval 2\nServerAliveCountMax 2\n');
        const engineOptions = { sshConfig, limits: { taskLogBytes: 2 ** 20, ceilingMs: 15_000 } };
        await using subject = new WindowsSubject({
          ...fixtureOf({ ...sshd, port: relay.port }),
          engineOptions,
        });
        await check(subject, context.expect, relay);
      });
    }
  });
});

function declare(cases, start) {
  let subject;
  beforeAll(async () => {
    subject = new WindowsSubject(await start());
    return async () => {
      await subject[Symbol.asyncDispose]();
      await subject.stop();
    };
  });
  for (const [title, check] of Object.entries(cases))
    test(title, (context) => check(subject, context.expect));
}
