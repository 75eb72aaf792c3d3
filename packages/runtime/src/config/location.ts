import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where a config file is. */
export interface ConfigLocation {
  readonly path: string;
  /** Someone named it, so it has to exist. */
  readonly named: boolean;
}

/** The config file in use: `file`, else `LONGSHELL_CONFIG`, else `longshell/config.toml` in the platform's config folder. */
export function locateConfig(
  file?: string,
  env: NodeJS.ProcessEnv = process.env,
  platform = process.platform,
): ConfigLocation {
  const named = file || env.LONGSHELL_CONFIG;
  if (named) return { path: absolutePath(named), named: true };
  return {
    path: join(env.XDG_CONFIG_HOME || configFolder(env, platform), 'longshell', 'config.toml'),
    named: false,
  };
}

/** The ssh config that goes with a config file which names none. */
export const usualSshConfig = () => join(homedir(), '.ssh', 'config');

/** Expands a leading `~`, and starts a relative path from `folder`. */
export const absolutePath = (path: string, folder = '') =>
  resolve(folder, path.replace(/^~(?=$|[/\\])/, homedir));

function configFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  return join(homedir(), platform === 'darwin' ? 'Library/Application Support' : '.config');
}
