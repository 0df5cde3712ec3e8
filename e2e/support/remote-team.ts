import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openApi } from './api';

/** A team's folder and terminal, with a publish token for its remote. */
export async function remoteTeam(portalUrl: string, name: string, dir: string) {
  const api = await openApi(portalUrl, 'super@demo.example');
  const { Token } = await api.post('/api/v2/releases/tokens', { Name: name, Label: 'Journey' });
  // The settings of the package manager that runs the tests are not the team's.
  const inherited = Object.entries(process.env).filter(
    ([key]) => !/^(NODE_PATH|npm_(?!config_(registry|cache)$).*)$/.test(key),
  );
  const env = { ...Object.fromEntries(inherited), HEARTHLINE_URL: portalUrl, HEARTHLINE_TOKEN: Token };
  const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd: dir, env });
  const bin = join(dir, 'node_modules/.bin/hearthline-remote');

  return {
    env,
    bin,
    run,
    install: () => run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline'),
    tool: async (...args: string[]) => JSON.parse((await run(bin, ...args, '--json')).stdout),
    async edit(file: string, before: string, after: string) {
      const text = await readFile(join(dir, file), 'utf8');
      if (!text.includes(before)) throw new Error(`${file} does not contain ${before}`);
      await writeFile(join(dir, file), text.replace(before, after));
    },
  };
}
