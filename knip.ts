import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { KnipConfig } from 'knip';
import { readDeclaration } from './platform/src/build/read-declaration';
import { packageOf, SHARED_MODULES } from './platform/src/shared-modules';

const remotes = [
  ...readdirSync('.').filter((name) => name.startsWith('remote-')),
  ...readdirSync('examples').map((name) => `examples/${name}`),
];

/** A remote's entries are its declaration and the modules that this names, so a page that is not declared is unused. */
async function remoteAt(folder: string) {
  const { routes, fills } = await readDeclaration(folder);
  const modules = [...routes, ...fills].map(({ module }) => `${join('src', module)}.tsx`);
  return {
    entry: ['src/remote.ts', ...new Set(modules)],
    // The installed versions of these give the ranges in its manifest.
    ignoreDependencies: ['@hearthline/shared-api', ...new Set(SHARED_MODULES.map(packageOf))],
  };
}

const dependenciesOf = (folder: string) =>
  Object.keys(JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).dependencies);

export default async (): Promise<KnipConfig> => ({
  workspaces: {
    '.': {
      // The server's bundle holds these packages, and loads what they depend on from the root's installation.
      ignoreDependencies: ['server', 'sandbox', 'shared-api']
        .flatMap(dependenciesOf)
        .filter((name) => !name.startsWith('@hearthline/')),
    },
    host: { entry: ['src/main.tsx', 'src/reload-on-release.ts', 'src/dev-remote/development-entry.ts'] },
    platform: {
      entry: ['bin/compiler.js'],
      // The webpack preset names its loaders and single-spa-react by path, and they and the minifier need the other two.
      ignoreDependencies: [
        'css-loader',
        'style-loader',
        'swc-loader',
        'single-spa-react',
        '@swc/core',
        'terser',
      ],
    },
    // Named in a style sheet.
    'shared-ui': { ignoreDependencies: ['@fontsource-variable/inter'] },
    server: {
      entry: [
        'src/cli/main.ts',
        'src/testing/simulation/main.ts',
        'src/testing/simulation/{running/worker.ts,faults/put-in-fault.mjs}',
        'src/core/database/embedded-worker.mjs',
      ],
    },
    e2e: {
      entry: [
        'benchmarks/*.ts',
        'benchmarks/support/bare-loop.ts',
        'benchmarks/support/crowd.mjs',
        'soak/main.ts',
      ],
      playwright: { config: ['{,*/}playwright.config.ts'] },
    },
    ...Object.fromEntries(await Promise.all(remotes.map(async (folder) => [folder, await remoteAt(folder)]))),
  },
});
