import { join } from 'node:path';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { packageOf, SHARED_MODULES } from '../shared-modules';
import { freshRequestPlugin } from './fresh-request-plugin';
import { iconDrawing } from './icon-drawing';
import { apiRange, rangeFrom, sharedVersions } from './installed-version';
import { type BuildOptions, type BuildPlan, preset, scriptsOf } from './preset';
import { readDeclaration } from './read-declaration';
import { sharedExportsPlugin } from './shared-exports-plugin';
import { singletonPlugin } from './singleton-plugin';

const ENTRY = 'remote-entry.js';

/** `./features/list/profiles-page` gives `features-list-profiles-page`. */
const chunkNameOf = (module: string) => module.replace(/^\W+/, '').replace(/\W+/g, '-');

export async function planRemote(options: BuildOptions): Promise<BuildPlan> {
  const { dir, version } = options;
  const { name, routes, fills, needs, ...declaration } = await readDeclaration(dir);
  const navigation = await Promise.all(
    declaration.navigation.map(async (item) => ({ ...item, drawing: await iconDrawing(item.icon) })),
  );
  const shared = Object.fromEntries(
    Object.entries(sharedVersions(dir)).map(([library, installed]) => [library, rangeFrom(installed)]),
  );

  // With the version in both names, two versions in one page never run each other's chunks.
  const container = `remote_${name}_${version}`.replace(/\W/g, '_');
  const base = preset(options, container);

  const federation = new ModuleFederationPlugin({
    name: container,
    filename: ENTRY,
    // A property can be deleted before a retry, which a `var` cannot.
    library: { type: 'self', name: container },
    exposes: Object.fromEntries(
      [...routes, ...fills].map(({ module }) => [
        module,
        { import: `./${join('src', module)}`, name: chunkNameOf(module) },
      ]),
    ),
    shared: Object.fromEntries(
      SHARED_MODULES.map((module) => [
        module,
        {
          import: false as const,
          singleton: true,
          requiredVersion: shared[packageOf(module)] ?? (false as const),
          strictVersion: module.startsWith('@hearthline/'),
        },
      ]),
    ),
    shareStrategy: 'loaded-first',
    experiments: { externalRuntime: true },
    manifest: false,
    dts: false,
    dev: false,
  });

  return {
    config: {
      ...base,
      entry: {},
      plugins: [...base.plugins, singletonPlugin, sharedExportsPlugin, freshRequestPlugin, federation],
    },
    describe: (compilation) => ({
      kind: 'remote',
      name,
      version,
      api: apiRange(dir),
      shared,
      container,
      entry: ENTRY,
      routes: routes.map((route) => ({ ...route, files: scriptsOf(compilation, chunkNameOf(route.module)) })),
      navigation,
      fills: fills.map((fill) => ({ ...fill, files: scriptsOf(compilation, chunkNameOf(fill.module)) })),
      needs,
    }),
  };
}
