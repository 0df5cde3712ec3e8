import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';
import webpack from 'webpack';
import { type BuildPlan, planRemote } from '../../build';
import { HOT_COMPONENTS } from '../../dev/protocol';
import type { Project } from '../project';

const { resolve } = createRequire(import.meta.url);

/** A remote's build in which each of its own components registers with the host's react-refresh. */
export async function planDevelopment({ dir, version }: Project): Promise<BuildPlan> {
  const plan = await planRemote({ dir, version: `${version}-dev`, mode: 'development' });
  const sources = join(dir, 'src') + sep;
  const react = {
    runtime: 'automatic',
    development: true,
    refresh: true,
    importSource: '@hearthline/platform/dev',
  };

  // The last loader runs first, and leaves the preset's nothing to do.
  plan.config.module?.rules?.push({
    test: /\.tsx?$/,
    include: sources,
    loader: resolve('swc-loader'),
    options: { swcrc: false, jsc: { target: 'es2022', transform: { react } } },
  });
  plan.config.plugins?.push(
    new webpack.DefinePlugin({
      $RefreshSig$: `globalThis.${HOT_COMPONENTS}.signer`,
      $RefreshReg$: webpack.DefinePlugin.runtimeValue(
        ({ module }) =>
          `globalThis.${HOT_COMPONENTS}.registrar(${JSON.stringify(relative(dir, module.resource))})`,
        [],
      ),
    }),
  );
  return plan;
}
