/**
 * Builds dist/ when npm packs the product or installs it from a git URL, and does nothing on an ordinary
 * install. It is plain JavaScript because it runs before any dependency is there.
 */
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';

const {
  npm_command: command = '',
  npm_config_user_agent: agent = '',
  INIT_CWD: startedIn = '.',
} = process.env;
const packing = ['pack', 'publish'].includes(command);
const installingForAnotherFolder = agent.startsWith('npm/') && realpathSync(startedIn) !== realpathSync('.');

// The build installs with pnpm, which runs this script again.
if ((packing || installingForAnotherFolder) && !process.env.HEARTHLINE_PREPARING) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // A global install hands its settings down, and they would send npx and pnpm to the global folder.
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  const { status } = spawnSync(`npx --yes ${packageManager} run build`, {
    shell: true,
    // Scripts read the tarball's name from the output of `npm pack`, so ours goes to stderr.
    stdio: ['ignore', 2, 2],
    // With CI set, pnpm replaces a node_modules that npm made without asking.
    env: { ...env, CI: 'true', HEARTHLINE_PREPARING: 'true' },
  });
  process.exitCode = status ?? 1;
}
