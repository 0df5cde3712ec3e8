import type { BuildOptions, Plugin } from 'esbuild';
import { readPackage, ROOT } from './workspace';

/** Leaves outside packages to be installed, and refuses one that an installation would not have. */
const outsideDependencies = (folders: string[]): Plugin => ({
  name: 'outside-dependencies',
  setup(build) {
    const installed = folders.flatMap((folder) => Object.keys(readPackage(folder).dependencies ?? {}));
    build.onResolve({ filter: /^(@|[a-z][\w.-]*(\/|$))/ }, ({ path, kind }) => {
      if (kind === 'entry-point' || path.startsWith('@hearthline/')) return undefined;
      if (installed.some((name) => path === name || path.startsWith(`${name}/`))) return { external: true };
      return { errors: [{ text: `${path} must be among the dependencies in ${folders[0]}/package.json.` }] };
    });
  },
});

/** For a script that is installed with the dependencies of the packages in these folders. */
export const nodeBundle = (folders: string[]) =>
  ({
    absWorkingDir: ROOT,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    logLevel: 'silent',
    plugins: [outsideDependencies(folders)],
  }) satisfies BuildOptions;

const common = nodeBundle(['.']);

/** The esbuild runs that put the `hearthline` command and its database thread in a folder. */
export function serverBundles(outdir: string): BuildOptions[] {
  return [
    {
      ...common,
      outdir,
      entryPoints: { hearthline: 'server/src/cli/main.ts' },
      banner: { js: '#!/usr/bin/env node' },
    },
    {
      ...common,
      outdir,
      entryPoints: ['server/src/core/database/embedded-worker.mjs'],
      outExtension: { '.js': '.mjs' },
    },
  ];
}
