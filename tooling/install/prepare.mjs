// npm runs this when it installs longshell from a git URL, and then packs the CLI's bundle.
// pnpm runs it too, at each install in a checkout, where there is nothing to do.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';

const { bin, packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));

if (!process.env.npm_config_user_agent?.startsWith('pnpm') && !existsSync(bin.longshell)) {
  // npm has filled it from the root manifest alone.
  rmSync('node_modules', { recursive: true, force: true });
  execSync(`npx -y ${packageManager} build`, { stdio: ['ignore', 2, 2] });
}
