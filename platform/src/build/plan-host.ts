import { ON_DEMAND_CHUNKS, OUR_SHARED_MODULES } from '../shared-modules';
import { chunkRetryPlugin } from './chunk-retry-plugin';
import { DEVELOPMENT_ENTRY, developmentReactPlugin } from './development-react-plugin';
import { apiRange, sharedVersions } from './installed-version';
import { type BuildOptions, type BuildPlan, preset, scriptsOf } from './preset';
import { exportsOf } from './shared-names';

/** The host has no federation plugin: that would put the runtime and every shared library before sign-in. */
export function planHost(options: BuildOptions): BuildPlan {
  const base = preset(options);
  const extras = options.mode === 'development' ? ['./src/reload-on-release.ts'] : [];
  return {
    config: {
      ...base,
      plugins: [...base.plugins, chunkRetryPlugin(), developmentReactPlugin],
      entry: { main: ['./src/favicon.svg', ...extras, './src/main.tsx'] },
    },
    describe: (compilation) => ({
      kind: 'host',
      name: 'host',
      version: options.version,
      api: apiRange(options.dir),
      provides: sharedVersions(options.dir),
      offers: Object.fromEntries(
        OUR_SHARED_MODULES.map((module) => [module, exportsOf(module, options.dir).sort()]),
      ),
      entry: scriptsOf(compilation, 'main')[0] ?? '',
      developmentEntry: DEVELOPMENT_ENTRY,
      favicon: Object.keys(compilation.assets).find((file) => file.startsWith('favicon.')) ?? '',
      portalFiles: [...new Set(['first-page', 'portal'].flatMap((name) => scriptsOf(compilation, name)))],
      onDemandFiles: Object.fromEntries(
        Object.entries(ON_DEMAND_CHUNKS).map(([module, chunk]) => [module, scriptsOf(compilation, chunk)]),
      ),
    }),
  };
}
