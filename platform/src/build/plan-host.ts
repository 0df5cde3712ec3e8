import { chunkRetryPlugin } from './chunk-retry-plugin';
import { apiRange, sharedVersions } from './installed-version';
import { type BuildOptions, type BuildPlan, preset, scriptsOf } from './preset';

/** The host has no federation plugin: that would put the runtime and every shared library before sign-in. */
export function planHost(options: BuildOptions): BuildPlan {
  const base = preset(options);
  const extras = options.mode === 'development' ? ['./src/reload-on-release.ts'] : [];
  return {
    config: {
      ...base,
      plugins: [...base.plugins, chunkRetryPlugin()],
      entry: { main: ['./src/favicon.svg', ...extras, './src/main.tsx'] },
    },
    describe: (compilation) => ({
      kind: 'host',
      name: 'host',
      version: options.version,
      api: apiRange(options.dir),
      provides: sharedVersions(options.dir),
      entry: scriptsOf(compilation, 'main')[0] ?? '',
      favicon: Object.keys(compilation.assets).find((file) => file.startsWith('favicon.')) ?? '',
      portalFiles: scriptsOf(compilation, 'portal'),
    }),
  };
}
