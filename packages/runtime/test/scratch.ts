import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** A folder that goes with the test. It is also HOME, so that the user's own files are out of sight. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'longshell-test-')));
  vi.stubEnv('HOME', folder);
  for (const name of ['XDG_CONFIG_HOME', 'LONGSHELL_CONFIG', 'SSH_AUTH_SOCK']) vi.stubEnv(name, undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true, force: true });
  });
  const path = (name: string) => join(folder, name);
  return {
    folder,
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write: (name: string, content: string | Uint8Array, mode = 0o600) => {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content, { mode });
      return path(name);
    },
  };
}
